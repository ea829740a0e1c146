import type { ReactElement } from 'react';
import { groupBy } from '@shared/base/arrays';
import { tick, type Circumstance, type Fighter } from '@shared/battle/rulesets/circumstances';
import type { FactorSum } from '@shared/battle/rulesets/fight';
import { markOf, signed } from '@shared/battle/rulesets/figure';
import { GOING, WORKS } from '@shared/battle/rulesets/write-figures';

/** Only one of each group can apply, and most combats have none, so each group shares one row. */
const LISTS: Record<string, { label: string; none: string } | undefined> = {
  [GOING]: { label: 'Going', none: 'In good going' },
  [WORKS]: { label: 'Defences', none: 'Not behind defences' },
};

function makeWorth({ value, counts, restsOn: [figure] = [] }: Circumstance): string {
  if (counts) return `${counts[0]} → ${counts[1]}`;
  if (figure?.kind === 'number' && figure.value === undefined) return '?';
  return value === 0 ? '' : signed(value) + markOf(figure);
}

/** Few combats are for a camp or a wall. */
const rareLast = (a: Circumstance, b: Circumstance): number => Number(a.group === WORKS) - Number(b.group === WORKS);
const rowOf = ({ id, group = '' }: Circumstance): string | undefined => (LISTS[group] ? group : id.split('#')[0]);

interface RowProps {
  choices: Circumstance[];
  applied: Circumstance[];
  onTick: (circumstance: Circumstance, on: boolean) => void;
}

function CircumstanceRow({ choices, applied, onTick }: RowProps): ReactElement {
  const [first] = choices as [Circumstance];
  const list = LISTS[first.group ?? ''];
  const worth = <strong>{makeWorth(first)}</strong>;
  const box = (choice: Circumstance): ReactElement => (
    <input
      type="checkbox"
      checked={applied.includes(choice)}
      onChange={({ target }) => onTick(choice, target.checked)}
    />
  );
  if (choices.length === 1)
    return (
      <label className="circumstance">
        {box(first)} <span className="spacer">{first.name}</span> {worth}
      </label>
    );
  if (list) {
    const chosen = choices.find((choice) => applied.includes(choice));
    const choose = (wanted: string): void => {
      const choice = choices.find(({ id }) => id === wanted);
      onTick(choice ?? chosen ?? first, choice !== undefined);
    };
    return (
      <select
        className="circumstance"
        aria-label={list.label}
        data-chosen={chosen !== undefined}
        value={chosen?.id ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{list.none}</option>
        {choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {makeWorth(choice)} {choice.name}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div className="circumstance">
      {choices.map((choice) => (
        <label key={choice.id} title={choice.name}>
          {box(choice)} <span className="hidden-label">{choice.name}</span>
        </label>
      ))}
      <span className="spacer">{first.restsOn?.[0]?.label}</span> {worth}
    </div>
  );
}

interface Props {
  name: string;
  fighter: Fighter;
  factorSum: FactorSum;
  onTicks: (ticks: Fighter['ticks']) => void;
}

/** What may be ticked for one side of a combat. */
export const FighterView = ({
  name,
  fighter,
  factorSum: { offered, applied, grading },
  onTicks,
}: Props): ReactElement => (
  <div className="fighter" role="group" aria-label={name}>
    {[...groupBy(offered.toSorted(rareLast), rowOf)].map(([row, choices]) => (
      <CircumstanceRow
        key={row}
        choices={choices}
        applied={applied}
        onTick={(circumstance, on) => onTicks(tick(fighter, offered, circumstance, on))}
      />
    ))}
    {grading.map((row) => (
      <small key={row.id} className="muted">
        {row.label}: {row.value === undefined ? 'not entered' : signed(row.value) + markOf(row)}
      </small>
    ))}
  </div>
);
