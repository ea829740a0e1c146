import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { DbmArmy } from '@shared/army/army';
import { newDbmArmy } from '@shared/army/new-army';
import { spareArmyName } from '@shared/campaign/realms/armies';
import { armiesOf, placesOf } from '@shared/campaign/campaign';
import { LIMITS } from '@shared/campaign/constants';
import type { Player } from '@shared/campaign/campaign-schema';
import { makeCrowns, priceOf } from '@shared/campaign/treasury/ledger';
import { apOf } from '@shared/campaign/realms/rosters';
import { fail } from '@shared/base/result';
import { makeHalves } from '@shared/troops/halves';
import { armies as savedArmies } from '../../storage/armies';
import { useAwaited } from '../../storage/awaited';
import { useKept } from '../../storage/kept';
import { useShelf } from '../../storage/lists';
import { Checkbox, Select, TextField } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { PlaceField, StrengthField } from '../parts/fields';
import { uses } from '@shared/campaign/rules/switches';

const FROM_LIST = 'list';

/** The DBM rosters that a new army can be copied from, and the one that is chosen. */
function useRosters(
  player: Player,
  chosen: string | undefined,
): { options: [string, string][]; id: string; roster?: DbmArmy } {
  const { game, scale } = useOpenCampaign().campaign;
  const saved = (useKept(savedArmies) ?? []).filter(({ points }) => game === 'DBM' && points?.scale === scale);
  const shelf = useShelf();
  const options = saved.map(({ id, name, points }): [string, string] => [
    id,
    `${name}, ${makeHalves(points?.ap ?? 0)} AP`,
  ]);
  if (game === 'DBM' && player.list) options.push([FROM_LIST, 'The compulsory troops of the realm’s list']);
  const id = chosen ?? options[0]?.[0] ?? '';
  const copied = useAwaited(useMemo(() => savedArmies.read(id), [id]))?.value;
  const listed = useMemo(
    () => (id === FROM_LIST && shelf ? newDbmArmy(FROM_LIST, player.list, shelf, { scale }) : undefined),
    [id, player.list, shelf, scale],
  );
  return { options, id, roster: listed ?? (copied?.game === 'DBM' ? copied : undefined) };
}

export function RaiseDialog({ player, onClose }: Closable & { player: Player }): ReactElement {
  const { campaign, session } = useOpenCampaign();
  const dba = campaign.game === 'DBA';
  const [name, setName] = useState(spareArmyName(campaign, player.id));
  const [place, setPlace] = useState(
    (placesOf(campaign, player.id).find(({ capitalOf }) => capitalOf === player.id) ?? placesOf(campaign, player.id)[0])
      ?.id ?? null,
  );
  const [points, setPoints] = useState(1200);
  const [paid, setPaid] = useState(
    uses(campaign, 'crowns') && campaign.turn > session.firstTurn && armiesOf(campaign, player.id).length > 0,
  );
  const [chosen, choose] = useState<string>();
  const { options, id, roster } = useRosters(player, chosen);
  const common = { type: 'raise', owner: player.id, name: name.trim(), place, paid } as const;
  const event = dba ? { ...common, points } : roster ? { ...common, roster } : fail('choose a roster');
  return (
    <EventDialog
      title={`Raise an army for ${player.realm}`}
      action="Raise"
      size={dba ? 'small' : 'medium'}
      event={event}
      eager={name.trim() !== '' && 'type' in event}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      <div className="fields">
        {dba ? (
          <StrengthField value={points} onChange={setPoints} />
        ) : (
          options.length > 0 && <Select label="Copy the roster of" value={id} options={options} onChange={choose} />
        )}
        <PlaceField value={place} onChange={setPlace} />
      </div>
      {!dba && options.length === 0 && (
        <p className="banner">
          <span>
            Build the army at {campaign.scale} scale under <Link href="/armies">Armies</Link> first, or give{' '}
            {player.realm} a list.
          </span>
        </p>
      )}
      {'type' in event && uses(campaign, 'crowns') && (
        <Checkbox
          label={`Pay ${makeCrowns(priceOf(campaign, dba ? points : roster ? apOf(roster) : 0))} for it`}
          hint="Leave this off for an army that the realm starts with."
          checked={paid}
          onChange={setPaid}
        />
      )}
    </EventDialog>
  );
}
