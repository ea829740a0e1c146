import { fail, ok, type Result } from '../../../base/result';
import { isKind, oneOf, textOf } from '../../../troops/tokens/token';
import type { Condition } from '../../model/condition';
import { DBA_CODES, type DbaOption } from '../../model/dba-list';
import { isFigure, nameOf, wordsOf } from '../line-tokens';
import type { Item } from './items';
import { codesAt, traitsOf } from './parse-code';

/** Some words, or a bracket: the types that they give, if any, and what is left as a name. */
export interface Part {
  options: DbaOption[];
  coded: boolean;
  name: string;
  /** The words before the bracket that gave the type. */
  label?: Part;
  /** Of words with no type, as in "(from 350 BC) Huns or Moors (LH)". */
  condition?: Condition;
}

const isRole = isKind('role');
/** As in "4 horse chariots". */
const MOST_MEASURED = 4;
const isMeasure = oneOf('horse horsed man wheel wheeled handed');
const isHedge = oneOf('may can optional optionally one two three four five six');
const isNameSign = oneOf(`, ; : . - / & ' ’ ‘ " “ ”`);

export const isGeneral = (item: Item, at: number, items: readonly Item[]): boolean =>
  isRole(item)
    ? !item.mentioned && (item.plain || item.role === 'cinc')
    : item.text === '(G)' ||
      (/^gen(?:eral(?:['’]s)?)?$/.test(item.word) && !/^lev[yi]/.test(items[at + 1]?.word ?? ''));

/** A word that says something about the troops, and so cannot pass as part of their name. */
function isTelling(item: Item, at: number, items: readonly Item[]): boolean {
  const next = items[at + 1];
  if (isHedge(item) && item.text === item.word) return next?.word !== '-' && !isMeasure(next);
  if (item.kind === 'word') return Object.hasOwn(DBA_CODES, item.text) && !(item.text === 'El' && next);
  if (item.kind === 'number') return isFigure(item, at, items) && !(item.value <= MOST_MEASURED && isMeasure(next));
  if (item.kind === 'sign') return !isNameSign(item);
  if (item.kind === 'verb') return !item.near;
  if (item.kind === 'role') return !item.short && !item.mentioned;
  return !(item.word === 'extra' && next?.word === 'heavy');
}

export function wholeCodes(words: readonly Item[]): Part | undefined {
  const { elements: options = [], coded = false, end } = codesAt(words, 0) ?? {};
  return end === words.length ? { options, coded, name: coded ? '' : textOf(words) } : undefined;
}

export function readWords(words: readonly Item[]): Result<Part> {
  const whole = wholeCodes(words);
  if (whole) return ok(whole);
  // "Hoplites 4Sp" and "4Sp - hoplites". In running words, "art" and "El Cid" are no codes.
  const start = words.findIndex(
    (word, at) => (isTelling(word, at, words) || traitsOf(word)) && codesAt(words, at)?.coded,
  );
  const codes = start < 0 ? undefined : codesAt(words, start);
  const name = codes ? words.toSpliced(start, codes.end - start) : words;
  const odd = name.find(isTelling);
  if (odd && (codes || odd.kind !== 'number'))
    return fail(`“${odd.text}” is not understood in “${textOf(words)}”: correct it, or take it out`);
  return odd ? notAType(words) : ok({ options: codes?.elements ?? [], coded: !!codes, name: nameOf(name) });
}

export const notAType = (items: readonly Item[]): Result<never> =>
  fail(
    wordsOf(items)
      ? `“${wordsOf(items)}” is not a DBA troop type, such as 4Sp or 3Kn`
      : 'it names no troop type: add one, such as 4Sp or 3Kn',
  );
