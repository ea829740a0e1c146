import { findClasses } from '../troops/parse-class';
import { isHeader } from './header';
import { isAllyLine } from './parse-ally';
import { findLimit } from './parse-limit';
import { startsChange } from './parse-line';
import { ABOUT, blank, joinLines, MAX_LINE_CHARACTERS, type TextLine } from './text';

export type Shape = 'blank' | 'about' | 'header' | 'condition' | 'entry' | 'prose';

const hasPrice = (plain: string): boolean => /@|\d\s*AP\b/i.test(plain);
const endsSentence = (plain: string): boolean => /[.!?]["”')]?$/.test(plain.trimEnd());
const withoutPrices = (plain: string): string => plain.replace(/\[[^\]]*\]|@\s*\+?[\d.½]+/g, blank);
const endsWithLimit = (plain: string): boolean => findLimit(withoutPrices(plain)) !== undefined;

/** "Only after 1250 AD:", with or without its colon, and perhaps with its first line after it. */
export const CONDITION = /^only\b([^:]*)(?::|$)/i;

/** What a line is meant to be, which decides who reads it and what a failure to read it is called. */
export function shapeOf(plain: string): Shape {
  if (!plain.trim()) return 'blank';
  if (ABOUT.test(plain)) return 'about';
  const words = plain.trim().split(/\s+/).length;
  const condition = CONDITION.exec(plain)?.[0];
  if (condition && (condition.endsWith(':') || (!endsSentence(plain) && !hasPrice(plain) && words <= 12)))
    return 'condition';
  if (isAllyLine(plain)) return 'entry';
  const classes = findClasses(plain).length;
  if (
    classes === 0 &&
    isHeader(plain) &&
    !/\bag\w*\W*\d.*\b(?:is|are|was|were)\b|\b(?:is|are|was|were)\b.*\bag/i.test(plain)
  )
    return 'header';
  if (endsSentence(plain)) {
    // A sentence may mention a class or a price; only a line that is laid out as an entry is one.
    const laidOut = /\s-\s|\s{2}/.test(plain) || startsChange(plain) || plain.includes('@');
    return laidOut && (classes > 0 || hasPrice(plain)) && (endsWithLimit(plain) || words <= 10) ? 'entry' : 'prose';
  }
  if (hasPrice(plain) || startsChange(plain)) return 'entry';
  if (endsWithLimit(plain) && (classes > 0 || words <= 8 || /\s-\s/.test(plain))) return 'entry';
  return classes > 0 && (words <= 8 || /\s-\s/.test(plain)) ? 'entry' : 'prose';
}

/** Whether `next` carries on a line that was cut short when the text was copied from a page. */
function carriesOn({ plain }: TextLine, next: TextLine): boolean {
  const shape = shapeOf(plain);
  const after = next.plain.trim();
  if (!after || plain.length + after.length > MAX_LINE_CHARACTERS) return false;
  if (shape === 'prose') {
    const wrapped = plain.length > 50 && shapeOf(after) === 'prose';
    return (
      !endsSentence(plain) &&
      !plain.endsWith(':') &&
      (wrapped || (/^\p{Ll}/u.test(after) && !hasPrice(after) && !endsWithLimit(after)))
    );
  }
  if (shape !== 'entry' || endsWithLimit(plain)) return false;
  const limitAlone = findLimit(after)?.from === 0;
  if (isAllyLine(plain)) return limitAlone;
  return (
    limitAlone ||
    /(?:\b(?:or|with|to|as|rest|all|half|Reg|Irr)|[,@-])$/i.test(plain.trimEnd()) ||
    /^(?:or\b|rest\b|double|[@[(])/i.test(after)
  );
}

export function unwrap(lines: readonly TextLine[]): TextLine[] {
  const whole: TextLine[] = [];
  for (const line of lines) {
    const last = whole.at(-1);
    if (last && last.plain.length <= MAX_LINE_CHARACTERS && carriesOn(last, line))
      whole[whole.length - 1] = joinLines(last, line);
    else whole.push(line);
  }
  return whole;
}
