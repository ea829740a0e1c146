import { once } from './arrays';

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A reason, as a sentence of its own. */
export const sentence = (reason: string): string => `${capitalise(reason).replace(/\.$/, '')}.`;

/** "A", "A and B", "A, B and C". */
export const listWords = (items: readonly string[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

/** Lower case without accents, so that "Céorls" is found by "ceorls". */
export const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** What is left of a name once case, accents, stray spaces and the shape of its apostrophes are set aside. */
export const foldName = (name: string): string => fold(name).replaceAll('’', "'").replace(/\s+/g, ' ').trim();

export const sameName = (a: string, b: string): boolean => foldName(a) === foldName(b);

const collator = once(() => new Intl.Collator('en', { numeric: true }));

/** Alphabetical order, with "Legion 2" before "Legion 10". */
export const compareNames = (a: string, b: string): number => collator().compare(a, b);

/** How many letters must be added, dropped or changed to turn one word into another. */
export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const costs = [row];
    for (let column = 1; column <= b.length; column++) {
      const changed = (above[column - 1] as number) + Number(a[row - 1] !== b[column - 1]);
      costs.push(Math.min(changed, (above[column] as number) + 1, (costs[column - 1] as number) + 1));
    }
    above = costs;
  }
  return above[b.length] as number;
}
