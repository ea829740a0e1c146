import type { ReactElement } from 'react';
import type { Ruleset } from '@shared/battle/rulesets/ruleset';
import { baseOf, type Base } from '@shared/troops/bases';
import { GRADES } from '@shared/troops/troop';
import { Select } from '../../ui/fields';

interface Props {
  name: string;
  ruleset: Ruleset;
  base: Base;
  onChange: (base: Base) => void;
}

/** Whether it is a general's is left for the player to tick. */
export const describedAs = ({ troop, code }: Base, grade = troop.grade): Base =>
  grade ? baseOf({ ...troop, grade }) : { troop, code };

/** A stand-in has no bases to tap, so its troops are described. */
export function StandInTroops({ name, ruleset: { kinds }, base: { troop, code }, onChange }: Props): ReactElement {
  return (
    <div className="fields">
      <Select
        label={`${name}: type`}
        value={troop.grade ? troop.type : code}
        options={kinds.map((kind) => [kind.code, kind.code])}
        onChange={(to) =>
          kinds.filter((kind) => kind.code === to).forEach((kind) => onChange(describedAs(kind, troop.grade)))
        }
      />
      {troop.grade && (
        <Select
          label="Grade"
          value={troop.grade}
          options={GRADES.map((grade) => [grade, `(${grade})`])}
          onChange={(grade) => onChange(baseOf({ ...troop, grade }))}
        />
      )}
    </div>
  );
}
