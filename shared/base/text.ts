/** Far past any real list, which is a page or two. */
export const MAX_LIST_CHARACTERS = 100_000;
const MAX_LIST_LINES = 1_000;
export const MAX_LINE_CHARACTERS = 2_000;
export const LINE_TOO_LONG = 'a line may have 2,000 characters at most';

export interface TextLine {
  line: number;
  /** The offset of `plain` in the whole text. */
  from: number;
  /** As written, trimmed. */
  text: string;
  /** It keeps the offsets of `text`, but with one kind of dash, and no leaders, rules or bold. */
  plain: string;
}

export const blank = (text: string): string => ' '.repeat(text.length);

/** Most lines have nothing that `withoutLayout` would change. */
const HAS_LAYOUT = /[^\t -~]|[|_*]|\. ?\./;

const withoutLayout = (text: string): string =>
  text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\u2044/g, '/')
    .replace(/[^\S\t ]|[\u200b…|]/g, ' ')
    .replace(/\.(?: ?\.)+|_{2,}/g, blank)
    .replace(/\*\*(\p{L}[^*]*[\p{L}):.])\*\*/gu, '  $1  ');

const rawLines = (text: string): RegExpExecArray[] =>
  [...text.matchAll(/^.*(?:\r\n|[\n\r\u2028\u2029]|$)/gm)].filter(({ 0: written }) => written !== '');

export function splitLines(text: string): TextLine[] {
  return rawLines(text).map(({ 0: whole, index }, i) => {
    const written = whole.trimEnd();
    const plain = HAS_LAYOUT.test(written) ? withoutLayout(written).trimEnd() : written;
    return restOfLine({ line: i + 1, from: index, text: written, plain }, 0);
  });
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
  return start === 0
    ? line
    : { line: line.line, from: line.from + start, text: line.text.slice(start), plain: line.plain.slice(start) };
}

/** A line up to an offset. */
export const startOfLine = <Line extends TextLine>(line: Line, end: number | undefined): Line => ({
  ...line,
  plain: line.plain.slice(0, end),
  text: line.text.slice(0, end),
});

/** A text cut at these offsets, each piece ending in one line break. */
export const cutText = (text: string, starts: readonly number[]): string[] =>
  starts.map((from, index) => `${text.slice(from, starts[index + 1]).trimEnd()}\n`);

export const withoutBullet = (line: TextLine): TextLine =>
  restOfLine(line, /^(?:[-*]\s|[•·▪●◦])/.exec(line.plain)?.[0].length ?? 0);

/** Single spaces, and no separators at either end. */
export const tidy = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/^[ ,;:.•-]+|(?<![ ,;:.-])[ ,;:.-]+$/g, '');

/** Why a text is too big to be a list, if it is. */
export function listSizeFault(text: string): string | undefined {
  if (text.length > MAX_LIST_CHARACTERS) return 'a list may have 100,000 characters at most';
  return text.length > MAX_LIST_LINES && rawLines(text).length > MAX_LIST_LINES
    ? 'a list may have 1,000 lines at most'
    : undefined;
}
