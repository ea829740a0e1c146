import { fail, ok, type Result } from '../result';
import { completeClass, type WrittenClass } from '../troops/parse-class';
import { CLASSIC, rearReduction, tablePrice } from '../troops/price';
import { canBeChariots, makeClass, type Drill, type Troop, type WorksFeature } from '../troops/troop';
import type { Limit } from './limit';
import type { Choice, Choices, Part } from './list';
import { AMOUNTS_PATTERN, parseAmounts } from './parse-limit';
import type { WrittenPrice } from './parse-price';
import { tidy } from './text';

/** The stretch of a line that holds its classes, with its prices, brackets and limit blanked out. */
export interface ChoiceText {
  text: string;
  classes: WrittenClass[];
  prices: WrittenPrice[];
  /** The words between the line's name and its first class. */
  lead: string;
  /** The line's name, which may tell of chariots, a camp or a gateway. */
  name: string;
  /** Set where the brackets say "DBE". */
  doubleBased?: string;
}

export interface ReadChoices extends Choices {
  /** Words that add something which the app cannot check. */
  remarks: string[];
}

const DOUBLE_BASED =
  /\(?\b(?:(?:optional(?:ly)?|compulsor(?:il)?y|(?:may|can|must) be)\s+)?(?:double[- ]?base[ds]?|DBEs?)\b(?:[ ,]+(?:optional|compulsory))?\)?|\(?\b(?:behind|in front|optional(?:ly)?|compulsory)\b\)?/gi;
const IF_GENERAL = /\bif\s+(?:an?\s+)?(?:(?:c-?in-?c|sub|ally|generals?|or|not)\b[ -]*)+|\botherwise\b/gi;
const PART = String.raw`(?:the\s+)?(?:rest|remainder)|${AMOUNTS_PATTERN}`;
const LEADING_PART = new RegExp(String.raw`^(${PART})(?=\s|,|$)(?!-| ?horse)`, 'iu');
export const TRAILING_PART = new RegExp(
  String.raw`(?:^|\s)(?:all|(?:up to |at least )?(?:half|\d+\/\d+|[½⅓⅔¼¾]))$`,
  'i',
);

function worksFeature({ type }: Troop, words: string): WorksFeature | undefined {
  if (type === 'TF') return /\b(?:camp|baggage|BUA|built-up)/i.test(words) ? 'camp' : undefined;
  if (type !== 'PF') return undefined;
  const [gate, tower] = [/\bgate/i.test(words), /tower/i.test(words)];
  return gate && tower ? 'gateTower' : gate ? 'gateway' : tower ? 'tower' : undefined;
}

function describedTroop(troop: Troop, name: string, label: string): Troop {
  const chariots =
    /chariot/i.test(label) || (/chariot/i.test(name) && !/\b(?:on horse|horsemen|cavalry|riding)/i.test(label));
  const works = worksFeature(troop, label) ?? worksFeature(troop, name);
  return { ...troop, ...(chariots && canBeChariots(troop.type) && { chariots }), ...(works && { works }) };
}

/** One price on `Bw (X/O)` may be the front's or the pair's; the table tells which. */
function pricePair(choice: Choice, rear: Troop, price: WrittenPrice | undefined): Result<Choice> {
  if (!price || price.rearAp !== undefined) return ok({ ...choice, rear: { troop: rear, printed: price?.rearAp } });
  const [front, back] = [tablePrice(choice.troop, CLASSIC), tablePrice(rear, CLASSIC)];
  if (price.ap === front) return ok({ ...choice, rear: { troop: rear } });
  if (front !== undefined && back !== undefined && price.ap === front + back + rearReduction(rear, CLASSIC)) {
    return ok({ ...choice, printed: { ap: front }, rear: { troop: rear } });
  }
  return fail('one price on a double base could be the front’s or the pair’s: give both, as in “@ 7+3AP”');
}

function readChoice(source: ChoiceText, index: number, label: string, drill: Drill | undefined): Result<Choice> {
  const written = source.classes[index] as WrittenClass;
  const troop = completeClass(written.troop, drill);
  if (!troop.ok) return troop;
  const end = source.classes[index + 1]?.from ?? Infinity;
  const prices = source.prices.filter(({ from }) => (index === 0 || from >= written.to) && from < end);
  const forGeneral = prices.filter(({ to }) => /^ *if\s+(?!not)\D*?(?:general|c-?in-?c)/i.test(source.text.slice(to)));
  const [price, second] = prices.filter((candidate) => !forGeneral.includes(candidate));
  if (second) return fail(`${makeClass(troop.value)} has two prices`);

  const choice: Choice = { troop: describedTroop(troop.value, source.name, label), ...(label && { label }) };
  if (price?.extra) choice.extra = price.ap;
  else if (price) choice.printed = { ap: price.ap };
  if (forGeneral[0]) choice.printedIfGeneral = forGeneral[0].ap;
  if (written.rearGrade) return pricePair(choice, { ...troop.value, grade: written.rearGrade }, price);
  if (price?.rearAp !== undefined) return ok({ ...choice, rear: { troop: choice.troop, printed: price.rearAp } });
  return ok(choice);
}

/** What the words in front of a class say of it. */
interface Lead {
  /** Words that trail the class before. */
  trailing: string;
  joint?: string;
  part?: string;
  label: string;
  doubleBased?: string;
}

function readLead(words: string, first: boolean): Lead {
  const doubleBased = words.match(DOUBLE_BASED)?.join(' ');
  const text = words.replace(DOUBLE_BASED, ' ').replace(IF_GENERAL, ' ').replace(/\s+/g, ' ');
  const joint = first
    ? null
    : (/(?:[,;] ?)*\bor\b/i.exec(text) ?? /[,;]+ ?(?:and\b|with\b)?|\band\b|\bwith\b|[/+&]/i.exec(text));
  const own = tidy(joint ? text.slice(joint.index + joint[0].length) : text);
  const part = LEADING_PART.exec(own)?.[1];
  return {
    trailing: joint ? tidy(text.slice(0, joint.index)) : '',
    joint: joint ? tidy(joint[0]).toLowerCase() || ',' : undefined,
    part: part?.toLowerCase(),
    label: tidy(own.slice(part?.length ?? 0)),
    doubleBased,
  };
}

const isOptional = (doubleBased: string): boolean => /optional|may be|can be/i.test(doubleBased);
const isHalf = (part: string | undefined): boolean => ['half', '1/2', '½'].includes(part ?? '');

interface Item {
  choice: Choice;
  lead: Lead;
}

/** Folds each rear rank into the choice in front of it. `marked` is a "DBE" that stands apart from any one class. */
function pairUp(items: Item[], marked: string | undefined): Item[] {
  const paired: Item[] = [];
  items.forEach(({ choice, lead }, index) => {
    const front = paired.at(-1);
    const halves = isHalf(lead.part) && isHalf(front?.lead.part);
    const inLine = lead.joint !== 'or' && (!lead.part || halves);
    const words = inLine ? (lead.doubleBased ?? marked) : undefined;
    if (front && !front.choice.rear && words !== undefined) {
      const optional = isOptional(`${words} ${marked}`);
      front.choice = { ...front.choice, rear: { troop: choice.troop, printed: choice.printed?.ap, optional } };
      if (halves) front.lead = { ...front.lead, part: undefined };
      return;
    }
    // "Kn (I) DBE or Cv (O)": the words belong to the class before them, which is backed by its like.
    if (front && index > 0 && lead.doubleBased) front.choice = doubled(front.choice, lead.doubleBased);
    paired.push({ choice, lead });
  });
  const last = paired.at(-1);
  if (last && marked) last.choice = doubled(last.choice, marked);
  return paired;
}

const doubled = (choice: Choice, words: string): Choice => ({
  ...choice,
  rear: { troop: choice.troop, ...choice.rear, optional: choice.rear?.optional === true || isOptional(words) },
});

function readParts(items: Item[]): Result<Pick<Choices, 'uniform' | 'parts'>> {
  const uniform = items.length > 1 && items[0]?.lead.part === 'all';
  const parts: { choices: number[]; limit?: Limit }[] = [];
  for (const [index, { lead, choice }] of items.entries()) {
    if (uniform && (lead.part ?? 'all') !== 'all')
      return fail('“all … or” cannot be mixed with proportions on one line');
    if (index > 0 && lead.joint !== 'or' && !lead.part) {
      return fail(`${makeClass(choice.troop)} needs “or”, a proportion or “double-based with” in front of it`);
    }
    if (uniform || (items.length === 1 && lead.part === 'all')) continue;
    const limit = lead.part && !/rest|remainder/.test(lead.part) ? parseAmounts(lead.part) : undefined;
    if (limit?.ok === false) return limit;
    if (lead.part) parts.push({ choices: [index], limit: limit?.value });
    else parts.at(-1)?.choices.push(index);
  }
  if (parts.length === 1 && parts[0]?.choices.length === items.length) {
    return fail('a proportion needs the other troops too, as in “up to 1/3 A, rest B”');
  }
  return ok({ uniform, parts: parts.filter((part): part is Part => part.limit !== undefined) });
}

/** Reads "A or B", "all A or all B", "up to 1/3 A, rest B" and "A, double-based with B". */
export function parseChoices(source: ChoiceText): Result<ReadChoices> {
  const { text, classes } = source;
  const items: Item[] = [];
  for (const [index, { from }] of classes.entries()) {
    const lead = readLead(index === 0 ? source.lead : text.slice(classes[index - 1]?.to, from), index === 0);
    const choice = readChoice(source, index, lead.label, items.at(-1)?.choice.troop.drill);
    if (!choice.ok) return choice;
    items.push({ choice: choice.value, lead });
  }
  const tail = readLead(text.slice(classes.at(-1)?.to), true);
  const remarks = [...items.map(({ lead }) => lead.trailing), tidy(`${tail.part ?? ''} ${tail.label}`)].filter(Boolean);
  const numbered = remarks.find((remark) => /\d/.test(remark.replace(/\(.*\)/, '')));
  if (numbered) return fail(`“${numbered}” is not understood`);

  const marked = [items[0]?.lead.doubleBased, tail.doubleBased, source.doubleBased].filter(Boolean).join(' ');
  const paired = pairUp(
    items,
    /double|DBE|behind/i.test(marked) || items.some(({ lead }) => lead.doubleBased) ? marked || undefined : undefined,
  );
  const parts = readParts(paired);
  return parts.ok ? ok({ ...parts.value, choices: paired.map(({ choice }) => choice), remarks }) : parts;
}
