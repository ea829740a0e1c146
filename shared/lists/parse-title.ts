import type { ListTitle } from './list';
import { tidy } from './text';
import { parsePeriod, parseYear, YEAR_PATTERN } from './year';

const NUMBER =
  /^(?:(?:(?:book|bk\.?)\s*)?([1-4]|I{1,3}|IV)\s*(?:\/|,?\s+list\s+)\s*(\d{1,3}[a-z]?)[.):]?|(?:list\s+)?(\d{1,3}[a-z]?)[.):])\s+/i;
const DATES = new RegExp(String.raw`\(?\b(${YEAR_PATTERN})(?:\s*(?:-|to)\s*(${YEAR_PATTERN}))?\)?[\s.]*$`, 'i');

/** Reads "91. March of Veldra 1120 AD - 1340 AD". `fault` says why its dates could not be used. */
export function parseTitle(plain: string): ListTitle & { fault?: string } {
  const text = plain.replace(/^#+\s*/, '');
  const [numbering = '', book, numberInBook, number = numberInBook] = NUMBER.exec(text) ?? [];
  const rest = text.slice(numbering.length);
  const dates = DATES.exec(rest);
  const [, first = '', last] = dates ?? [];
  // A lone number with no era may be part of the name, as in "Legion 14".
  if (!dates || (last === undefined && !/[a-z]/i.test(first))) return { name: tidy(rest), book, number };
  const year = parseYear(first);
  const period = last === undefined ? year && { from: year, to: year } : parsePeriod(first, last);
  const title = { name: tidy(rest.slice(0, dates.index)), book, number };
  return period ? { ...title, period } : { ...title, fault: 'the dates must run forward, and there is no year 0' };
}

/** Books print titles in capitals; menus and sheets read better without. */
export const unshout = (name: string): string =>
  name === name.toUpperCase()
    ? name
        .toLowerCase()
        .replace(/(?<![\p{L}'’])\p{L}+/gu, (word, at: number) =>
          /^(?:i{1,3}|iv|vi{0,3}|ix|xi{0,3})$/.test(word)
            ? word.toUpperCase()
            : at > 0 && /^(?:of|the|and|or|in)$/.test(word)
              ? word
              : word.charAt(0).toUpperCase() + word.slice(1),
        )
    : name;
