import { sum } from '../../../base/arrays';
import { fail, ok, type Result } from '../../../base/result';
import { oneOf } from '../../../troops/tokens/token';
import type { DbaBlock, DbaGroup } from '../../model/dba-list';
import { cutAt, isOr, spanOf, trimmed } from '../line-tokens';
import type { Era } from '../parse-dates';
import { isBlock, isLeadingCount, type Item } from './items';
import { codesAt } from './parse-code';
import { readOptions, withCondition, type Doubt } from './parse-options';
import { conditionOf, opensProviso, takeProvisos } from './parse-proviso';
import { isGeneral, notAType } from './parse-words';

/** Liberties that a list may have taken. They are believed only if they make it a whole army. */
export interface Style {
  /** "Cv, Cv, 7xSp": no count means one. */
  countless?: boolean;
  /** "7 Kn, 4 Sp": a leading number is a count, and not the figures on a base. */
  signless?: boolean;
  /** "2xSp or 1xCv + 1xEl": a block has no brackets. */
  bareBlocks?: boolean;
}

export interface Setting extends Style {
  era: Era;
  doubts: Doubt[];
}

export const NO_COUNT = 'it does not start with a count: write how many there are, as in 2x4Sp';
const MOST_BLOCKS = 24;
/** Words and signs in one group: many times what any list has. */
const MOST_ITEMS = 150;
const MOST_COUNT = 99;

const isSeparator = oneOf(', ; & • + and .');
const isPlus = oneOf('+ & and');
const isIdle = oneOf('either plus');

function startsCount(items: readonly Item[], at: number, { signless }: Style): boolean {
  const [item, next] = [items[at], items[at + 1]];
  return isLeadingCount(item) || isBlock(item) || (!!signless && item?.kind === 'number' && !!next?.gap);
}

/** Whether what follows a separator goes on with the group before it, as in "2 x archers and slingers (Ps)". */
function goesOn(group: readonly Item[], next: readonly Item[], style: Style): boolean {
  if (isOr(next[0]) || next.every(isGeneral)) return true;
  const or = group.findLastIndex(isOr);
  const tail = takeProvisos(group.slice(or + 1)).rest;
  const types = tail.flatMap((item, at) => codesAt(item.inner ?? tail, item.inner ? 0 : at) ?? []);
  if (startsCount(next, 0, style)) return or >= 0 ? trimmed(tail).length === 0 : group.every(isGeneral);
  if (next.some((item) => item.kind === 'count' || isBlock(item))) return trimmed(tail).length === 0;
  if (opensProviso(next, 0) || tail.some(isBlock)) return opensProviso(next, 0);
  if (types.length === 0) return !tail.some((item) => item.inner && !item.inner.some(isGeneral));
  return (
    !tail.some(({ inner }) => inner) &&
    !types.some(({ coded }) => coded) &&
    next.some(({ inner }) => inner) &&
    !next.some(isGeneral)
  );
}

/** The "and" of "4x4Bd Hastati and Principes": it stands between words that are no types. */
function joinsNames(items: readonly Item[], and: number, end: number): boolean {
  const words = items.slice(and - 1, end);
  return and > 0 && words.every((item, at) => at === 1 || (item.kind === 'word' && !codesAt(words, at)));
}

/** The groups of a line or a block. Only a space may part two, as in "2x3Kn 1x3Cv". */
export function piecesOf(items: readonly Item[], style: Style): Item[][] {
  const pieces: { from: number; to: number }[] = [];
  const starts = (at: number): boolean => isLeadingCount(items[at]) || isBlock(items[at]);
  for (let from = 0, to = 0; from < items.length; from = to) {
    to++;
    if (isSeparator(items[from]) || isIdle(items[from])) continue;
    while (to < items.length && !isSeparator(items[to]) && !isIdle(items[to]) && !starts(to)) to++;
    const last = pieces.at(-1);
    const bound = isPlus(items[from - 1]) && (style.bareBlocks || joinsNames(items, from - 1, to));
    if (
      last &&
      to - last.from <= MOST_ITEMS &&
      (bound || goesOn(items.slice(last.from, last.to), items.slice(from, to), style))
    )
      last.to = to;
    else pieces.push({ from, to });
  }
  return pieces.map(({ from, to }) => items.slice(from, to));
}

/** Players star their general, and also whatever has a footnote. */
function withoutStar(items: readonly Item[], doubts: Doubt[]): readonly Item[] {
  const at = items.findIndex(({ word, gap }, index) => word === '*' && gap === 0 && index > 0);
  if (at < 0) return items;
  const starred = items.slice(at - 1, at + 1);
  const suggestions = [
    { label: 'It marks the general', text: `${starred[0]?.text} (Gen)` },
    { label: 'It only points to a note', text: `${starred[0]?.text}` },
  ];
  doubts.push({
    reason: 'a star may mark the general, or point to a note: choose which',
    span: spanOf(starred),
    suggestions,
  });
  return items.toSpliced(at, 1);
}

/** One count and its options. "All 3Ax or all 4Ax" is a block for each. */
function readTroops(items: readonly Item[], setting: Setting): Result<DbaBlock[]> {
  const signed = items.findIndex(({ kind }) => kind === 'count');
  const at = signed < 0 && startsCount(items, 0, setting) ? 0 : signed;
  const context = { era: setting.era, doubts: setting.doubts, general: false, alls: 0 };
  const words = items.filter((item, index) => index !== at && !(item.word === '+' && items.some(isGeneral)));
  const read = readOptions(withoutStar(words, setting.doubts), context, at >= 0);
  if (!read.ok) return read;
  const { general, alls } = context;
  const { options } = read.value;
  const figure = items[at];
  const count = figure && 'value' in figure ? figure.value : Number(general || !!setting.countless);
  if (!Number.isInteger(count) || count < 1 || count > MOST_COUNT) return fail(NO_COUNT);
  if (options.length === 0) return notAType(words);
  if (alls > 1 && alls < options.length) return fail('put “all” before every alternative, or before none');
  return ok((alls > 0 ? options.map((option) => [option]) : [options]).map((options) => [{ count, general, options }]));
}

/** Troops that are taken together: every way of taking them. */
function readTogether(items: readonly Item[], setting: Setting): Result<DbaBlock[]> {
  const bracket = items.find(isBlock);
  const { rest, provisos } = bracket ? takeProvisos(items) : { rest: items, provisos: [] };
  const condition = conditionOf(provisos, setting.era);
  if (!condition.ok) return condition;
  const whole = trimmed(rest).length === 1 ? bracket?.inner : undefined;
  const pieces = whole
    ? piecesOf(whole, setting)
    : setting.bareBlocks
      ? piecesOf(items, { ...setting, bareBlocks: false })
      : [];
  if (!whole && pieces.length < 2) return readTroops(items, setting);
  let blocks: DbaBlock[] = [[]];
  for (const piece of pieces) {
    const read = readBlocks(piece, setting);
    if (!read.ok) return read;
    blocks = blocks.flatMap((block) => read.value.map((more) => [...block, ...more]));
    if (blocks.length > MOST_BLOCKS)
      return fail(`it offers more than ${MOST_BLOCKS} ways to choose: split it into smaller groups`);
  }
  const proviso = whole && condition.value;
  return ok(
    blocks.map((block) => block.map((troops) => ({ ...troops, options: withCondition(troops.options, proviso) }))),
  );
}

const sizeOf = (block: DbaBlock): number => sum(block, ({ count }) => count);
const generalsIn = (block: DbaBlock): number => sum(block, ({ general }) => Number(general));

/** An "or" with a count after it parts whole blocks. Any other parts the options of one count. */
function readBlocks(items: readonly Item[], setting: Setting): Result<DbaBlock[]> {
  const counted = (at: number): boolean =>
    startsCount(trimmed(takeProvisos(items.slice(at + 1)).rest), 0, setting) || isBlock(items[at - 1]);
  const blocks: DbaBlock[] = [];
  for (const arm of cutAt(items, (item, at) => isOr(item) && counted(at))) {
    const read = readTogether(trimmed(arm), setting);
    if (!read.ok) return read;
    blocks.push(...read.value);
  }
  const [first = []] = blocks;
  return blocks.every((block) => sizeOf(block) === sizeOf(first))
    ? ok(blocks)
    : fail('its alternatives have different counts: each must have the same number of elements');
}

type Unplaced = Omit<DbaGroup, 'line' | 'text' | 'span'>;

/** Several groups, where a bracket only gathers them. */
export function readGroups(items: readonly Item[], setting: Setting): Result<Unplaced[]> {
  if (items.length > MOST_ITEMS) return fail('it is too long for one group: put commas between its troops');
  const read = readBlocks(items, setting);
  if (!read.ok) return read;
  const [first = [], ...others] = read.value;
  if (others.length === 0)
    return ok(first.map(({ count, general, options }) => ({ count, general, options, uniform: false })));
  const [count, general] = [sizeOf(first), read.value.some(generalsIn)];
  const options = read.value.flat().flatMap((troops) => troops.options);
  if (count === 1 || options.length === read.value.length) return ok([{ count, general, options, uniform: count > 1 }]);
  if (read.value.some((block) => generalsIn(block) !== Number(general)))
    return fail('only some of its alternatives have a general: mark one in each, or in none');
  const blocks = read.value.map((block) => block.toSorted((a, b) => Number(b.general) - Number(a.general)));
  return ok([{ count, general, options, uniform: false, blocks }]);
}
