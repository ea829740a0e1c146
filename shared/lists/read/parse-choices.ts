import { only } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { completeClass } from '../../troops/parse-class';
import { CLASSIC, rearReduction, tablePrice } from '../../troops/price';
import { parseType } from '../../troops/tokens/match-class';
import { oneOf, textOf, type Token } from '../../troops/tokens/token';
import { DRILLS, GRADES, makeClass, type Drill, type Troop } from '../../troops/troop';
import { bothOf } from '../model/condition';
import type { Limit } from '../model/limit';
import type { Choice, Choices, Part } from '../model/list';
import { describedTroop, describes } from './describe-troop';
import { foldDoubleBases, type Item } from './double-bases';
import { isClass, isFigure, isOr, isPrice, merged, wordsOf } from './line-tokens';
import { parseGap, type Gap } from './parse-gap';
import type { Payer, PriceToken } from './parse-prices';
import type { Proviso } from './parse-provisos';

export interface ReadChoices extends Choices {
  /** Words that add something which the app cannot check. */
  remarks: string[];
  /** Those that were not any one alternative's. */
  provisos: Proviso[];
}

const MAX_CLASSES = 12;
const isDrill = oneOf('reg irr');

/** Figures, shares or pieces of a class among the loose words mean that the line says more than was read. */
const isStray = (token: Token, at: number, words: readonly Token[]): boolean =>
  isFigure(token, at, words) ||
  isDrill(token) ||
  ['up to', 'at least', 'as above'].includes(token.word) ||
  (token.kind === 'verb' && !token.near) ||
  (isOr(token) && (at === 0 || at === words.length - 1)) ||
  (token.text.length < 4 && /^\p{Lu}/u.test(token.text) && parseType(token.word) !== undefined && words.length === 1) ||
  (token.text.length === 1 && token.kind === 'word' && words[at - 1]?.word === '(');

/** Adds the second class of "Irr Ax (O) or (S)", which gives its grade alone. */
function withBareGrades(written: readonly Token[]): Token[] {
  const tokens: Token[] = [];
  for (const token of written) {
    // "Reg or Irr Bd (O)".
    const drill =
      isClass(token) && isOr(tokens.at(-1)) && DRILLS.find((known) => known.toLowerCase() === tokens.at(-2)?.word);
    if (drill)
      tokens.splice(-2, 1, { ...token, from: (tokens.at(-2) as Token).from, troop: { ...token.troop, drill } });
    tokens.push(token);
    const [joint, open, letter] = tokens.slice(-4);
    const grade = GRADES.find((known) => known.toLowerCase() === letter?.word);
    const before = token.word === ')' && open?.word === '(' && grade ? tokens.findLast(isClass) : undefined;
    if (before && (isOr(joint) || joint?.word === 'all' || joint?.word === 'rest' || joint?.word === ','))
      tokens.push({ ...merged(tokens.splice(-3), ''), kind: 'class', troop: { ...before.troop, grade } });
  }
  return tokens;
}

/** One price on `Bw (X/O)` may be the front's or the pair's; the table tells which. */
function pricePair(choice: Choice, rear: Troop, ap: number | undefined, rearAp: number | undefined): Result<Choice> {
  if (ap === undefined || rearAp !== undefined) return ok({ ...choice, rear: { troop: rear, printed: rearAp } });
  const [front, back] = [tablePrice(choice.troop, CLASSIC), tablePrice(rear, CLASSIC)];
  if (ap === front) return ok({ ...choice, rear: { troop: rear } });
  if (front !== undefined && back !== undefined && ap === front + back + rearReduction(rear, CLASSIC)) {
    return ok({ ...choice, printed: { ap: front }, rear: { troop: rear } });
  }
  return fail('one price on a double base could be the front’s or the pair’s: give both, as in “@ 7+3AP”');
}

/** The printed price may settle a drill that was left out. */
const drillPricedAt = (troop: Troop, prices: readonly PriceToken[]): Drill | undefined =>
  troop.drill ??
  only(
    DRILLS.filter((drill) => prices.some(({ ap, extra }) => !extra && ap === tablePrice({ ...troop, drill }, CLASSIC))),
  );

function priced(choice: Choice, { rearGrade }: Token<'class'>, prices: readonly PriceToken[]): Result<Choice> {
  const payers = prices.flatMap(({ payers: own = [] }) => (own.length > 0 ? own : ['anyone']));
  if (new Set(payers).size < payers.length)
    return fail(
      `${makeClass(choice.troop)} has two prices: keep one, or say whom each is for, as in “@ 35AP if general”`,
    );
  const paidBy = (payer: Payer): number | undefined => prices.find(({ payers: own }) => own?.includes(payer))?.ap;
  const price = prices.find(({ payers: own = [] }) => own.length === 0);
  if (price?.extra) choice.extra = price.ap;
  else if (price) choice.printed = { ap: price.ap };

  const general = paidBy('general');
  const printedFor = { cinc: paidBy('cinc') ?? general, sub: paidBy('sub') ?? general, ally: paidBy('ally') };
  if (Object.values(printedFor).some((ap) => ap !== undefined)) choice.printedFor = printedFor;
  if (choice.printedFor && prices.some(({ extra, payers: own }) => extra && own?.length))
    return fail('give a general’s whole price, as in “@ 35AP if general”');
  const rearAp = paidBy('rear') ?? price?.rearAp;
  if (rearGrade) return pricePair(choice, { ...choice.troop, grade: rearGrade }, price?.ap, rearAp);
  return ok(rearAp === undefined ? choice : { ...choice, rear: { troop: choice.troop, printed: rearAp } });
}

/** In "A, B or C" the comma is an "or". */
const isJoined = (items: Item[], index: number): boolean =>
  items.slice(index).find(({ lead }) => lead.joint !== ',' || lead.part)?.lead.joint === 'or';

function readParts(items: Item[]): Result<Pick<Choices, 'uniform' | 'parts'>> {
  const unmixed = items.some(({ lead }) => lead.part?.text === 'all');
  const parts: { choices: number[]; limit?: Limit }[] = [];
  for (const [index, { lead, choice }] of items.entries()) {
    const { part } = lead;
    if (unmixed && part && part.text !== 'all')
      return fail('“all … or” cannot be mixed with proportions on one line: use one or the other');
    const apportioned = part && (lead.joint ?? items[0]?.lead.part);
    if (index > 0 && !apportioned && !isJoined(items, index)) {
      return fail(`${makeClass(choice.troop)} needs “or”, a proportion or “double-based with” in front of it`);
    }
    if (unmixed) continue;
    if (part?.limit?.ok === false) return part.limit;
    if (part) parts.push({ choices: [index], limit: part.limit?.value });
    else parts.at(-1)?.choices.push(index);
  }
  if (parts.length === 1 && parts[0]?.choices.length === items.length) {
    return fail('a proportion needs the other troops too, as in “up to 1/3 A, rest B”');
  }
  return ok({
    uniform: unmixed && items.length > 1,
    parts: parts.filter((part): part is Part => part.limit !== undefined),
  });
}

/** A condition is the alternative's that it follows, or the next one's if it comes straight after an "or". */
function ownerOf({ at }: Proviso, tokens: readonly Token[]): number {
  const before = tokens.filter(({ from }) => from < at);
  const sinceClass = before.slice(before.findLastIndex(isClass) + 1);
  return at === Infinity ? -1 : before.filter(isClass).length - Number(!sinceClass.some(isOr));
}

/** Reads "A or B", "all A or all B", "up to 1/3 A, rest B" and "A, double-based with B". `name` may tell of chariots or a camp. */
export function parseChoices(
  written: readonly Token[],
  name: readonly Token[],
  provisos: readonly Proviso[],
  drill?: Drill,
): Result<ReadChoices> {
  const tokens = withBareGrades(written);
  const places = tokens.flatMap((token, at) => (isClass(token) ? at : []));
  if (places.length > MAX_CLASSES) return fail(`a line may have ${MAX_CLASSES} classes at most`);
  const stretches = [-1, ...places].map((at, index) => tokens.slice(at + 1, places[index]));
  const gaps = stretches.map((stretch, index) =>
    parseGap(
      stretch.filter((token) => !isPrice(token)),
      index === 0 ? 'first' : index === places.length ? 'last' : 'between',
    ),
  );
  const several = gaps.some(({ joint, part }) => joint === 'or' || part);
  const owners = provisos.map((proviso) => ('condition' in proviso && several ? ownerOf(proviso, tokens) : -1));

  const items: Item[] = [];
  const remarks: string[] = [];
  for (const [index, at] of places.entries()) {
    const token = tokens[at] as Token<'class'>;
    const [lead, after] = gaps.slice(index) as [Gap, Gap];
    const prices = tokens.slice(index === 0 ? 0 : at, places[index + 1]).filter(isPrice);
    const troop = completeClass(
      token.troop,
      items.at(-1)?.choice.troop.drill ?? drill ?? drillPricedAt(token.troop, prices),
    );
    if (!troop.ok) return troop;
    const [label, trailing] = [textOf(lead.label), textOf(after.trailing)];
    const described = trailing !== '' && describes(trailing, troop.value);
    if (trailing && !described) remarks.push(trailing);
    const condition = provisos.reduce<Choice['condition']>(
      (all, proviso, which) =>
        owners[which] === index && 'condition' in proviso ? bothOf(all, proviso.condition) : all,
      undefined,
    );
    const choice = priced(
      {
        troop: describedTroop(troop.value, wordsOf(name), `${label} ${described ? trailing : ''}`),
        ...(label && { label }),
        ...(condition && { condition }),
      },
      token,
      prices,
    );
    if (!choice.ok) return choice;
    items.push({
      choice: choice.value,
      lead,
      basing: after.basingBefore,
      twoPrices: !!choice.value.rear && !token.rearGrade,
    });
  }
  const folded = foldDoubleBases(
    items,
    name.map(({ word }) => word),
  );
  if (!folded.ok) return folded;
  const parts = readParts(folded.value);
  if (!parts.ok) return parts;
  for (const { trailing, label } of gaps) {
    const stray = [trailing, label].find((words) => words.some(isStray));
    if (stray) return fail(`“${textOf(stray)}” is not understood: correct it, or move it to a note`);
  }
  const choices = folded.value.map(({ choice }) => choice);
  const unowned = provisos.filter((_, which) => (owners[which] ?? -1) < 0);
  return ok({ choices, remarks, provisos: unowned, uniform: parts.value.uniform, parts: parts.value.parts });
}
