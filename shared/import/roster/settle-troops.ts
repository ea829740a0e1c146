import { textOf } from '../../troops/tokens/token';
import { LEFT_OUT, Question } from './answers';
import { doubt, troopsIn, type Part } from './draft';
import { habitsOf } from './habits';
import { readTroops } from './read-troops';
import { hasKey, isClass, isCount, termsOf } from './terms';
import { ANY_TOTAL } from './totals';
import { Row, type Found, type WrittenTroops } from './written-troops';

const isWritten = (part: Found): part is WrittenTroops => part.kind === 'written';

/** A heading such as "Not taken:" reaches to the next heading, or to the blank line after its troops. */
function markUntaken(lines: readonly Found[][]): void {
  let [untaken, manned, begun] = [false, false, false];
  for (const parts of lines) {
    for (const part of parts) {
      if (isWritten(part)) [part.untaken, manned, begun] = [untaken, true, true];
      else if (part.kind === 'heading' || (part.kind === 'note' && part.text.endsWith(':'))) {
        const terms = termsOf(part.kind === 'note' ? part.text : part.name);
        untaken = begun && (hasKey(terms, 'untaken') || hasKey(terms, 'optional') || terms[0]?.word === 'not');
        manned = false;
      } else if (manned && (part.kind === 'blank' || part.kind === 'totals')) untaken = false;
    }
    if (parts[0]?.kind === 'heading' && parts[0].sort === 'label') untaken = false;
  }
}

/** Two rows of one count and two classes, each marked as double-based, are the two ranks of the same bases. */
function pairRanks(rows: readonly WrittenTroops[]): void {
  const ranks = rows.map(({ terms, count = terms.find(isCount) }) => {
    const [first, second] = hasKey(terms, 'doubled') ? terms.filter(isClass) : [];
    return first && count && !second && !first.rearGrade && !count.rear && { ...first.troop, count: count.value };
  });
  rows.forEach((row, at) => {
    const [above, front, rear] = [rows[at - 1], ranks[at - 1], ranks[at]];
    if (!above || above.rank || !front || !rear) return;
    if (front.count === rear.count && front.type === rear.type && front.grade !== rear.grade)
      [above.rank, row.rank] = ['front', 'rear'];
  });
}

/** In a command written as one line, figures after the last troops alone are the command's. */
function withCommandTotals(parts: Part[]): Part[] {
  const rows = troopsIn(parts);
  const last = rows.at(-1);
  if (!last || rows.length < 2 || rows.slice(0, -1).some(({ stated }) => stated.length > 0)) return parts;
  const stated = last.stated.flatMap(({ value, measures }) => {
    const ofCommand = measures.length > 2 ? ANY_TOTAL : measures.filter((measure) => ANY_TOTAL.includes(measure));
    return ofCommand.length > 0 ? [{ value, measures: ofCommand }] : [];
  });
  if (stated.length === 0) return parts;
  last.stated = [];
  return [...parts, { kind: 'totals', stated }];
}

function settle(row: Row): Part[] {
  const { written } = row;
  const text = (): string => `${textOf(written.label ?? [])} ${textOf(written.terms)}`.trim();
  if (written.answers?.includes(LEFT_OUT.id)) return [{ kind: 'note', text: text() }];
  try {
    const parts = readTroops(row).map((troops): Part => ({ kind: 'troops', troops }));
    return parts.length > 0 ? parts : [{ kind: 'layout', what: 'none taken' }];
  } catch (question) {
    if (!(question instanceof Question)) throw question;
    return [doubt(text(), question.message, question.choices, written.piece)];
  }
}

/** Reads each line's troops. A row that is unclear alone is read again, by the habits of the rows that are clear. */
export function settleTroops(lines: readonly Found[][]): Part[][] {
  const rows = lines.flat().filter(isWritten);
  markUntaken(lines);
  pairRanks(rows);
  // Brackets round every row are only the writer's way.
  if (rows.length > 1 && rows.every(({ setApart }) => setApart)) for (const row of rows) row.setApart = false;
  const alone = rows.map((written) => new Row(written));
  const read = new Map(alone.map((row) => [row.written, settle(row)]));
  const habits = habitsOf(alone.map(({ signs }) => signs));
  for (const { written, leans } of alone) if (leans) read.set(written, settle(new Row(written, habits)));
  return lines.map((found) =>
    withCommandTotals(found.flatMap((part) => (isWritten(part) ? (read.get(part) ?? []) : part))),
  );
}
