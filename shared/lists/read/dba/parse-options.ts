import { ok, type Result } from '../../../base/result';
import { oneOf, textOf } from '../../../troops/tokens/token';
import { bothOf, type Condition } from '../../model/condition';
import { dbaType, makeDbaElement, type DbaOption } from '../../model/dba-list';
import type { UnreadLine } from '../../model/list';
import { cutAt, isOr, spanOf, trimmed } from '../line-tokens';
import type { Era } from '../parse-dates';
import { flatten, isBlock, type Item } from './items';
import { codesAt, traitsIn } from './parse-code';
import { conditionOf, opensProviso, takeProvisos } from './parse-proviso';
import { isGeneral, notAType, readWords, wholeCodes, type Part } from './parse-words';

/** A question about troops that were read all the same. */
export type Doubt = Required<Pick<UnreadLine, 'reason' | 'span' | 'suggestions'>>;

/** What the reading of one count's troops finds on its way. */
export interface Context {
  era: Era;
  doubts: Doubt[];
  general: boolean;
  /** How many options had "all" before them. */
  alls: number;
}

const isIdle = oneOf('either');
/** Books use these for men of any type, as in "crossbowmen or archers (Ps)". */
const DESCRIBES = /men$/i;
const EVERYDAY_NAME = /(?:men|cavalry|camels?|auxiliar\w+)$/i;
const OTHER_TYPES: Record<string, string[]> = {
  Cv: ['Cv', 'LH', 'Kn'],
  Kn: ['Kn', 'Bd'],
  Cm: ['Cm', 'LCm'],
  Sp: ['Sp', 'Ax'],
  Bw: ['Bw', 'Ps'],
};
const altersType = oneOf('light heavy mounted dismounted foot horse skirmishing and with');

const makeOptions = ({ options }: Part): string => options.map(makeDbaElement).join(' or ');
const sharesType = (a: Part, b: Part): boolean =>
  a.options.some((one) => b.options.some((other) => dbaType(one) === dbaType(other)));
const hasFigures = ({ options }: Part): boolean => options.some(({ figures }) => figures);

export const withCondition = (options: readonly DbaOption[], condition: Condition | undefined): DbaOption[] =>
  options.map((option) => (condition ? { ...option, condition: bothOf(condition, option.condition) } : option));

/** What the words and each bracket give. Beside a code, what cannot be read is only a question. */
function partsOf(words: readonly Item[], brackets: readonly Item[], context: Context): Result<Part[]> {
  const read = [readWords(words), ...brackets.map(({ inner = [] }) => readOptions(inner, context))];
  const parts: Part[] = [];
  for (const [at, part] of read.entries()) {
    const bracket = brackets[at - 1];
    if (part.ok) {
      // In "Mtd-4Bw (Cm)" the bracket says what they ride.
      const rides = parts.some(({ options }) => options[0]?.mounted) && makeOptions(part.value) === 'Cm';
      parts.push(rides ? { options: [], coded: false, name: '' } : part.value);
    } else if (!isBlock(bracket) && read.some((other) => other.ok && other.value.coded)) {
      const doubted = bracket?.inner ?? words;
      const suggestions = [{ label: 'It is only part of their name', text: `“${textOf(doubted)}”` }];
      context.doubts.push({ reason: part.reason, span: spanOf(doubted), suggestions });
      parts.push({ options: [], coded: false, name: textOf(doubted) });
    } else return part;
  }
  return ok(parts);
}

/** A code outranks a name. Two of one rank that disagree are a question. */
function bestOf(typed: readonly Part[], items: readonly Item[], context: Context): Part | undefined {
  const rivals = typed.some(({ coded }) => coded) ? typed.filter(({ coded }) => coded) : typed;
  const best = rivals.findLast(hasFigures) ?? rivals.at(-1);
  const clashes = (part: Part): boolean =>
    part !== best &&
    (part.coded || !DESCRIBES.test(part.name)) &&
    (!sharesType(part, best as Part) || hasFigures(part));
  if (rivals.some(clashes)) {
    const general = flatten(items).some(isGeneral) ? ' (Gen)' : '';
    const readings = [...rivals.map(makeOptions), rivals.map(makeOptions).join(' or ')];
    const suggestions = readings.map((text) => ({ label: `They are ${text}`, text: text + general }));
    context.doubts.push({
      reason: 'it gives more than one type: choose which they are',
      span: spanOf(items),
      suggestions,
    });
  }
  return best;
}

/** One alternative: "spearmen (Sp)", "(Cv or Kn)", "4Sp (hoplites)", "(from 350BC) LH" or a bare code. */
function readAlternative(items: readonly Item[], context: Context): Result<Part> {
  const { rest, provisos } = takeProvisos(items);
  const condition = conditionOf(provisos, context.era);
  if (!condition.ok) return condition;
  const own = rest.filter((item, at) => !isGeneral(item, at, rest));
  context.general ||= own.length < rest.length;
  const words = trimmed(own.filter((item) => !item.inner && !isIdle(item)));
  const alike =
    words[0]?.word === 'all' &&
    (codesAt(words, 1) ?? (words.length < own.length || /^all(?: alike| the same)?$/i.test(textOf(words))));
  if (alike) context.alls += words.splice(0, 1).length;
  const parts = partsOf(
    words,
    own.filter((item) => item.inner && !traitsIn(item)),
    context,
  );
  if (!parts.ok) return parts;

  const typed = parts.value.filter(({ options }) => options.length > 0);
  const best = bestOf(typed, rest, context);
  const naming = parts.value.filter((part) => part.name && (part !== best || part.coded));
  const name = naming.map((part) => part.name).join(' ');
  if (!best) return ok({ options: [], coded: false, name, condition: condition.value });
  const { pace } = typed.find((part) => part !== best && sharesType(part, best))?.options[0] ?? {};
  const named = best.options.map((option): DbaOption => {
    const full = [name, option.name].filter(Boolean).join(' ');
    const element: DbaOption = Object.assign(pace ? { pace } : {}, option, full ? { name: full } : {});
    for (const item of own) Object.assign(element, traitsIn(item));
    return element;
  });
  const [outer] = parts.value;
  const label = best !== outer && outer?.name ? outer : undefined;
  return ok({
    options: withCondition(named, condition.value),
    coded: best.coded,
    name: best.coded ? '' : best.name,
    label,
  });
}

/** The "or" of "LH if Steppe or Dry" is within the proviso. */
function alternativesOf(items: readonly Item[]): Item[][] {
  let inProviso = false;
  return cutAt(items, (item, at) => {
    inProviso = !item.inner && (inProviso || opensProviso(items, at));
    const cuts = isOr(item) || (item.word === '/' && !!items[at - 1]?.inner);
    if (
      !cuts ||
      (inProviso && !items.slice(at + 1).some((next, after) => next.inner ?? codesAt(items, at + 1 + after)))
    )
      return false;
    inProviso = false;
    return true;
  });
}

/** Whether the words before an "or" are part of the next alternative's name, as in "Huns or Moors (2LH)". */
function isNameOf(part: Part, next: Part, items: Item[], context: Context): boolean {
  if (!next.label || part.coded || items.some(({ inner }) => inner && part.options.length > 0)) return false;
  if (part.options.length === 0) return true;
  if (part.options.some(({ condition }) => condition)) return false;
  // "Cavalry or Light Horse (2LH)" is written in the names of types.
  if (sharesType(next.label, next) || /\d/.test(next.label.name)) return false;
  if (sharesType(part, next) || DESCRIBES.test(part.name)) return true;
  const suggestions = [
    { label: `“${part.name}” are ${makeOptions(part)}`, text: `${textOf(items)} (${makeOptions(part)})` },
    { label: `“${part.name}” are ${makeOptions(next)}`, text: textOf(items).replace(part.name, '“$&”') },
  ];
  context.doubts.push({
    reason: `“${part.name}” may be a type of its own, or a name for the ${makeOptions(next)}: choose which`,
    span: spanOf(items),
    suggestions,
  });
  return true;
}

/** "Roman Blades" are Blades. "Numidian cavalry" and "mounted bows" may be of another type, so they are a question. */
function byLastWords(items: readonly Item[], context: Context): Result<Part> | undefined {
  const words = trimmed(takeProvisos(items).rest.filter((item, at, all) => !item.inner && !isGeneral(item, at, all)));
  const start = words.findIndex((_, at) => codesAt(words, at)?.end === words.length);
  if (start < 1) return undefined;
  const type: Item = { ...spanOf(words), kind: 'sign', word: '()', text: '', gap: 1, inner: words.slice(start) };
  const read = readAlternative([...items, type], context);
  const name = textOf(words);
  const altered = words.slice(0, start).some((word, at) => altersType(word) || codesAt(words, at));
  if (read.ok && (altered || EVERYDAY_NAME.test(name))) {
    const own = makeOptions(read.value);
    const readings = /^mounted /i.test(name) ? [`Mtd-${own}`, 'LH', 'Cv'] : (OTHER_TYPES[own] ?? [own]);
    const suggestions = readings.map((code) => ({ label: `They are ${code}`, text: `${name} (${code})` }));
    context.doubts.push({
      reason: `“${name}” does not say which type they are: choose one`,
      span: spanOf(words),
      suggestions,
    });
  }
  return read.ok ? ok({ ...read.value, label: undefined }) : read;
}

/** Only where they are `counted` can words that end in the name of a type be troops. */
export function readOptions(items: readonly Item[], context: Context, counted = false): Result<Part> {
  const bare = wholeCodes(items);
  if (bare) return ok(bare);
  const parts: Part[] = [];
  let untyped: Item[] | undefined;
  for (const alternative of alternativesOf(items).reverse()) {
    const read = readAlternative(alternative, context);
    if (!read.ok) return read;
    const [part, next] = [read.value, parts[0]];
    if (next && part.name && isNameOf(part, next, alternative, context))
      next.options = withCondition(next.options, part.condition).map((option) => ({
        ...option,
        name: `${part.name} or ${option.name}`,
      }));
    else {
      const typed = (counted && part.options.length === 0 && byLastWords(alternative, context)) || read;
      if (!typed.ok || typed.value.condition) return notAType(alternative);
      parts.unshift(typed.value);
      if (typed.value.options.length === 0) untyped = alternative;
    }
  }
  const options = parts.flatMap((part) => part.options);
  if (untyped && options.length > 0) return notAType(untyped);
  const coded = parts.some((part) => part.coded);
  return ok({ options, coded, name: coded ? '' : parts.map(({ name }) => name).join(' or ') });
}
