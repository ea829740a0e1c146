import { Pencil, Trash2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'wouter';
import { plural } from '@shared/base/words';
import { armyTitle, activePlayer, byId, realmOf } from '@shared/campaign/campaign';
import type { Campaign, Place } from '@shared/campaign/campaign-schema';
import { detailsOfPlace, siegeAt } from '@shared/campaign/map/map';
import { armiesInSight, knowsRealm, placesInSight, strengthSeen } from '@shared/campaign/map/sight';
import { inForce, uses } from '@shared/campaign/rules/switches';
import { wallsOf } from '@shared/campaign/rules/walls';
import { makeCrowns } from '@shared/campaign/treasury/ledger';
import { Select } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { ActButton, DialogButton } from '../parts/EventDialog';
import { Panel, Realm } from '../parts/Panel';
import { OrdersCard } from '../turn/OrdersCard';
import { PlaceDialog } from './PlaceDialog';
import { PlaceOrders } from './PlaceOrders';
import { PlaceRoutes } from './PlaceRoutes';

function factsOf(campaign: Campaign, place: Place): string {
  const walls = inForce(campaign, 'walls') && wallsOf(campaign, place);
  return [
    place.capitalOf && `capital of ${realmOf(campaign, place.capitalOf)}`,
    uses(campaign, 'crowns') && `${makeCrowns(place.income)} a turn`,
    `${place.country} country`,
    walls && (walls > 1 ? `a siege needs a roll of ${walls}` : 'no walls'),
  ]
    .filter(Boolean)
    .join(' · ');
}

type Props = ComponentProps<typeof PlaceOrders> & ComponentProps<typeof PlaceRoutes> & { drawing: boolean };

export function PlacePanel({ drawing, join, ...orders }: Props): ReactElement {
  const { campaign, viewer: keeper, act, path } = useOpenCampaign();
  const { place, viewer, inHand } = orders;
  const { id, name } = place;
  const seen = armiesInSight(campaign, viewer);
  // Those that can be given orders are listed with their orders.
  const armies = seen.filter((army) => army.place === id && (drawing || !knowsRealm(viewer, army.owner)));
  const unplaced = seen.filter((army) => army.place === null);
  const [battle, siege] = [campaign.battles.find((one) => one.place === id), siegeAt(campaign, id)];
  const isUnseenBy = (player: string | null): boolean => player !== null && !placesInSight(campaign, player).has(id);
  const player = activePlayer(campaign, inHand?.owner ?? place.owner);
  const actions = (
    <>
      <DialogButton
        kind="quiet"
        icon={Pencil}
        label={`Edit ${name}`}
        open={(onClose) => <PlaceDialog id={id} place={detailsOfPlace(place)} onClose={onClose} />}
      />
      {drawing && (
        <ActButton
          kind="quiet"
          icon={Trash2}
          label={`Remove ${name}`}
          disabledBecause={
            isUnseenBy(keeper) &&
            'You cannot see whether an army is there. Make a realm that can see it the keeper first'
          }
          onClick={() => act({ type: 'removePlace', id })}
        />
      )}
    </>
  );
  return (
    <>
      <Panel title={name} actions={actions}>
        <p>
          <Realm id={place.owner} />
          <br />
          <small className="muted">{factsOf(campaign, place)}</small>
        </p>
        {isUnseenBy(viewer) && <p className="muted">Any armies here are out of sight.</p>}
        {siege && (
          <p>
            Besieged by {realmOf(campaign, siege.by)} for {plural(siege.turns, 'turn')}.
          </p>
        )}
        {battle && <Link href={path('battles', battle.id)}>{battle.name} is to be fought</Link>}
        {armies.map((army) => (
          <p key={army.id}>
            <Realm id={army.owner} /> <small className="muted">{strengthSeen(campaign, viewer, army)}</small>
          </p>
        ))}
        {unplaced.length > 0 && (
          <Select
            label="Put an army here"
            value=""
            options={[
              ['', 'Choose one that is off the map'],
              ...unplaced.map((army) => [army.id, armyTitle(campaign, army)] as const),
            ]}
            onChange={(army) => act({ type: 'editArmy', army, name: byId(unplaced, army)?.name ?? '', place: id })}
          />
        )}
        {drawing ? <PlaceRoutes place={place} join={join} /> : <PlaceOrders {...orders} />}
      </Panel>
      {!drawing && player && knowsRealm(viewer, player.id) && <OrdersCard key={player.id} player={player} />}
    </>
  );
}
