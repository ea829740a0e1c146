import { tidy } from '../../base/text';
import { fold } from '../../base/words';

/** Troops that one line or note names, such as "spearmen" or "Irr Bw (I)". */
export interface Reference {
  text: string;
  /** With no `choice`, the whole line is meant, along with all that it may be changed into. */
  picks: { line: string; choice?: number }[];
  /** "per baggage": every general brings two. */
  baggage?: boolean;
}

const FILLER = new Set(['a', 'an', 'the', 'any', 'all', 'of', 'their', 'own', 'other', 'element', 'troop']);

const singular = (word: string): string =>
  word
    .replace(/men$/, 'man')
    .replace(/ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '');

/** The words that tell one name from another. */
export const nameWords = (name: string): string[] =>
  (fold(name).match(/[\p{L}\d]+/gu) ?? []).map(singular).filter((word) => !FILLER.has(word));

export function linesNamed<T extends { id: string }>({ picks }: Reference, lines: readonly T[]): T[] {
  const picked = new Set(picks.map(({ line }) => line));
  return lines.filter(({ id }) => picked.has(id));
}

/** A reference as it is read, before the rest of the list is known. */
export const unresolved = (text: string): Reference => ({ text: text.trim(), picks: [] });

/** The names in "eels, reeds and optional boats". */
export const splitNames = (names: string): string[] =>
  names
    .split(/,|\s(?:and|or|&)\s/i)
    .map((name) => tidy(name).replace(/^(?:optional|otherwise optional|non-compulsory)\s+/i, ''))
    .filter(Boolean);
