/** Far past any real list, which is a page or two. */
export const MAX_LIST_CHARACTERS = 100_000;
export const MAX_LIST_LINES = 1_000;
export const MAX_LINE_CHARACTERS = 2_000;

export interface TextLine {
  line: number;
  /** The offset of `plain` in the whole text. */
  from: number;
  /** As written, trimmed. */
  text: string;
  /** The same length as `text`, so that offsets carry over, but with one kind of dash and space, and no dot leaders. */
  plain: string;
}

/** Starts a line that describes the list, in either game. */
export const ABOUT = /^about\s*:\s*/i;

export const blank = (text: string): string => ' '.repeat(text.length);

const plainOf = (text: string): string =>
  text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\s\u200b…]/g, ' ')
    .replace(/\.(?: ?\.)+|_{2,}/g, blank);

export function splitLines(text: string): TextLine[] {
  return [...text.matchAll(/^.*(?:\r\n|[\n\r\u2028\u2029]|$)/gm)]
    .filter(({ 0: written }) => written !== '')
    .map(({ 0: written, index }, i) => ({
      line: i + 1,
      from: index + written.length - written.trimStart().length,
      text: written.trim(),
      plain: plainOf(written.trim()),
    }));
}

/** Two lines as one, for text that wrapped when it was copied. */
export const joinLines = (first: TextLine, second: TextLine): TextLine => ({
  ...first,
  text: `${first.text} ${second.text}`,
  plain: first.plain.padEnd(second.from - first.from) + second.plain,
});

/** What is left of a line from an offset on. */
export function restOfLine(line: TextLine, offset: number): TextLine {
  const start = line.plain.length - line.plain.slice(offset).trimStart().length;
  return { ...line, from: line.from + start, text: line.text.slice(start), plain: line.plain.slice(start) };
}

/** Single spaces, and no separators at either end. */
export const tidy = (text: string): string => text.replace(/\s+/g, ' ').replace(/^[ ,;:.•-]+|[ ,;:.-]+$/g, '');

/** Why a text is too big to be a list, if it is. */
export function listSizeFault(text: string): string | undefined {
  if (text.length > MAX_LIST_CHARACTERS) return 'a list may have 100,000 characters at most';
  return text.split('\n').length > MAX_LIST_LINES ? 'a list may have 1,000 lines at most' : undefined;
}
