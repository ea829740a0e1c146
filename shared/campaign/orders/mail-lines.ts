import { furnitureIn, type Furniture } from './mail-furniture';

const MAX_LINE = 400;
/** Mail programs break lines at about 72 characters, and a few at 64 or 80. */
const WRAP = { least: 62, most: 84 };
/** Phones slip these in. A joiner is left, as it may be part of a name. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}|\ufffc/gu;

export interface MailLine {
  line: number;
  text: string;
  /** How many times it has been quoted with “>”. */
  depth: number;
  /** How many mails back it was written. Outlook and Yahoo mark only the start of what they quote. */
  age: number;
  furniture?: Furniture;
  /** It is as long as mail programs allow, so the next line may be the rest of it. */
  full: boolean;
  /** It ended with a stop. */
  finished: boolean;
  /** It is under the “--” that begins a signature. */
  signature: boolean;
  /** It may not be meant as an order, so it is never obeyed. Its player is told. */
  aside?: boolean;
}

/** Mail quotes, bullets, numbering, emphasis, quotation marks and a closing stop are not part of an order. */
export const plainLine = (raw: string): string =>
  raw
    .replace(/\s+/g, ' ')
    .replace(/^[ >*•·◦▪–—-]*(?:\(?\d+[.)] )?/, '')
    .replace(/[ .!;,*]+$/, '')
    .replace(/^([^ *]+ ?:)\*/, '$1')
    .replace(/^["“]([^"“”]*?)\.?["”]$/, '$1');

const depthOf = (raw: string): number => (/^[\s>]*/.exec(raw)?.[0] ?? '').replace(/\s/g, '').length;

/** Adds the quotes that have no “>”: each runs from its head to the end of the mail that holds it. */
function reckonAges(lines: readonly MailLine[]): void {
  const starts: number[] = [];
  let before: MailLine | undefined;
  /** Whether the head being read is the first thing in a quote that has its “>”. */
  let marked = false;
  for (const line of lines.filter(({ text }) => text)) {
    const inHead = before?.furniture === 'head' && before.depth === line.depth;
    if (line.furniture === 'head' && !inHead) marked = line.depth > (before?.depth ?? 0);
    while ((starts.at(-1) ?? 0) > line.depth) starts.pop();
    if (line.furniture !== 'head' && inHead && !marked) starts.push(line.depth);
    line.age = line.depth + starts.length;
    before = line;
  }
}

export function mailLines(mail: string): MailLine[] {
  const raws = mail
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((whole) => whole.slice(0, MAX_LINE).replace(INVISIBLE, '').trimEnd());
  const texts = raws.map(plainLine);
  const furniture = furnitureIn(texts);
  let signature = false;
  const lines = raws.map((raw, index): MailLine => {
    const [text = '', next = ''] = [texts[index], texts[index + 1]];
    const [word = ''] = next.split(' ');
    const depth = depthOf(raw);
    signature = raw === '--' || (signature && depth === 0 && furniture[index] !== 'head');
    const full = word !== '' && raw.length <= WRAP.most && raw.length + 1 + word.length > WRAP.least;
    const finished = /[.!]$/.test(raw);
    return { line: index + 1, text, depth, age: depth, furniture: furniture[index], full, finished, signature };
  });
  reckonAges(lines);
  return lines;
}

/** A line with the rest of it, if the mail program may have cut it there. */
export const rejoined = (line: MailLine, next: MailLine | undefined): MailLine | undefined =>
  line.full && next?.line === line.line + 1 && next.depth <= line.depth
    ? { ...line, line: next.line, text: `${line.text} ${next.text}`, full: next.full }
    : undefined;
