import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { DbmArmy } from '@shared/army/army';
import { newDbmArmy } from '@shared/army/new-army';
import { GENERAL_GRADES, TRAITS, type GeneralGrade } from '@shared/battle/battle';
import type { Strength } from '@shared/campaign/armies';
import { armiesOf, LIMITS, type Campaign, type FieldArmy, type Player } from '@shared/campaign/campaign';
import { makeCrowns, pointsOf, priceOf } from '@shared/campaign/ledger';
import { apOf, type Troops } from '@shared/campaign/rosters';
import { lotName } from '@shared/campaign/settings';
import { fail } from '@shared/result';
import { makeHalves } from '@shared/troops/halves';
import { armies as savedArmies } from '../../storage/armies';
import { useAwaited } from '../../storage/awaited';
import { useSummaries } from '../../storage/library';
import { useShelf } from '../../storage/lists';
import { Checkbox, Select, TextField } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useDesk } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { placeOptions, toggled } from '../parts/fields';
import { OrderDialog } from '../turn/OrderDialog';
import { TroopsPicker } from './TroopsPicker';

type ArmyProps = Closable & { army: FieldArmy };

function spareName(campaign: Campaign, owner: string): string {
  const names = armiesOf(campaign, owner).map(({ name }) => name);
  for (let number = 1; ; number++) if (!names.includes(`Army ${number}`)) return `Army ${number}`;
}

function PlaceField({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (place: string | null) => void;
}): ReactElement | null {
  const { campaign } = useDesk();
  if (campaign.places.length === 0) return null;
  return (
    <Select
      label="Place"
      value={value ?? ''}
      options={[['', 'Off the map'], ...placeOptions(campaign)]}
      onChange={(id) => onChange(id || null)}
    />
  );
}

const FROM_LIST = 'list';

/** The DBM rosters that a new army can be copied from, and the one that is chosen. */
function useRosters(
  player: Player,
  chosen: string | undefined,
): { options: [string, string][]; id: string; roster?: DbmArmy } {
  const { game, scale } = useDesk().campaign;
  const saved = [...(useSummaries(savedArmies)?.values() ?? [])].filter(
    ({ binned, points }) => game === 'DBM' && !binned && points?.scale === scale,
  );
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
  const { campaign, session } = useDesk();
  const dba = campaign.game === 'DBA';
  const [name, setName] = useState(spareName(campaign, player.id));
  const [place, setPlace] = useState(campaign.places.find(({ owner }) => owner === player.id)?.id ?? null);
  const [points, setPoints] = useState(1200);
  const [paid, setPaid] = useState(campaign.turn > session.charter.turn && armiesOf(campaign, player.id).length > 0);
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
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      <div className="fields">
        {dba ? (
          <NumberField label="Points" value={points} range={[1, LIMITS.points]} onChange={setPoints} />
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
      <Checkbox
        label={`Pay ${makeCrowns(priceOf(campaign, dba ? points : roster ? apOf(roster) : 0))} for it`}
        hint="Leave this off for an army that the realm starts with."
        checked={paid}
        onChange={setPaid}
      />
    </EventDialog>
  );
}

/** Recruits at once, or as one of the turn's orders. */
export function RecruitDialog({ army, asOrder, onClose }: ArmyProps & { asOrder?: boolean }): ReactElement {
  const { campaign } = useDesk();
  const { id, name, roster, fallen } = army;
  const [points, setPoints] = useState(100);
  const [troops, setTroops] = useState<Troops[]>(
    fallen.map(({ row, command, count }) => ({ row: row.id, command, count })),
  );
  const strength: Strength = roster ? { troops } : { points };
  const common = { title: `Recruit for ${name}`, size: roster ? 'large' : 'small', onClose } as const;
  const fields = (
    <>
      {roster ? (
        <TroopsPicker army={army} roster={roster} value={troops} onChange={setTroops} purpose="buy" />
      ) : (
        <NumberField label="Points" value={points} range={[1, LIMITS.points]} onChange={setPoints} autoFocus />
      )}
      <p className="muted">
        {lotName(campaign.game)} cost {makeCrowns(campaign.settings.price)}.
        {fallen.length > 0 && ' The losses that have not been replaced are filled in.'}
      </p>
    </>
  );
  return asOrder ? (
    <OrderDialog {...common} player={army.owner} order={{ kind: 'recruit', army: id, ...strength }}>
      {fields}
    </OrderDialog>
  ) : (
    <EventDialog
      {...common}
      action="Recruit"
      event={{ type: 'recruit', army: id, ...strength }}
      eager={!roster || troops.length > 0}
    >
      {fields}
    </EventDialog>
  );
}

export function SplitDialog({ army, onClose }: ArmyProps): ReactElement {
  const { campaign } = useDesk();
  const { id, roster } = army;
  const [name, setName] = useState(spareName(campaign, army.owner));
  const [points, setPoints] = useState(Math.floor(pointsOf(campaign, id) / 200) * 100);
  const [troops, setTroops] = useState<Troops[]>([]);
  return (
    <EventDialog
      title={`Split ${army.name}`}
      action="Split"
      size={roster ? 'large' : 'small'}
      event={{ type: 'split', army: id, name: name.trim(), ...(roster ? { troops } : { points }) }}
      onClose={onClose}
    >
      <TextField label="Name of the new army" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      {roster ? (
        <TroopsPicker army={army} roster={roster} value={troops} onChange={setTroops} purpose="take" />
      ) : (
        <NumberField label="Points that it takes" value={points} range={[1, LIMITS.points]} onChange={setPoints} />
      )}
    </EventDialog>
  );
}

export function MergeDialog({ army, onClose }: ArmyProps): ReactElement {
  const others = armiesOf(useDesk().campaign, army.owner).filter(
    (other) => other.id !== army.id && other.place === army.place,
  );
  const [into, setInto] = useState(others[0]?.id);
  const event = into
    ? ({ type: 'merge', army: army.id, into } as const)
    : fail('the realm has no other army in the same place');
  return (
    <EventDialog title={`Merge ${army.name}`} action="Merge" event={event} eager onClose={onClose}>
      {into && (
        <Select label="Into" value={into} options={others.map(({ id, name }) => [id, name])} onChange={setInto} />
      )}
    </EventDialog>
  );
}

export function EditArmyDialog({ army, onClose }: ArmyProps): ReactElement {
  const [name, setName] = useState(army.name);
  const [place, setPlace] = useState(army.place);
  return (
    <EventDialog
      title={army.name}
      action="Save"
      event={{ type: 'editArmy', army: army.id, name: name.trim(), place }}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      <PlaceField value={place} onChange={setPlace} />
    </EventDialog>
  );
}

export function GeneralDialog({ army, command, onClose }: ArmyProps & { command: number }): ReactElement {
  const [general, setGeneral] = useState(army.generals[command] ?? {});
  const { name = '', grade, traits = [] } = general;
  return (
    <EventDialog
      title="General"
      action="Save"
      event={{ type: 'setGeneral', army: army.id, command, general }}
      onClose={onClose}
    >
      <TextField
        label="Name"
        value={name}
        onChange={(text) => setGeneral({ ...general, name: text })}
        maxLength={LIMITS.name}
        data-autofocus
      />
      <Select<GeneralGrade | ''>
        label="Grade"
        value={grade ?? ''}
        options={[['', 'None'], ...GENERAL_GRADES.map((one) => [one, one] as const)]}
        onChange={(one) => setGeneral({ ...general, grade: one || undefined })}
      />
      <div className="fields">
        {TRAITS.map((trait) => (
          <Checkbox
            key={trait}
            label={trait}
            checked={traits.includes(trait)}
            onChange={() => setGeneral({ ...general, traits: toggled(traits, trait) })}
          />
        ))}
      </div>
    </EventDialog>
  );
}
