import { unique } from '../base/arrays';
import { capitalise } from '../base/words';
import { typeCode } from '../battle/rule-book';
import { fightsAs, type Ruleset } from '../battle/rulesets/ruleset';
import { DBA_CODES, type DbaCode } from '../lists/model/dba-list';
import { dbaElementName } from '../lists/model/dba-names';
import { lettersOf, type Base } from '../troops/bases';
import { TYPE_NAMES } from '../troops/troop';
import { bold, type Run } from './typeset/text';

/** The code that the tables know it by: Kn for heavy chariots. */
export const typeOf = (ruleset: Ruleset, base: Base): string => typeCode(ruleset.book, fightsAs(ruleset, base));

/** That code, after its symbol. */
export const typeRun = (ruleset: Ruleset, base: Base): Run => ({
  ...bold(typeOf(ruleset, base)),
  symbol: { type: fightsAs(ruleset, base) },
});

export const codeRun = ({ code, troop }: Base): Run => ({ ...bold(code), symbol: troop });

export function nameOf(base: Base): string {
  const code = lettersOf(base);
  if (code === 'Camp') return 'Followers';
  const own = code in DBA_CODES && code !== base.troop.type;
  return capitalise(
    own ? dbaElementName({ code: code as DbaCode, figures: parseInt(base.code) }) : TYPE_NAMES[base.troop.type],
  );
}

/** For troops that fight as one type: "Knights, HCh". */
export function namesOf(ruleset: Ruleset, bases: readonly Base[]): string {
  const alone = unique(bases.map(lettersOf)).length === 1;
  const isNamed = (base: Base): boolean => alone || lettersOf(base) === typeOf(ruleset, base);
  return unique(bases.map((base) => (isNamed(base) ? nameOf(base) : lettersOf(base)))).join(', ');
}
