import { fail, ok, type Result } from '../../base/result';
import { dbaBase } from '../../lists/model/dba-list';
import { parseDbaList } from '../../lists/read/parse-dba-list';
import { baseOf, CAMP, type Base } from '../../troops/bases';
import { DRILLS, GRADES } from '../../troops/troop';
import { FIGHTING_TYPES } from '../rule-book';
import type { Ruleset } from './ruleset';

const named = <T extends string>(names: readonly T[], word = ''): T | undefined =>
  names.find((name) => name.toLowerCase() === word.toLowerCase());

function parseDbmBase(text: string): Result<Base> {
  const [, drill, letters, written = 'O'] = /^(?:(reg|irr)\s*)?([a-z]+)\s*(?:\((\w)\))?$/i.exec(text) ?? [];
  const [type, grade] = [named(FIGHTING_TYPES.DBM, letters), named(GRADES, written)];
  if (!type || !grade) return fail('that is not a DBM class, such as Bd or Kn(F)');
  const troop = { drill: named(DRILLS, drill), type, grade };
  return ok({ ...baseOf(troop), general: false });
}

function parseDbaBase(text: string): Result<Base> {
  if (/^camp$/i.test(text)) return ok({ ...CAMP, general: false });
  const [group, ...others] = parseDbaList(`Army\n1x${text}`).groups;
  const [element, ...alternatives] = group?.options ?? [];
  return group && element && others.length + alternatives.length === 0
    ? ok(dbaBase(element, group.general))
    : fail('that is not the code of one DBA element, such as 4Bd or Cv');
}

/** One element as a player would name it. A DBM class with no grade is (O). */
export const parseBase = ({ graded }: Ruleset, text: string): Result<Base> =>
  (graded ? parseDbmBase : parseDbaBase)(text.trim());
