import { fail, ok, type Result } from '../../base/result';
import { makeClass } from '../../troops/troop';
import { bothOf } from '../model/condition';
import type { Choice } from '../model/list';
import type { Gap } from './parse-gap';

/** A class of a line, with the words on either side of it. */
export interface Item {
  choice: Choice;
  lead: Gap;
  /** The words after it that tell of a double base. */
  basing: string[];
  /** Priced as "@ 10+8AP", which only a double base can be. */
  twoPrices: boolean;
}

const OPTIONAL = ['optional', 'optionally', 'may', 'can'];

const isHalf = ({ lead }: Item): boolean => ['half', '1/2', '½'].includes(lead.part?.text ?? '');

/** "or" and proportions part a line's alternatives; but "half A, half B" may be the two ranks of one. */
function alternativesOf(items: readonly Item[]): Item[][] {
  const alternatives: Item[][] = [];
  for (const item of items) {
    const current = alternatives.at(-1);
    const before = current?.at(-1);
    const { joint, part } = item.lead;
    const halves = before && isHalf(before) && isHalf(item) && (before.basing.length === 0 || joint === 'with');
    if (current && joint !== 'or' && (!part || halves)) current.push(item);
    else alternatives.push([item]);
  }
  return alternatives;
}

function pairUp(items: Item[], lineBasing: readonly string[]): Result<Item[]> {
  const words = lineBasing.concat(...items.map(({ lead, basing }) => lead.basingAfter.concat(basing)));
  const [front, back, third] = items;
  if (!front || !(words.includes('dbe') || (back && words.includes('behind')))) {
    const priced = items.find(({ twoPrices }) => twoPrices);
    return priced
      ? fail(`${makeClass(priced.choice.troop)} has two prices, but is not double-based: give one price, or add “DBE”`)
      : ok(items);
  }
  if (third || (back && (front.choice.rear ?? back.choice.rear)))
    return fail('a double base holds two elements: give only its front class and its rear one');
  const condition = bothOf(front.choice.condition, back?.choice.condition);
  // A class that is double-based with nothing named is backed by its like.
  const rear = back
    ? { troop: back.choice.troop, printed: back.choice.printed?.ap }
    : (front.choice.rear ?? { troop: front.choice.troop });
  const optional = words.some((word) => OPTIONAL.includes(word));
  const lead = back && isHalf(back) ? { ...front.lead, part: undefined } : front.lead;
  return ok([
    { ...front, lead, choice: { ...front.choice, ...(condition && { condition }), rear: { ...rear, optional } } },
  ]);
}

/** Folds each rear rank into the choice in front of it. What the line's name says holds for every alternative. */
export function foldDoubleBases(items: readonly Item[], name: readonly string[]): Result<Item[]> {
  const folded: Item[] = [];
  for (const alternative of alternativesOf(items)) {
    const paired = pairUp(alternative, name.includes('dbe') ? name : []);
    if (!paired.ok) return paired;
    folded.push(...paired.value);
  }
  return ok(folded);
}
