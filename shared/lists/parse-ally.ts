import { fail, ok, type Result } from '../result';
import type { CountLimit } from './limit';
import type { AllyLine } from './list';
import { findLimit } from './parse-limit';
import { blank, tidy } from './text';

const LIST = /\blist\s*:|(?<=\ballies\b[\s:-]*)list\b/i;
const BRINGS =
  /[[(,;]?\s*\b(?:(?:which|who)\s+)?(?:(?:may|can)\s+(?:also\s+)?(?:include|bring|have|take)|including)\s+([^\])]+)[\])]?/i;
const CONTINGENTS = /(?:up\s+to\s+|0\s?-\s?)?(\d)\s+contingents?(?:\s+(?:each\s+)?of\b|,)?/i;

export const isAllyLine = (plain: string): boolean => LIST.test(plain);

export const splitNames = (names: string): string[] =>
  names
    .split(/,|\s(?:and|or|&)\s/i)
    .map((name) => tidy(name).replace(/^(?:optional|otherwise optional|non-compulsory)\s+/i, ''))
    .filter(Boolean);

type ReadAlly = Pick<AllyLine, 'name' | 'listName' | 'limit' | 'contingents' | 'brings'>;

/** Reads "Fen allies - List: Fenfolk (Bk 3) Up to 14 elements". */
export function parseAlly(plain: string): Result<ReadAlly> {
  const keyword = LIST.exec(plain) as RegExpExecArray;
  let rest = plain.slice(keyword.index + keyword[0].length).replace(/\(\s*(?:bk|book)\b[^)]*\)/gi, blank);
  const contingents = Number(CONTINGENTS.exec(rest)?.[1] ?? 1);
  rest = rest.replace(CONTINGENTS, blank).replace(/\beach\b/i, blank);

  // The troops that it may bring can stand before the limit or after it.
  const last = findLimit(rest);
  const before = last ? rest.slice(0, last.from) : rest;
  const brings = splitNames(BRINGS.exec(before)?.[1] ?? '');
  rest = before.replace(BRINGS, blank);
  const written = last ?? findLimit(rest);
  const listName = tidy(rest.slice(0, written?.from));

  if (!listName) return fail('“List:” is not followed by the name of a list');
  if (contingents < 1 || contingents > 3) return fail('an army has room for 1 to 3 contingents');
  if (written?.limit.ok === false) return written.limit;
  const limit = written?.limit.value;
  const open = !limit || (limit.kind === 'share' && limit.min[0] === 0 && limit.max[0] === limit.max[1]);
  if (!open && limit.kind !== 'count') return fail('a contingent’s limit is a number of elements, such as “Up to 14”');
  const cap: CountLimit = limit?.kind === 'count' ? limit : { kind: 'count', min: 0, max: null };
  return ok({
    name: tidy(plain.slice(0, keyword.index)) || `${listName} allies`,
    listName,
    limit: cap,
    contingents,
    brings,
  });
}
