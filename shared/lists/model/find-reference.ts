import { oncePer, unique } from '../../base/arrays';
import { parseType } from '../../troops/tokens/match-class';
import { isKind, textOf } from '../../troops/tokens/token';
import { tokenize } from '../../troops/tokens/tokenize';
import { isFoot, isMounted, isNaval, TROOP_TYPES, TYPE_NAMES, type Role, type Troop } from '../../troops/troop';
import type { Choice, ListLine } from './list';
import { linesNamed, nameWords, type Reference } from './reference';

type Pick = Reference['picks'][number];

/** Words that fit lines of several names, and those names. */
export interface Rivalry {
  phrase: string;
  names: string[];
}

export interface Found extends Reference {
  rivalry?: Rivalry;
}

const MAX_PHRASES = 20;

const ROLE_GROUPS = new Map<string, readonly Role[]>([
  ['general', ['cinc', 'sub', 'ally']],
  ['command', ['cinc', 'sub', 'ally']],
  ['c in c', ['cinc']],
  ['cinc', ['cinc']],
  ['sub general', ['sub']],
  ['ally general', ['ally']],
]);
const TYPE_GROUPS = new Map<string, (troop: Troop) => boolean>([
  ['foot', ({ type }) => isFoot(type)],
  ['infantry', ({ type }) => isFoot(type)],
  ['mounted', ({ type }) => isMounted(type)],
  ['naval', ({ type }) => isNaval(type)],
  ['chariot', ({ chariots }) => chariots === true],
  ['regular', ({ drill }) => drill === 'Reg'],
  ['reg', ({ drill }) => drill === 'Reg'],
  ['irr', ({ drill }) => drill === 'Irr'],
  ['irregular', ({ drill }) => drill === 'Irr'],
]);
const keyOf = (phrase: string): string => nameWords(phrase).join(' ');
const TYPES_BY_NAME = new Map(TROOP_TYPES.map((type) => [keyOf(TYPE_NAMES[type]), type]));

const choicesOf = (line: ListLine): Choice[] => ('choices' in line ? line.choices : []);

/** What other lines call a line's troops. */
export function troopsName(line: ListLine): string {
  if (line.kind === 'mount') return '';
  return line.kind === 'change' ? (line.becomes ?? '') : line.name;
}

// A list's every note and change is matched against all its names.
const wordsOf = oncePer((line: ListLine): string[] => nameWords(troopsName(line)));
const keyOfLine = oncePer((line: ListLine): string => wordsOf(line).join(' '));

/** The lines whose whole name a phrase is. */
export function linesCalled(phrase: string, lines: readonly ListLine[]): ListLine[] {
  const key = keyOf(phrase);
  return key ? lines.filter((line) => keyOfLine(line) === key) : [];
}

export function pickChoices(lines: readonly ListLine[], test: (choice: Choice) => boolean): Pick[] {
  const picks: Pick[] = [];
  for (const line of lines)
    choicesOf(line).forEach((choice, index) => test(choice) && picks.push({ line: line.id, choice: index }));
  return picks;
}

const pickLines = (lines: readonly ListLine[], test: (line: ListLine) => boolean): Pick[] =>
  lines.filter(test).map(({ id }) => ({ line: id }));

function byWholeName(phrase: string, lines: readonly ListLine[]): Pick[] {
  const roles = ROLE_GROUPS.get(keyOf(phrase));
  if (roles) return pickLines(lines, (line) => line.kind === 'troops' && !!line.role && roles.includes(line.role));
  return linesCalled(phrase, lines).map(({ id }) => ({ line: id }));
}

function byPartOfName(phrase: string, lines: readonly ListLine[]): Pick[] {
  const words = nameWords(phrase);
  const within = (name: string[]): boolean => words.length > 0 && words.every((word) => name.includes(word));
  const named = pickLines(lines, (line) => within(wordsOf(line)));
  return named.length > 0 ? named : pickChoices(lines, ({ label }) => label !== undefined && within(nameWords(label)));
}

/** A phrase that is, or holds, a class or a type code: "Irr Bw (I)", "El", "Irr Kn (O) generals". */
function byClass(phrase: string, lines: readonly ListLine[], withGenerals: boolean): Pick[] {
  const tokens = tokenize(phrase);
  const written = tokens.find(isKind('class'));
  const type = parseType(nameWords(phrase).join(''));
  const wanted = written?.troop ?? (type && { type });
  if (!wanted) return [];
  const others = written ? textOf(tokens.filter((token) => token !== written)) : '';
  const whole = byWholeName(others, lines);
  const named = keyOf(others) ? (whole.length > 0 ? whole : byPartOfName(others, lines)) : undefined;
  return pickChoices(
    named ? linesNamed({ text: others, picks: named }, lines) : lines,
    ({ troop, role }) =>
      (withGenerals || named !== undefined || !role) &&
      troop.type === wanted.type &&
      (wanted.drill ?? troop.drill) === troop.drill &&
      (wanted.grade ?? troop.grade) === troop.grade,
  );
}

/** "elephants", "foot". */
function byKind(phrase: string, lines: readonly ListLine[], withGenerals: boolean): Pick[] {
  const [group, type] = [TYPE_GROUPS.get(keyOf(phrase)), TYPES_BY_NAME.get(keyOf(phrase))];
  if (!group && !type) return [];
  return pickChoices(lines, ({ troop, role }) => (withGenerals || !role) && (group?.(troop) ?? troop.type === type));
}

/** "mounted generals", "Kn sub-generals", "Reg generals". */
function byKindOfGeneral(phrase: string, lines: readonly ListLine[]): Pick[] {
  const [, kind, role] = /^(.+?) ((?:sub-?|ally-?)?generals?|c-in-c)$/i.exec(phrase) ?? [];
  if (!kind || !role) return [];
  const generals = linesNamed({ text: role, picks: byWholeName(role, lines) }, lines);
  const classed = byClass(kind, generals, true);
  return classed.length > 0 ? classed : byKind(kind, generals, true);
}

/** "Island or Delta mercenaries" answers to "Island mercenaries" too. */
const shortNamesOf = oncePer((line: ListLine): string[] => {
  const [, first, second, noun] = /^(\S+) (?:and\/or|and|or) (\S+) (.+)$/i.exec(troopsName(line)) ?? [];
  return noun ? [keyOf(`${first} ${noun}`), keyOf(`${second} ${noun}`)] : [];
});

function withRivals(phrase: string, picks: Pick[], rivals: Pick[], lines: readonly ListLine[]): Found {
  const named = linesNamed({ text: phrase, picks: rivals }, lines).filter(troopsName);
  const names = unique(named.map(troopsName));
  const settled = unique(named.map(keyOfLine)).length < 2 || /^(?:all|any)\b/i.test(phrase);
  return { text: phrase, picks, ...(!settled && { rivalry: { phrase, names } }) };
}

/** A whole name wins over a part of one, so "spearmen" leaves out "Town spearmen" if "Spearmen" exists. */
function findWhole(phrase: string, lines: readonly ListLine[]): Found | undefined {
  const picks = byWholeName(phrase, lines);
  if (picks.length === 0) return undefined;
  const key = keyOf(phrase);
  const others = phrase.startsWith('“') ? [] : pickLines(lines, (line) => shortNamesOf(line).includes(key));
  return withRivals(phrase, picks, others.length > 0 ? [...picks, ...others] : [], lines);
}

/** "foot" means all foot, even where a line is called "Household foot". */
function findPartly(phrase: string, lines: readonly ListLine[], withGenerals: boolean): Found | undefined {
  const classed = byClass(phrase, lines, withGenerals);
  if (classed.length > 0) return { text: phrase, picks: classed };
  const [named, ofKind] = [byPartOfName(phrase, lines), byKind(phrase, lines, withGenerals)];
  if (ofKind.length > 0 && (named.length === 0 || TYPE_GROUPS.has(keyOf(phrase))))
    return { text: phrase, picks: ofKind };
  // "Cavalry" leaves no doubt if the lines that it fits are all the list's cavalry.
  const linesOf = (picks: Pick[]): string => unique(picks.map(({ line }) => line)).join();
  const rivals = [ofKind, byKind(phrase, lines, false)].some((picks) => linesOf(picks) === linesOf(named)) ? [] : named;
  if (named.length > 0) return withRivals(phrase, named, rivals, lines);
  const generals = byKindOfGeneral(phrase, lines);
  return generals.length > 0 ? { text: phrase, picks: generals } : undefined;
}

/**
 * Finds the lines that a phrase names, or gives undefined if any part of it names none.
 * A class takes in generals of that class only `withGenerals`: a ratio counts them, but a change must name them.
 */
export function findReference(text: string, lines: readonly ListLine[], withGenerals = true): Found | undefined {
  if (/^(?:bge|baggage)(?: elements?)?$/i.test(text))
    return { text, picks: byWholeName('generals', lines), baggage: true };
  const whole = findWhole(text, lines);
  if (whole) return whole;
  const phrases = text.split(/(?:\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and\/or|and|or|&)\s+)(?![^“]*”)/i).filter(Boolean);
  if (phrases.length > MAX_PHRASES) return undefined;
  if (phrases.length < 2) return findPartly(text, lines, withGenerals);

  // In "Roman and allied cavalry" the noun is the first word's too.
  const noun = phrases.at(-1)?.split(' ').slice(1).join(' ');
  const exact = phrases.map((phrase) => findWhole(phrase, lines) ?? findWhole(`${phrase} ${noun}`, lines));
  const oneName = byPartOfName(text, lines);
  const parts = phrases.map((phrase, index) => exact[index] ?? findPartly(phrase, lines, withGenerals));
  if (oneName.length > 0 && !exact.every(Boolean)) return withRivals(text, oneName, oneName, lines);
  if (!parts.every((part) => part !== undefined)) return undefined;
  const picks = parts.flatMap((part) => part.picks);
  if (oneName.length > 0 && !text.includes('“')) return withRivals(text, picks, [...picks, ...oneName], lines);
  const { rivalry } = parts.find((part) => part.rivalry) ?? {};
  return { text, picks, ...(rivalry && { rivalry }) };
}
