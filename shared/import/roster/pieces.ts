import { isComma, oneOf, textOf } from '../../troops/tokens/token';
import { doubt, type Part } from './draft';
import { bracketAt, hasKey, holdsClass, isClass, isCount, isFigure, isRole, isSign, opensBracket } from './terms';
import { isWord, withNamedClass, type Term, type Terms } from './terms';
import { parseTotals } from './totals';

const isDrill = oneOf('reg irr irreg');
const isNumbered = oneOf('page round list version');
const ties = oneOf('or > → ⇒');
const FLAGS = new Set<Term['key']>(['chariots', 'mounted', 'doubled', 'rear', 'front', 'optional']);
const joins = (term: Term | undefined): boolean => term?.key === 'joiner' || term?.word === '/';
const said = (terms: Terms): Terms => terms.filter((term) => !isSign(term));

export const isOnlyRole = (terms: Terms): boolean => said(terms).length === 1 && terms.some(isRole);
export const hasCount = (terms: Terms): boolean => terms.some((term) => isCount(term) && term.depth === 0);

/** Words that can only belong to the troops before them. */
export const isSuffix = (terms: Terms): boolean =>
  terms.every((term) => isSign(term) || FLAGS.has(term.key)) ||
  opensBracket(terms[0]) ||
  (isFigure(terms[0]) &&
    (terms[0].key === 'each' ||
      terms[0].word.startsWith('=') ||
      (terms.length === 1 && terms[0].word.startsWith('x'))));

/** "Sub 2" and "Page 2" count nothing. */
export const isNumberedWord = (terms: Terms): boolean =>
  isNumbered(terms[0]) || (isRole(terms[0]) && said(terms).length === 2 && isCount(terms[1]) && terms[1].value < 4);

const isMisspeltClass = (term: Term, at: number, terms: Terms): boolean =>
  term.kind === 'fault'
    ? !term.word.startsWith('@')
    : isWord(term) &&
      ((isDrill(term) && at < terms.length - 1) ||
        /^[RI]\p{Lu}\p{Ll}{1,2}\p{Lu}$/u.test(term.text) ||
        (term.word.length < 5 &&
          terms[at + 1]?.word === '(' &&
          terms[at + 2]?.text.length === 1 &&
          terms[at + 3]?.word === ')'));

/** Something with a count, or shaped like a class, must never pass for a heading or a note. */
export function looksLikeTroops(terms: Terms): boolean {
  const words = said(terms);
  const small = (term: Term | undefined): boolean => isCount(term) && term.value < 100;
  const counted =
    (small(words[0]) && words.length > 1 && !isFigure(words[1])) ||
    words.some(({ signed }) => signed) ||
    (words.length < 12 &&
      !isSign(terms.at(-1)) &&
      words.some(isWord) &&
      small(words[words.findLastIndex((term) => !isFigure(term)) + 1]));
  const likeGeneral = isRole(words[0]) && words[1]?.word === 'as';
  return terms.some(isMisspeltClass) || likeGeneral || (counted && !isNumberedWord(terms));
}

export const noClass = (terms: Terms): Part =>
  doubt(
    textOf(terms),
    terms.find((term) => term.kind === 'fault')?.reason ??
      'it has no class, such as Reg Kn(O): add one if these are troops, or keep the line as a note',
  );

/** The classes, but for those that a note in brackets only mentions: "(dismount as Irr Bd(O))". */
export function classesIn(terms: Terms): Term<'class'>[] {
  const all = terms.filter(isClass);
  const meant = all.filter((term) => {
    if (term.depth === 0 || all.length === 1) return true;
    const bracket = bracketAt(terms, terms.indexOf(term));
    const lead = bracket.slice(0, bracket.indexOf(term));
    if (lead.some((each) => isCount(each) || isRole(each) || each.key === 'doubled' || each.word === 'or')) return true;
    return !lead.some(isWord) && !isClass(terms[terms.indexOf(bracket[0] as Term) - 1]);
  });
  return meant.length > 0 ? meant : all;
}

/** The stretches between commas and semicolons, outside brackets. Each but the first starts with its comma. */
export function segmentsOf(terms: Terms): Term[][] {
  const segments: Term[][] = [[]];
  terms.forEach((term, at) => {
    const stop = term.word === '.' && at > 0 && !isWord(terms[at - 1]) && isCount(terms[at + 1]);
    if (term.depth === 0 && (isComma(term) || stop)) segments.push([]);
    segments.at(-1)?.push(term);
  });
  return segments;
}

/** Whether what stands between two classes makes them one double base: "Cv(S) + Cv(O)", "double-based with". */
export const joinsRanks = (gap: Terms): boolean =>
  hasKey(gap, 'doubled') ? gap.some(joins) : gap.some(joins) && gap.every((term) => joins(term) || FLAGS.has(term.key));

/** Parts troops that follow one another with no comma: "CinC RCvO 5 RCvO + 8 RAxS". */
function splitRun(terms: Terms): Terms[] {
  const places = classesIn(terms).map((term) => terms.indexOf(term));
  const opens = (term: Term | undefined): boolean => isCount(term) || isRole(term);
  const countsLead = terms.slice(0, places[0]).some(opens);
  const cuts = places.slice(1).flatMap((rear, index) => {
    const from = (places[index] ?? 0) + 1;
    const gap = terms.slice(from, rear);
    const paired = joinsRanks(gap) && !(countsLead && terms[rear + 1]?.signed);
    const doubled = places.length === 2 && hasKey(terms, 'doubled') && isCount(gap.at(-1));
    const outer = gap.map((term) => (term.depth <= (terms[rear]?.depth ?? 0) ? term : undefined));
    const counted = outer.findLastIndex((term, at) => joins(term) && isCount(gap[at + 1]));
    const joiner = counted < 0 ? outer.findIndex(joins) : counted;
    // Alternatives, exchanges and troops within troops stay together, to be asked about.
    const tied = outer.some((term) => ties(term) || term?.key === 'including' || term?.kind === 'verb');
    if (paired || doubled || (tied && joiner < 0)) return [];
    if (joiner >= 0) return from + joiner;
    if (!countsLead) return from + outer.findIndex(isCount) + 1;
    const last = Math.max(0, outer.findLastIndex(opens));
    return (
      from + last - Number(isRole(gap[last]) && isCount(gap[last - 1]) && gap[last - 1]?.word.startsWith('1 ') === true)
    );
  });
  return [0, ...cuts].map((cut, index) => terms.slice(cut + Number(index > 0 && joins(terms[cut])), cuts[index]));
}

/** Parts a line into one piece for each kind of troops. What fits none is a piece of its own. */
export function piecesOf(terms: Terms): Terms[] {
  const segments = segmentsOf(terms)
    .filter((segment) => said(segment).length > 0)
    .map(withNamedClass);
  const several = segments.filter(holdsClass).length > 1;
  const pieces: Term[][] = [];
  let waiting: Term[] = [];
  segments.forEach((segment, index) => {
    const [last, words, next] = [pieces.at(-1), said(segment), segments[index + 1]];
    const follows = last && waiting.length === 0;
    if (holdsClass(segment)) {
      if (follows && words[0]?.key === 'doubled' && joins(words[1])) return void last.push(...segment);
      const opens = isCount(said(waiting)[0]) || (waiting.some(isRole) && !isOnlyRole(waiting));
      const stray = isCount(words[0]) ? opens : several && looksLikeTroops(waiting) && hasCount(segment);
      pieces.push(...(stray ? [waiting, [...segment]] : [[...waiting, ...segment]]));
      waiting = [];
    } else if (!follows) waiting.push(...segment);
    else if (words.every(isCount) && !(several && hasCount(last))) last.push(...segment);
    else if (parseTotals(segment) && !(several && next && words.every(isCount) && holdsClass(next) && !hasCount(next)))
      void (several ? pieces.push([...segment]) : last.push(...segment));
    else if (isSuffix(segment.slice(1))) last.push(...segment);
    else if (
      looksLikeTroops(segment) ||
      (segment.some(isRole) && !isOnlyRole(segment) && !hasKey(segment, 'including'))
    )
      waiting.push(...segment);
    else if (!next || isCount(said(next)[0]) || (!segment.some(isRole) && next.some(isRole))) last.push(...segment);
    else waiting.push(...segment);
  });
  return [...pieces, ...(waiting.length > 0 ? [waiting] : [])].flatMap((piece) =>
    splitRun(piece.slice(Number(isComma(piece[0])))),
  );
}
