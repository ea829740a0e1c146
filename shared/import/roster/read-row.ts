import { MAX_COMMANDS, noCounts } from '../../army/army';
import { sum } from '../../base/arrays';
import { typeNamed } from '../../troops/tokens/match-class';
import { makeClass } from '../../troops/troop';
import { hasColumn, parseCount, type Column, type ColumnKind } from './columns';
import { doubt, type Measure, type Part, type Stated } from './draft';
import { ordinal, takeHeading } from './headings';
import { isOnlyRole, piecesOf } from './pieces';
import { hasKey, holdsClass, holdsElements, isClass, isCount, isFigure, isRole, isSign, nameIn } from './terms';
import { termsOf, type Terms } from './terms';
import { ANY_TOTAL, measuresNamed, saysArmy, stated } from './totals';
import type { Found, WrittenTroops } from './written-troops';

interface Cell extends Column {
  text: string;
  terms: Terms;
}

const NOTHING = new Set(['', '-', '--', '---', '–', '—', '.', 'n/a', 'n', 'no', 'false', 'none']);
const TICKS = new Set(['y', 'yes', 'x', '1', 'true', '✓', '✔']);
const FLAGS: Partial<Record<ColumnKind, string>> = {
  role: 'general',
  mounted: 'mounted',
  chariots: 'chariots',
  doubled: 'double-based',
};
const MEASURES: Partial<Record<ColumnKind, readonly Measure[]>> = {
  each: ['each'],
  ap: ['ap'],
  cost: ['each', 'ap'],
  equivalents: ['equivalents'],
  ee: ['equivalents', 'eachEquivalents'],
  total: ['ap', 'elements', 'equivalents'],
};

/** The cells of a row that say something. */
export const cellsOf = (columns: readonly Column[], texts: readonly string[]): Cell[] =>
  texts.flatMap((text, index) => {
    const { kind = 'unknown', title = '', command } = columns[index] ?? {};
    return NOTHING.has(text.toLowerCase()) ? [] : { kind, title, command, text, terms: termsOf(text) };
  });
const ofKind = (cells: readonly Cell[], ...kinds: ColumnKind[]): Cell[] =>
  cells.filter(({ kind }) => kinds.includes(kind));
const isTick = ({ text }: Cell): boolean => TICKS.has(text.toLowerCase());
const isWorded = ({ terms }: Cell): boolean => terms.some((term) => !isFigure(term) && !isSign(term));
const statedIn = ({ terms: [figure, more], command }: Cell, measures: readonly Measure[] = []): Stated[] =>
  isFigure(figure) && !more && measures.length > 0 && figure.key !== 'morale' ? stated(figure, measures, command) : [];

/** The class, put together if drill, type and grade have a column each, and the cell that it came from. */
function classOf(cells: readonly Cell[]): { text: string; cell: Cell } | undefined {
  const [drill, grade] = (['drill', 'grade'] as const).map((kind) => nameIn(ofKind(cells, kind)[0]?.terms ?? []));
  const candidates = [...ofKind(cells, 'class'), ...ofKind(cells, 'type', 'unknown'), ...ofKind(cells, 'name')];
  const whole = ({ text }: Cell): string => `${drill?.replace(/^fort.*/i, '')} ${text}${grade && `(${grade})`}`.trim();
  const cell = candidates.find((each) => holdsClass(termsOf(whole(each))));
  const baggage = candidates.find(({ text }) => typeNamed(text) === 'Bge');
  return cell ? { cell, text: whole(cell) } : baggage && { cell: baggage, text: 'Bge' };
}

/** A command named in a column of its own. */
const commandOf = (cells: readonly Cell[]): Part[] =>
  ofKind(cells, 'command').map(({ terms }) => {
    const number = terms.length === 1 ? ordinal(terms[0]) : undefined;
    const name = number === undefined ? nameIn(terms) : '';
    return takeHeading(terms)?.heading ?? { kind: 'heading', sort: 'command', number, name };
  });

function countsOf(cells: readonly Cell[]): Pick<WrittenTroops, 'count' | 'places'> | string {
  const counted = ofKind(cells, 'count', 'place', 'unassigned').map((cell) => ({
    ...cell,
    count: parseCount(cell.text) ?? (cell.kind === 'place' && isTick(cell) ? { value: 1 } : undefined),
  }));
  const bad = counted.find(({ count }) => !count || (count.rear ?? count.value) !== count.value);
  if (bad) return `“${bad.text}” under “${bad.title}” is not a count: write a whole number of elements`;
  const total = counted.find(({ kind }) => kind === 'count')?.count;
  const shares = counted.filter(({ kind, count }) => kind !== 'count' && count?.value);
  if (shares.length === 0) return { count: total };
  if (shares.some(({ command = 0 }) => command >= MAX_COMMANDS)) return `an army has ${MAX_COMMANDS} commands at most`;
  const shared = sum(shares, ({ count }) => count?.value ?? 0);
  const paired = shares.some(({ count }) => count?.rear);
  // Beside "2+2" in each command, the row's own count may be in elements.
  const value = total && !(paired && !total.rear && total.value === 2 * shared) ? total.value : shared;
  if (value < shared) return `its commands hold ${shared}, but its count is ${value}: correct one or the other`;
  const places = noCounts().map((_, index) =>
    sum(shares, ({ command, count }) => (command === index ? (count?.value ?? 0) : 0)),
  );
  return { count: { value, rear: paired || total?.rear ? value : undefined }, places };
}

/** What a column such as "Mounted" or "Notes" says of a row, as it would be written after the class. */
function suffixOf(cell: Cell): string {
  const flag = FLAGS[cell.kind];
  if (!flag) return isOnlyRole(cell.terms) ? cell.text : `(${cell.text})`;
  if (cell.text === '0') return '';
  if (cell.kind === 'role') return isTick(cell) ? flag : `, ${cell.text}`;
  if (holdsClass(cell.terms)) return `${flag} with ${cell.text}`;
  if (isTick(cell)) return flag;
  if (/^(?:front|rear)\b/i.test(cell.text)) return `${cell.terms[0]?.word.split(' ')[0]} rank`;
  return isCount(cell.terms[0]) ? `(${cell.text} ${flag})` : `${flag} (${cell.text})`;
}

/** Reads a row of troops under a header. Undefined if it has no class. */
export function readTroopsRow(
  columns: readonly Column[],
  cells: readonly Cell[],
  written: string,
): Found[] | undefined {
  const found = classOf(cells);
  if (!found) return undefined;
  const names = [
    ...ofKind(cells, 'name'),
    ...cells.filter(
      (cell) => cell.kind === 'type' || cell.kind === 'class' || (cell.kind === 'unknown' && isWorded(cell)),
    ),
  ];
  const others = names.filter((cell) => cell !== found.cell);
  const classOfText = (text: string): string => makeClass(termsOf(text).find(isClass)?.troop ?? { type: 'Bge' });
  // A name may repeat its class, but a second count means second troops.
  const differs = ({ text }: Cell): boolean =>
    holdsElements(text) && (!classOfText(found.text).endsWith(classOfText(text)) || ofKind(cells, 'count').length > 1);
  const pieces = piecesOf(termsOf(found.text)).filter(holdsClass);
  if (others.some(differs) || pieces.length > 1)
    return [doubt(written, 'it has more than one class: give each a row of its own')];
  const counts = countsOf(cells);
  if (typeof counts === 'string') return [doubt(written, counts)];

  const [name, ...more] = others.filter(({ text }) => !holdsElements(text));
  const flags = cells.filter(({ kind }) => kind in FLAGS);
  const suffixes = [...flags, ...more, ...ofKind(cells, 'remarks')].map(suffixOf);
  const figures = cells.flatMap((cell) => statedIn(cell, MEASURES[cell.kind]));
  const byCommand = hasColumn(columns, 'place');
  const counting = byCommand || hasColumn(columns, 'count');
  // With no column of counts, the count may lead the name, or stand under a title that we do not know.
  const leads = !counting && isCount(name?.terms[0]);
  const loose = counting ? [] : ofKind(cells, 'unknown').flatMap((cell) => (isWorded(cell) ? [] : cell.text));
  const terms = termsOf([leads ? name?.text : '', found.text, ...suffixes, ...loose].join(' ').trim());
  // With no count, a row is an option that was not taken, unless it is paid for, is a general, or gives its count in words.
  const totals = figures.filter(({ measures }) => !measures.includes('each') && measures.includes('ap'));
  const general = !byCommand && totals.length === 0 && [...terms, ...(name?.terms ?? [])].some(isRole);
  if (counting && !counts.count && !general && !isCount(terms[0]) && totals.every(({ value }) => value === 0))
    return [{ kind: 'layout', what: 'none taken' }];
  const places = counts.count && (counts.places ?? (byCommand ? noCounts() : undefined));
  const label = leads ? undefined : name?.terms;
  return [...commandOf(cells), { kind: 'written', terms, piece: 0, label, count: counts.count, places, figures }];
}

/** Reads a row of totals under a header: each figure is what its row's label, or else its column, says. */
export function readTotalsRow(columns: readonly Column[], cells: readonly Cell[], written: string): Part[] | undefined {
  const labels = cells.filter(isWorded);
  const label = labels.flatMap(({ terms }) => terms);
  const { heading, rest = label } = takeHeading(label) ?? {};
  const named = measuresNamed(rest);
  if (hasKey(rest, 'morale')) return [{ kind: 'note', text: written }];
  if (!named || (labels.length > 1 && !heading)) return undefined;
  const figures = cells.flatMap((cell) => {
    const ofColumn: readonly Measure[] = cell.kind === 'count' ? ['elements'] : (MEASURES[cell.kind] ?? ANY_TOTAL);
    const measures = named.length > 0 ? named : ofColumn.filter((measure) => ANY_TOTAL.includes(measure));
    const unused =
      cell.kind === 'unassigned' || cell.kind === 'command' || (cell.kind === 'unused' && named.length === 0);
    return unused ? [] : statedIn(cell, measures);
  });
  const ofArmy = saysArmy(label) || hasColumn(columns, 'place');
  if (figures.length === 0) return undefined;
  return [...(heading ? [heading] : commandOf(cells)), { kind: 'totals', stated: figures, ofArmy }];
}

/** Whether a row with no class has a count all the same, and so holds troops that would be lost. */
export const holdsCount = (cells: readonly Cell[]): boolean =>
  cells.some(({ kind, text }) =>
    kind === 'class' ? text.includes('(') : (kind === 'count' || kind === 'place') && parseCount(text)?.value,
  );
