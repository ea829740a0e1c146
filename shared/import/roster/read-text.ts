import { isHeader } from '../../lists/read/parse-header';
import { oneOf, textOf } from '../../troops/tokens/token';
import { countsAsElement } from '../../troops/troop';
import { doubt, type Heading, type Part } from './draft';
import { titleFacts } from './facts';
import { repeatsCommand, takeHeading } from './headings';
import { classesIn, isNumberedWord, looksLikeTroops, noClass, piecesOf } from './pieces';
import type { Found } from './written-troops';
import { bracketAt, bracketsIn, hasKey, holdsClass, isClass, isCount, isFigure, isRole, isSign, isWord } from './terms';
import { nameIn, termsOf, trimmed, type Term, type Terms } from './terms';
import { parseTotals, splitTotals } from './totals';

const endsSentence = oneOf('. ! ? ,');
const isArm = oneOf('infantry cavalry foot mounted horse skirmishers light heavy troops naval generals');
const note = (terms: Terms): Part => ({ kind: 'note', text: textOf(terms) });

/** A name or a heading is short, has no full stop, and has few long runs of small letters. */
function isSentence(terms: Terms): boolean {
  const words = terms.filter(isWord);
  const small = words.filter(({ text, word }) => text === word).length;
  return (
    endsSentence(terms.at(-1)) || words.length > 9 || (small > 2 && small < words.length && small > words.length * 0.7)
  );
}

/** "Exported: 2025-09-11", unlike the title "Swiss for 11 May 2025". */
const isStamped = (terms: Terms): boolean =>
  hasKey(terms, 'stamp') &&
  (terms[0]?.key === 'stamp' || terms.slice(0, 2).some(({ word }) => /ed$|^(?::|sent|as)$/.test(word)));

/** Whether troops are in brackets of their own, unlike those of "Knights (6 Irr Kn(O))" and "(with 2 Irr Ps(O))". */
function isSetApart(line: Terms, troops: Term): boolean {
  const bracket = bracketAt(
    line,
    line.findIndex(({ from }) => from === troops.from),
  );
  if (bracket.length === 0) return /^(?:<.*>|\/\/.*|[^(]*\([^()]*\)\s*\))$/.test(textOf(line));
  const before = line[line.indexOf(bracket[0] as Term) - 1];
  const own = bracket.some((term) => isCount(term) || isRole(term)) && bracket[1]?.key !== 'joiner';
  return (
    line.every(({ depth }) => depth > 0) ||
    (own && (!before || isClass(before) || before.word === ',' || before.word === ';'))
  );
}

/** A line with no class. Before any troops it may be the title. */
function readWords(terms: Terms, opening: boolean): Part[] {
  const { words, totals } = splitTotals(terms);
  const title = opening ? titleFacts(terms) : undefined;
  const { name = '', ...facts } = title?.facts ?? {};
  // Terrain is listed as a list's header has it, and names no army.
  const namesNothing = (name: Terms): boolean => isSentence(name) || isHeader(name) || isStamped(name);
  if (title && Object.keys(facts).length > 0 && !terms.some(({ kind }) => kind === 'fault'))
    return namesNothing(termsOf(name))
      ? [{ kind: 'facts', facts }, ...title.totals, note(terms)]
      : [{ kind: 'facts', facts: title.facts }, ...title.totals];
  if (words.length === 0) return totals;
  if (looksLikeTroops(words) && !isHeader(words)) return [noClass(terms)];
  if (namesNothing(words)) return [note(terms)];
  if (!opening && words.some(isCount) && !isNumberedWord(words)) return [noClass(terms)];
  // "Infantry" may only sort the troops of a command.
  const sort = words.every((term) => isArm(term) || isSign(term)) ? 'label' : 'words';
  return [{ kind: 'heading', sort, name: nameIn(words) }, ...totals];
}

/** Totals in brackets at the end of a command are not a note on its last troops. */
function splitClosing(terms: Terms): { words: Terms; totals: Part[] } {
  const tail = bracketsIn(terms).at(-1) ?? [];
  const ends = tail.at(-1) === terms.findLast(({ word }) => word !== '.');
  const sums = hasKey(tail, 'elements') && tail.filter(isFigure).length > 1 && terms.filter(isClass).length > 1;
  const totals = ends && (sums || hasKey(tail, 'breakPoint')) && parseTotals(tail);
  return totals ? { words: terms.slice(0, terms.indexOf(tail[0] as Term)), totals } : { words: terms, totals: [] };
}

/** A line with troops. Words before a colon label them all, and are the name of any heading that the line has. */
function readPieces(line: Terms, heading?: Heading): Found[] {
  const { words: terms, totals: closing } = splitClosing(line);
  const colon = terms.findIndex(({ word, depth }) => word === ':' && depth === 0);
  const label = terms.slice(0, Math.max(0, colon));
  const titlesFirst = label.some(isRole) && !terms.slice(colon, terms.findIndex(isClass) + 2).some(isRole);
  const labelled = colon > 0 && classesIn(terms).length > 1 && !holdsClass(label) && !isCount(label[0]) && !titlesFirst;
  const { words, totals } = splitTotals(labelled ? label : []);
  const head = labelled ? ({ kind: 'heading', sort: 'label', ...heading, name: nameIn(words) } as const) : heading;
  const pieces = piecesOf(labelled ? terms.slice(colon + 1) : terms).flatMap((piece, index, all): Found[] => {
    const [troops] = classesIn(piece);
    if (troops) return [{ kind: 'written', terms: piece, piece: index, setApart: isSetApart(line, troops) }];
    const sums = !all.slice(index).some(holdsClass) || piece.some((term) => isFigure(term) && term.key);
    const loose = piece.some((term) => isCount(term) || isRole(term)) || looksLikeTroops(piece);
    return (sums ? parseTotals(piece) : undefined) ?? [loose ? noClass(piece) : note(piece)];
  });
  return [...(head ? [head] : []), ...totals, ...pieces, ...closing];
}

/** Reads a line that is not a row of a table. `opening` says that no troops or command have come yet. */
export function readText(terms: Terms, opening: boolean): Found[] {
  const { heading, rest = terms } = takeHeading(terms) ?? {};
  if (repeatsCommand(terms)) return [doubt(textOf(terms), 'it repeats a command: write each command out in full')];
  const fights = rest.some((term) => isClass(term) && countsAsElement(term.troop.type));
  const totals = fights || (opening && !heading) ? undefined : parseTotals(rest);
  if (totals) return heading ? [heading, ...totals] : totals;
  if (holdsClass(rest))
    return readPieces(heading && rest.every(({ depth }) => depth > 0) ? trimmed(rest) : rest, heading);
  if (!heading) return readWords(terms, opening);
  const { words, totals: own } = splitTotals(rest);
  if (looksLikeTroops(words)) return [heading, noClass(rest)];
  if (heading.number === undefined && !rest.every(isSign) && isSentence(terms)) return [note(terms)];
  return [{ ...heading, name: nameIn(words) || heading.name }, ...own];
}
