import { MAX_AP_LIMIT } from '../../army/army';
import { filledIn } from '../../base/records';
import { tidy } from '../../base/text';
import { parseYear } from '../../base/year';
import { CLIMATES } from '../../lists/model/list';
import { parseTitle, unshout } from '../../lists/read/parse-title';
import { SCALES } from '../../troops/element';
import { EDITIONS } from '../../troops/published-prices';
import { split } from '../../troops/tokens/split';
import { isAggression, isBook, oneOf, textOf } from '../../troops/tokens/token';
import type { Facts, Part } from './draft';
import { closesBracket, hasKey, holdsElements, isCount, isFigure, isSign, isWord, nameIn } from './terms';
import { opensBracket, termsOf, trimmed, type Term, type Terms } from './terms';
import { parseTotals } from './totals';
import { phrases } from './vocabulary';

export const mergeFacts = (earlier: Facts, later: Facts): Facts => ({
  ...earlier,
  ...filledIn(later),
  ...(earlier.book && later.book?.startsWith('list') && { book: `${earlier.book}, ${later.book}` }),
});

function editionIn(terms: Terms): Facts | undefined {
  const named = terms.find(
    (term) => term.word === 'classic' || (isFigure(term) && term.value >= 3 && term.value < 3.5),
  );
  // Prices first changed in 3.2.
  return named && { edition: EDITIONS.find((known) => isFigure(named) && Number(known) === named.value) ?? 'classic' };
}

const among = <T extends string>(known: readonly T[], text = ''): T | undefined =>
  known.find((each) => each.toLowerCase() === tidy(text).toLowerCase());
const within = (term: Term | undefined, least: number, most: number): number | undefined =>
  isFigure(term) && Number.isInteger(term.value) && term.value >= least && term.value <= most ? term.value : undefined;

function yearOf(text: string): Facts | undefined {
  const year = parseYear(text);
  return year !== undefined && year < 1700 ? { year } : undefined;
}

const leadsEdition = oneOf('dbm version edition v');
const endsEdition = oneOf('prices edition rules');

const inCitation = oneOf('. , / # list no');

const spans = oneOf('- to');

/** The fact that starts at a place in a title, and where it ends. */
function factAt(terms: Terms, at: number): [Facts | undefined, end: number] | undefined {
  const [before, term, next] = [terms[at - 1], terms[at] as Term, terms[at + 1]];
  const past = (skips: (term: Term | undefined) => boolean, from: number): number =>
    skips(terms[from]) ? past(skips, from + 1) : from;
  if (leadsEdition(term) || endsEdition(next)) {
    const figure = past(leadsEdition, at);
    const edition = editionIn(terms.slice(figure, figure + 1));
    return edition ? [edition, past(endsEdition, figure + 1)] : [term.text === 'DBM' ? {} : undefined, at + 1];
  }
  if (term.word === 'condensed') return [{ scale: 'condensed' }, at + (next?.word === 'scale' ? 2 : 1)];
  if (isBook(term) || isAggression(term)) {
    const figure = past(isSign, at + 1);
    const first = terms[figure];
    const aggression = within(first, 0, 4);
    if (!isBook(term)) return [aggression === undefined ? undefined : { aggression }, figure + 1];
    if (first?.kind === 'fraction') return [{ book: `Book ${first.fraction.join(', list ')}` }, figure + 1];
    const list = past(inCitation, figure + 1);
    const number = isCount(terms[list]) && within(terms[list], 1, 199);
    const book = `Book ${first?.text}${number ? `, list ${number}` : ''}`;
    return [within(first, 1, 9) ? { book } : undefined, number ? list + 1 : figure + 1];
  }
  const climate = (!before || isSign(before)) && (!next || isSign(next)) && among(CLIMATES, term.word);
  if (climate) return [{ climate }, at + 1];
  // A round figure is the size of the game, and any other the army's own total.
  if (term.key === 'ap' && (within(term, 1, MAX_AP_LIMIT) ?? 1) % 50 === 0)
    return [{ apLimit: within(term, 1, MAX_AP_LIMIT) }, at + 1];
  const dates = (other: Term | undefined): boolean => other?.kind === 'year' || isCount(other);
  if ((spans(before) && dates(terms[at - 2])) || (spans(next) && dates(terms[at + 2]))) return undefined;
  const last = before && isCount(term) && term.value > 99 && terms.slice(at + 1).every(isSign);
  const bare = last && !terms.some(({ kind }) => kind === 'year');
  return term.kind === 'year' || bare ? [yearOf(term.text), at + 1] : undefined;
}

/** Reads what a title holds besides the name: "Later Swiss, 1476 AD (Book 4/79), 400 AP, DBM 3.2". */
export function titleFacts(terms: Terms): { facts: Facts; totals: Part[] } {
  let facts: Facts = {};
  const words: Term[] = [];
  const figures: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as Term;
    const [fact, end = 0] = factAt(terms, at) ?? [];
    if (fact) [facts, at] = [mergeFacts(facts, fact), end - 1];
    else if (isFigure(term) && term.key) figures.push(term);
    else if (!isSign(term) || opensBracket(term) || words.at(-1) === terms[at - 1]) words.push(term);
    else {
      // The signs round what was taken out close up.
      while (isSign(words.at(-1)) && !opensBracket(words.at(-1)) && !closesBracket(words.at(-1))) words.pop();
      if (!opensBracket(words.at(-1))) words.push(term);
      else if (closesBracket(term)) words.pop();
    }
  }
  const { name, book, number } = parseTitle(textOf(trimmed(words)));
  const cited = book && number ? { book: `Book ${book}, list ${number}` } : {};
  const totals = (parseTotals(figures) ?? []).map((part) =>
    part.kind === 'totals' ? { ...part, ofArmy: true } : part,
  );
  const own = hasKey(words, 'quoted') ? nameIn(words) : words.some(isWord) && unshout(name);
  return { facts: { ...cited, ...facts, ...(own && { name: own }) }, totals };
}

const LABELS = {
  player: "name,player,player name,players name,player's name,player’s name,participant,participant name,entrant",
  name: 'army,army name,title',
  cited:
    'book and list,book and list no,book and list number,book list,book list no,book & list,book and number,book & no',
  book: 'book,book no,book number',
  number: 'list no,list number,army list no,army list number',
  listName: 'list,list name,army list,army list name',
  year: 'date,year,period,army date,army year',
  region: 'region',
  leader: 'leader,ruler',
  climate: 'climate,home climate',
  aggression: 'aggression,aggression factor,agg,aggr',
  edition: 'prices,edition,version,rules',
  scale: 'scale',
  apLimit: 'limit,ap limit,points limit,max ap,maximum ap,ap allowed',
  note: 'note,notes,comment,comments,nb',
  other: 'terrain,club,email,email address,phone,telephone,tel,mobile,source,table,event,page,address,team',
};
type Label = keyof typeof LABELS;
const labelAt = phrases(LABELS);

function readField(label: Label | undefined, value: string): Facts | undefined {
  const terms = termsOf(value);
  const [first] = terms;
  const text = terms.length === 1 ? nameIn(terms) : value;
  const lone = trimmed(terms).length === 1 ? first : undefined;
  const fact = (found: unknown): Facts | undefined => (found === undefined ? undefined : { [label as Label]: found });
  if (label === 'name') return titleFacts(terms).facts;
  if (label === 'number' || (label === 'listName' && /^\d+\w?$/.test(value))) return { book: `list ${value}` };
  if (label === 'book' || label === 'cited')
    return { book: label === 'book' && !isWord(first) ? `Book ${text}` : text };
  if (label === 'year') return yearOf(value);
  if (label === 'edition') return editionIn(terms);
  if (label === 'climate' || label === 'scale')
    return fact(among<string>(label === 'scale' ? SCALES : CLIMATES, value));
  if (label === 'aggression') return fact(within(lone, 0, 4));
  if (label === 'apLimit') return fact(within(lone, 1, MAX_AP_LIMIT));
  return label && label !== 'other' && label !== 'note' ? fact(text) : undefined;
}

interface Field {
  label?: Label;
  value: string;
  text: string;
}

/** A cell may hold several fields: "Book: 4  List: 91". Only its first may do without a colon. */
function fieldsIn(cell: string): Field[] {
  const pieces = /^\p{L}/u.test(cell) ? split(cell) : [];
  const starts: { label?: Label; from: number; valueFrom: number }[] = [];
  for (let at = 0; at < pieces.length && pieces[at]?.text !== '“' && starts[0]?.label !== 'note'; at++) {
    const [label, end = 0] = (at === 0 || pieces[at]?.gap ? labelAt(pieces, at) : undefined) ?? [];
    const after = end + Number(pieces[end]?.word === '.');
    const [from, mark] = [pieces[at]?.from ?? 0, pieces[after]];
    const parted = mark?.word === ':' || (at === 0 && (mark?.word === '=' || (mark?.word === '-' && mark.gap > 0)));
    const figure =
      at === 0 && (!mark || (mark.kind === 'number' && /^\S+(?: ?[a-z]{2})?$/i.test(cell.slice(mark.from))));
    if (label && (parted || figure)) {
      starts.push({ label, from, valueFrom: (parted ? mark?.to : mark?.from) ?? cell.length });
      at = after;
    } else if (at === 0) break;
  }
  if (starts.length === 0) return [{ value: cell.endsWith(':') ? '' : cell, text: cell }];
  return starts.map(({ label, from, valueFrom }, index) => {
    const to = starts[index + 1]?.from;
    const value = cell.slice(valueFrom, to).trim();
    return { label, value: to ? tidy(value) : value, text: cell.slice(from, to).trim() };
  });
}

/** Reads "Player: Ann", or a form's labels and values in cells side by side. What it cannot use is kept as a note. */
export function parseFields(cells: readonly string[]): Part[] | undefined {
  const [first] = fieldsIn(cells[0] ?? '');
  if (first?.label === 'note') return [{ kind: 'note', text: [first.value, ...cells.slice(1)].join(' ').trim() }];
  if (!first?.label && first?.value) return undefined;
  const fields = cells.flatMap(fieldsIn);
  // A row may open with a label that we do not know.
  if (!fields.some(({ label }) => label) || holdsElements(cells.join(' '))) return undefined;
  let facts: Facts = {};
  const notes: Part[] = [];
  for (let at = 0; at < fields.length; at++) {
    const [{ label, value: own, text }, next] = [fields[at] as Field, fields[at + 1]];
    const takesNext = !own && next !== undefined && (fields.length === 2 || !next.label);
    const value = takesNext ? next.text : own;
    const read = value ? readField(label, value) : undefined;
    if (takesNext) at++;
    if (read) facts = mergeFacts(facts, read);
    else if (!label || value) notes.push({ kind: 'note', text: takesNext ? `${tidy(text)}: ${value}` : text });
  }
  return [{ kind: 'facts', facts }, ...notes];
}
