import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FieldArmy, Place } from '@shared/campaign/campaign-schema';
import { sentence } from '@shared/base/words';
import { waysFrom } from '@shared/campaign/map/map';
import { knowsRealm, strengthSeen, type Viewer } from '@shared/campaign/map/sight';
import { armyOrdersAt } from '@shared/campaign/orders/choices';
import { useOpenCampaign } from '../context';
import { ActButton } from '../parts/EventDialog';
import { Realm } from '../parts/Panel';

interface Props {
  place: Place;
  viewer: Viewer;
  inHand: FieldArmy | undefined;
  pick: (army: string) => void;
}

/** What the army in hand, and each other within a move, may be told to do about a place. */
export function PlaceOrders({ place, viewer, inHand, pick }: Props): ReactElement {
  const { campaign, act } = useOpenCampaign();
  const near = waysFrom(campaign, place.id, campaign.settings.moves);
  const others = campaign.armies.filter(
    (army) =>
      army !== inHand && knowsRealm(viewer, army.owner) && (army.place === place.id || near.has(army.place ?? '')),
  );
  const groups = [...(inHand ? [inHand] : []), ...others].map((army) => {
    // The realm's own card, below, has the stances and says why a march is refused.
    const choices = armyOrdersAt(campaign, army, place.id).filter(
      ({ order, fault }) => order?.kind !== 'stance' && (army === inHand || !fault),
    );
    return (
      choices.length > 0 && (
        <div key={army.id} className="stack campaign-army" role="group" aria-label={`Orders for ${army.name}`}>
          <span>
            <Realm id={army.owner} />, {army.name}{' '}
            <small className="muted">{strengthSeen(campaign, viewer, army)}</small>
          </span>
          {choices.map(({ label, notes, fault, given, event }) => (
            <div key={label} className="map-choice">
              <ActButton
                small
                kind={given ? 'primary' : 'plain'}
                icon={given ? Check : undefined}
                aria-pressed={given}
                disabledBecause={fault && sentence(fault)}
                onClick={() => {
                  pick(army.id);
                  if (!given) act(event);
                }}
              >
                {label}
              </ActButton>
              <small className={fault ? 'bad' : 'muted'}>{fault ? sentence(fault) : notes.join(' ')}</small>
            </div>
          ))}
        </div>
      )
    );
  });
  return <>{groups}</>;
}
