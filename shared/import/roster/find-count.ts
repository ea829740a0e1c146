import { MAX_COUNT } from '../../army/army';
import { sum, unique } from '../../base/arrays';
import type { ElementKind } from '../../troops/element';
import { CLASSIC, EVERY_EDITION, priceKind } from '../../troops/price';

import { oneOf } from '../../troops/tokens/token';
import { countChoice, pairsChoice, Question } from './answers';
import type { Stated } from './draft';
import type { Order } from './habits';
import { hasKey, isCount, isFigure, isRole, isSign, isWord, type Figure, type Term, type Terms } from './terms';
import { statedOfRow } from './totals';
import type { Count, Row } from './written-troops';

/** Beside a likelier count, a figure past this is a total. */
const MOST_IN_A_ROW = 48;
/** A lone figure that would make a row cost more AP than this may be its total. */
const DEAREST_ROW = 200;
const MOST_GENERALS = 8;
const isBatch = oneOf('dozen double triple lots ranks rows files columns blocks groups sets packs');
const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Whether any figure is the price of one, or of all, of any of the kinds, in any edition. */
export const isPriced = (kinds: readonly ElementKind[], count: number, figures: readonly Stated[]): boolean =>
  figures.some(({ value, measures }) =>
    kinds.some((kind) =>
      EVERY_EDITION.some((table) => {
        const { ap } = priceKind(kind, 'normal', table);
        return (measures.includes('each') && value === ap) || (measures.includes('ap') && value === ap * count);
      }),
    ),
  );

type Candidate = Count & { figure: Figure; order: Order };

function candidatesIn(terms: Terms, classAt: number, kinds: readonly ElementKind[]): Candidate[] {
  const after = terms.slice(classAt).filter(isCount);
  const all = terms.flatMap((figure, at): Candidate[] => {
    if (!isCount(figure) || !Number.isInteger(figure.value)) return [];
    const [before, place] = [terms[at - 1], after.indexOf(figure)];
    if (at > classAt && ((before?.kind === 'logic' && !before.key) || (place > 1 && !figure.signed))) return [];
    const order = at > classAt ? (place ? 'second' : 'first') : terms.slice(0, at).every(isSign) ? 'leading' : 'named';
    // A general's figures are his price, or his number as in "Sub 2" and "Ramesses 2".
    const isHisOwn = (): boolean =>
      at > classAt
        ? figure.value > MOST_GENERALS || isPriced(kinds, 1, statedOfRow(figure))
        : figure.value < 4 &&
          (isRole(before) ? before.role !== 'cinc' : isWord(before) && before?.text !== before?.word);
    return kinds[0]?.role && !figure.signed && isHisOwn()
      ? []
      : [{ figure, order, value: figure.value, rear: figure.rear }];
  });
  const one = kinds[0]?.role && !all.some(({ figure }) => figure.signed) && all.find(({ value }) => value === 1);
  return one ? [one] : all;
}

/** How well the other figures bear a count out: a price from the table best, and then a sum that works. */
function support(count: Figure, figures: readonly Figure[], kinds: readonly ElementKind[]): number {
  const others = figures.filter((figure) => figure !== count);
  const amount = ({ value, rear = 0 }: Figure): number => value + rear;
  const works = (each: Figure, total: Figure): boolean =>
    each !== total && amount(each) * count.value === amount(total);
  return sum(others, (figure) => {
    // A lone "x2" is likelier to double a count than to price it.
    if (others.length === 1 && figure.word.startsWith('x')) return 0;
    const isSize = (kind: ElementKind): boolean =>
      amount(figure) * 2 === count.value * priceKind(kind, 'normal', CLASSIC).equivalents;
    if (isPriced(kinds, count.value, statedOfRow(figure))) return 2;
    if (figure.from > count.from && !figure.signed && kinds.some(isSize)) return 2;
    return Number(others.some((other) => works(figure, other) || works(other, figure)));
  });
}

/** The figures that could be the count: one, unless nothing tells them apart. */
function likeliest(row: Row, terms: Terms, classAt: number, kinds: readonly ElementKind[]): Candidate[] {
  const all = candidatesIn(terms, classAt, kinds);
  if (all.length < 2) return all;
  const figures = terms.filter((term, at): term is Figure => isFigure(term) && (at > classAt || !isCount(term)));
  const scores = all.map(({ figure }) => support(figure, figures, kinds));
  const top = Math.max(...scores);
  const best = all.filter(({ value }, at) => scores[at] === top && (at === 0 || value <= MOST_IN_A_ROW || top > 0));
  const [first, second] = best;
  if (!first || best.every(({ value }) => value === first.value)) return best.slice(0, 1);
  if (first.order === 'leading' && second?.order === 'named') return best;
  const signed = best.filter(({ figure }) => figure.signed);
  if (signed.length > 0)
    return signed.length === 1 && (first === signed[0] || first.order !== 'leading') ? signed : best;
  // Number, price and total is the order of an entry form.
  const { habits } = row;
  const ofForm = habits && first.order === 'first' && figures.length > 2 && top > 0 ? first : undefined;
  const usual = best.find(({ order }) => order === habits?.order) ?? ofForm;
  return usual ? [usual] : best;
}

/** "Spearmen Irr Sp(O) 24" may be 24 elements, or 6 that cost 24 AP. This gives the 6, where the roster leaves it open. */
function countsIfTotal(row: Row, { value }: Figure, kinds: readonly ElementKind[]): number[] {
  // Works cost what their name says, as a "Camp ditch" does.
  const works = kinds.filter(({ troop }) => troop.works);
  const prices = (works.length > 0 ? works : kinds).flatMap((kind) =>
    EVERY_EDITION.map((table) => priceKind(kind, 'normal', table).ap / 2),
  );
  const price = prices.find((ap) => ap > 0 && value % ap === 0) ?? 0;
  row.signs.divisor = price;
  if (price <= 1) return [];
  if (value * price > DEAREST_ROW || row.habits?.loneTotals) return [value / price];
  if (!row.habits?.countsLast) row.assumed.push(`${value} was taken as the number of elements, and not their AP`);
  return [];
}

/** Takes the count from among the figures round the class. */
export function takeCount(row: Row, kinds: ElementKind[]): (Count & { order?: Order }) | undefined {
  const terms = row.terms.filter((term) => term === row.classes[0] || row.isFree(term));
  const classAt = terms.indexOf(row.classes[0] as Term);
  const found = likeliest(row, terms, classAt, kinds);
  const values = found.map(({ value }) => value);
  // "2 units of 4" and "4 Irr Ps(O) x2" are 8.
  if (found[0]?.order === 'leading' && (found[1]?.order === 'named' || found[1]?.figure.signed))
    values.push(values.reduce((a, b) => a * b));
  const lone = found[0]?.order === 'first' && terms.filter(isFigure).length === 1 ? found[0].figure : undefined;
  const total = lone && !lone.signed && !lone.key && !lone.rear ? countsIfTotal(row, lone, kinds) : [];
  const reason =
    total.length > 0
      ? `${lone?.text} could be the number of elements, or their cost in AP: choose how many there are`
      : 'more than one of its figures could be the number of elements: choose how many there are';
  const value =
    [...values, ...total].length > 1 ? row.ask(reason, unique([...values, ...total]), countChoice) : values[0];
  const chosen = found.find((each) => each.value === value);
  row.take((chosen ? [chosen] : found).map(({ figure }) => figure));

  const isPrice = (figure: Figure): boolean => isPriced(kinds, value ?? 1, statedOfRow(figure));
  const ranged = chosen
    ? chosen.order === 'first' && terms[0]?.key === 'limit' && isPrice(chosen.figure)
    : hasKey(terms, 'limit');
  if (ranged && !kinds[0]?.role)
    throw new Question('it gives a range, as a list does: write the number of elements that you took');
  const after = row.left(terms.slice(classAt));
  const countsOthers = (term: Term, at: number): boolean => {
    const [before, next] = [after[at - 1], after[at + 1]];
    return (
      isCount(term) &&
      (before?.key === 'joiner' ||
        (isWord(next) && !next?.key && before?.kind !== 'logic' && !(isPrice(term) && (row.habits?.priced ?? true))))
    );
  };
  if (after.some(countsOthers))
    throw new Question(
      'it has a number with no class: give those troops a class, such as Reg Kn(O), or take the number out',
    );
  const [batch, next] = chosen ? terms.slice(terms.indexOf(chosen.figure) + 1) : [];
  if (chosen && batch && isBatch(batch) && next?.word !== '-' && found.length === 1)
    row.ask(
      `“${chosen.figure.text} ${batch.text}” may not be a number of elements: write how many elements there are`,
      [chosen.value],
      countChoice,
    );
  if (value !== undefined) return chosen ?? { value };
  const spelt = classAt === 1 ? NUMBER_WORDS.indexOf(terms[0]?.word ?? '') + 1 : 0;
  return spelt && row.take(terms.slice(0, 1)) ? { value: spelt } : undefined;
}

/** Takes the prices and totals. A bare number that goes on from words, as in "after 380", is none. */
export function takeFigures(row: Row): Stated[] {
  return row.terms.flatMap((term, at) => {
    if (!isFigure(term) || !row.isFree(term)) return [];
    const before = row.terms[at - 1];
    const worded = !before?.key && (before?.kind === 'logic' || (isWord(before) && term.value > 199));
    const figures = term.key || (at > row.classAt && !worded && term.value <= MAX_COUNT) ? statedOfRow(term) : [];
    if (figures.length > 0) row.take([term]);
    return figures;
  });
}

/** "4 Reg Bw(X/O)" may be 4 double bases or 4 elements. Only "4+4", "4 DBEs", an odd number or a price tells. */
export function countPairs(row: Row, { value, rear }: Count, kind: ElementKind, figures: Stated[]): number {
  if ((rear ?? value) !== value)
    throw new Question(`${value}+${rear} is not a number of double bases: the two ranks must be equal, as in 4+4`);
  if (rear !== undefined || value % 2 === 1) return value;
  const named = row.terms.find(
    (term, at, all): term is Figure =>
      isCount(term) && all[at + 1]?.key === 'doubled' && !all[at + 1]?.word.endsWith('ed'),
  );
  const totals = figures.map((figure) => ({ ...figure, measures: figure.measures.filter((each) => each === 'ap') }));
  const possible = [value, value / 2];
  return (
    possible.find((pairs) => named?.value === pairs || isPriced([kind], pairs, totals)) ??
    row.ask(`${value} may count double bases or elements: choose which`, possible, pairsChoice)
  );
}
