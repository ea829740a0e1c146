import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { SIDES, type Pair } from '@shared/battle/battle';
import { makeGrading, oddsOf, type Fighter, type Reckoning } from '@shared/battle/combat';
import { FIGHTING_TYPES, typeCode, type Book } from '@shared/battle/rule-book';
import { GRADES, type Troop } from '@shared/troops/troop';
import { signed, type Circumstance } from '@shared/variants/variant';
import { Button } from '../../ui/Button';
import { Checkbox, Select } from '../../ui/fields';

interface FighterProps {
  name: string;
  fighter: Fighter;
  reckoning: Reckoning;
  onChange: (changes: Partial<Pick<Fighter, 'ticked' | 'other'>>) => void;
}

export function FighterView({ name, fighter, reckoning, onChange }: FighterProps): ReactElement {
  const { base, total, offered, applied, grading } = reckoning;
  const tick = (circumstance: Circumstance, on: boolean): void => {
    const kept = applied.filter(({ id, group }) => id !== circumstance.id && (!group || group !== circumstance.group));
    onChange({ ticked: [...kept, ...(on ? [circumstance] : [])].map(({ id }) => id) });
  };
  return (
    <div className="card hand fighter" role="group" aria-label={name}>
      <div className="row">
        <output aria-label="Factor">{base ? total : '?'}</output>
        <p className="spacer">
          <strong>{name}</strong>
          <small>
            {base ? (
              `${base.value} ${base.name}`
            ) : (
              <Link href="/house-rules/rule-book">Enter its factor from your rule book</Link>
            )}
            {fighter.other !== 0 && `, ${signed(fighter.other)} other`}
          </small>
        </p>
        <Button icon={Minus} label="Other factors: one less" onClick={() => onChange({ other: fighter.other - 1 })} />
        <Button icon={Plus} label="Other factors: one more" onClick={() => onChange({ other: fighter.other + 1 })} />
      </div>
      {offered.map((circumstance) => {
        const { id, value, counts } = circumstance;
        return (
          <Checkbox
            key={id}
            label={
              counts
                ? `${circumstance.name}: ${counts[0]} counts as ${counts[1]}`
                : `${signed(value)} ${circumstance.name}`
            }
            checked={applied.includes(circumstance)}
            onChange={(on) => tick(circumstance, on)}
          />
        );
      })}
      {grading.length > 0 && <small>Grading: {grading.map(makeGrading).join('; ')}</small>}
    </div>
  );
}

const chance = (ways: number): string => `${ways}/36 · ${Math.round((100 * ways) / 36)}%`;

export function OddsTable({
  names,
  reckonings,
  ungraded,
}: {
  names: Pair<string>;
  reckonings: Pair<Reckoning>;
  ungraded: boolean;
}): ReactElement {
  const odds = oddsOf(reckonings);
  return (
    <table className="table odds" aria-label="Odds">
      <thead>
        <tr>
          <th>{ungraded ? 'Odds before grading' : 'Odds'}</th>
          <th className="figure">Beaten</th>
          <th className="figure">Doubled</th>
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row">{names[side]}</th>
            <td className="figure">{chance(odds.beaten[side])}</td>
            <td className="figure">{chance(odds.doubled[side])}</td>
          </tr>
        ))}
        <tr>
          <td colSpan={3}>A tie: {chance(odds.tied)}</td>
        </tr>
      </tbody>
    </table>
  );
}

interface StandInProps {
  name: string;
  book: Book;
  troop: Troop;
  onChange: (troop: Troop) => void;
}

/** A stand-in has no bases to tap, so its troops are described. */
export const StandInTroops = ({ name, book, troop, onChange }: StandInProps): ReactElement => (
  <div className="fields">
    <Select
      label={`${name}: type`}
      value={troop.type}
      options={FIGHTING_TYPES[book].map((type) => [type, typeCode(book, type)])}
      onChange={(type) => onChange({ ...troop, type })}
    />
    {troop.grade && (
      <Select
        label="Grade"
        value={troop.grade}
        options={GRADES.map((grade) => [grade, `(${grade})`])}
        onChange={(grade) => onChange({ ...troop, grade })}
      />
    )}
  </div>
);
