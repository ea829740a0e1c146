import { fail, ok, type Result } from '../../../base/result';
import { oneOf, textOf } from '../../../troops/tokens/token';
import { bothOf, type Condition } from '../../model/condition';
import { parseCondition } from '../parse-condition';
import { datesAt, isYear, opensDate, type Era } from '../parse-dates';
import { flatten, isBlock, type Item } from './items';
import { codesAt } from './parse-code';

const opensCondition = oneOf('if unless when whenever provided only not except');
const isBreak = oneOf(', : -');
const isVague = oneOf('one two three four once all half any');

const namesCase = oneOf('in under with against outside');

function startsDates(items: readonly Item[], at: number): boolean {
  if (!isYear(items[at]) && !opensDate(items, at)) return false;
  const dates = datesAt(items, at, 1);
  return (
    dates !== undefined && (opensDate(items, at) || items.slice(at, dates.end).some(({ kind }) => kind === 'year'))
  );
}

export const opensProviso = (items: readonly Item[], at: number): boolean =>
  opensCondition(items[at]) || startsDates(items, at);

/** "(from 350BC)", "(1300-1350)", "(if Littoral)", "(in Sicily)" and "(Spartans only)", but not "(4Cb if Littoral)". */
function isProviso(item: Item): boolean {
  const { inner = [] } = item;
  const start = inner.findIndex((_, at) => opensProviso(inner, at));
  const named = namesCase(inner[0]) && /^\p{Lu}/u.test(inner.at(-1)?.text ?? '');
  if (start < 0)
    return /^\(\d{3,4} ?\p{Pd} ?\d{3,4}\)$/u.test(item.text) || (named && !inner.some((_, at) => codesAt(inner, at)));
  return !isBlock(item) && !inner.slice(0, start).some((each, at) => each.inner ?? codesAt(inner, at)?.coded);
}

/** A proviso before the troops stops where they start. One after them runs to the next bracket. */
function endOfClause(items: readonly Item[], start: number, leads: boolean): number {
  const afterDates = leads && startsDates(items, start) && datesAt(items, start, 1)?.end;
  const stops = (item: Item, at: number): boolean =>
    !!item.inner || item.kind === 'count' || (leads && (isBreak(item) || !!codesAt(items, at)?.coded));
  const end = afterDates || items.findIndex((item, at) => at > start && stops(item, at));
  return end < 0 ? items.length : end;
}

/** Parts an alternative's provisos from the rest of its words. */
export function takeProvisos(items: readonly Item[]): { rest: Item[]; provisos: Item[][] } {
  const [rest, provisos]: [Item[], Item[][]] = [[], []];
  for (let at = 0; at < items.length; at++) {
    const item = items[at] as Item;
    if (item.inner && isProviso(item)) provisos.push(item.inner);
    else if (opensProviso(items, at)) {
      const end = endOfClause(
        items,
        at,
        rest.every((each) => isBreak(each) || each.kind === 'count'),
      );
      provisos.push(items.slice(at, end));
      at = end - 1;
    } else rest.push(item);
  }
  return { rest, provisos };
}

export function conditionOf(provisos: readonly Item[][], era: Era): Result<Condition | undefined> {
  let all: Condition | undefined;
  for (const proviso of provisos) {
    const read = parseCondition(flatten(proviso), era);
    // "Only one" limits the mix, which a condition cannot do.
    if (proviso[0]?.word === 'only' && isVague(proviso[1]))
      return fail(`“${textOf(proviso)}” is not understood: write each choice out, as in “1x3Kn or 3Cv”`);
    if (!read.ok)
      return proviso.length > 1
        ? read
        : fail(`“${textOf(proviso)}” is not understood there: give a date or a place, as in “(from 350 BC)”`);
    all = bothOf(all, read.value);
  }
  return ok(all);
}
