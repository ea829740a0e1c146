import { oncePer, unique } from '../../base/arrays';
import { activePlayers, nameKey } from '../campaign';
import type { Campaign } from '../campaign-schema';
import { LONG_MARCH_HINT, orderForm, PLACEHOLDER } from '../reports/order-form';
import { INVITATION, smallPrint } from '../reports/reports';
import { mailLines, rejoined, type MailLine } from './mail-lines';
import { headingOf, type Heading } from './order-heading';
import { isHold, isHoldAll, isOrder } from './order-kinds';

/** The lines from one heading to the next, less those of any report that they quote. The first has no heading. */
export interface MailPart {
  line: number;
  heading?: Heading;
  depth: number;
  age: number;
  lines: MailLine[];
  /** Under a report's form: what was typed into it. `lines` is then what follows the form. */
  filledIn?: MailLine[];
}

/** A report's own lines are those that begin with a bar, and its form's hints. */
interface SourcedLine extends MailLine {
  source?: 'report' | 'hint';
}

const TITLE = /: (?:private report|briefing)$/i;

/** All that a report puts after a “#”. */
const hintKeys = oncePer((campaign: Campaign): string => {
  const hints = activePlayers(campaign).flatMap((player) => orderForm(campaign, player).hints);
  return unique([INVITATION, LONG_MARCH_HINT, smallPrint(campaign), ...hints])
    .map((hint) => `\n${nameKey(hint)}`)
    .join('');
});

/** Whether a line, after those before it, is the start of a hint. */
const beginsHint = (campaign: Campaign, before: string, text: string): boolean =>
  nameKey(text) !== '' && hintKeys(campaign).includes(`\n${nameKey(`${before} ${text}`)}`);

/** Tells a report's lines, however they have been wrapped, from a player's. Any other line with a “#” is an aside. */
function sourcedLines(campaign: Campaign, mail: string): SourcedLine[] {
  const lines: SourcedLine[] = [];
  /** The hint that is being read, so far. */
  let hint = '';
  for (const line of mailLines(mail)) {
    const { text, depth } = line;
    const before = lines.at(-1);
    if (text.startsWith('#')) hint = '';
    const isHint = text.startsWith('#')
      ? beginsHint(campaign, '', text) || PLACEHOLDER.test(text)
      : hint !== '' && beginsHint(campaign, hint, text);
    hint = isHint ? `${hint} ${text}` : '';
    const runsOn = before?.full && (before.depth === depth || (before.depth > depth && !before.finished));
    if (isHint) lines.push({ ...line, source: 'hint' });
    else if (text.startsWith('#')) lines.push({ ...line, text: text.replace(/^#+ ?(?:\d+[.):]? )?/, ''), aside: true });
    else if (text.startsWith('|')) lines.push({ ...line, source: 'report' });
    else if (!runsOn || before.source !== 'report') lines.push(line);
    else
      lines.push(before.finished && isOrder(campaign, text) ? { ...line, aside: true } : { ...line, source: 'report' });
  }
  return lines;
}

/** Where the report starts that ends these lines, if one does. Its title and a few lines more come before the first bar. */
function reportStart(
  lines: readonly SourcedLine[],
  { depth, age }: MailPart,
): [start: number, bar: number] | undefined {
  const bar = lines.findIndex((line) => line.source === 'report' && line.depth === depth);
  if (bar < 0) return undefined;
  if (depth > 0) return [lines.findIndex((line) => line.depth >= depth), bar];
  const above = lines.slice(0, bar);
  const title = above.findLastIndex((line) => TITLE.test(line.text) && !line.furniture && line.age === age);
  const invitation = above.findLastIndex(({ source }) => source === 'hint');
  // A long title is wrapped.
  const start = title < 0 ? bar : above[title - 1]?.full && invitation !== title - 1 ? title - 1 : title;
  return [start, bar];
}

/** What a player wrote above a report or between its lines. A line that may be the report's own is an aside. */
function linesBesideReport(
  campaign: Campaign,
  lines: SourcedLine[],
  [start, bar]: [number, number],
  depth: number,
): SourcedLine[] {
  return lines.flatMap((line, at): SourcedLine | [] => {
    const { text } = line;
    if (at < start || line.depth < depth) return line;
    const isOwn = at < bar ? isOrder(campaign, text) && !TITLE.test(text) : text !== text.toUpperCase();
    return isOwn ? { ...line, aside: true } : [];
  });
}

const armyKeys = oncePer(
  ({ armies, disbanded }: Campaign) =>
    new Set([...armies, ...Object.values(disbanded)].map(({ name }) => nameKey(name))),
);

/** Whether a line of a quoted form is still as it was sent. */
const isBlank = (campaign: Campaign, { text, depth }: MailLine, form: MailPart): boolean =>
  depth >= form.depth && isHold(text) && !isHoldAll(text) && armyKeys(campaign).has(nameKey(text.slice('hold'.length)));

function cutAtHeadings(campaign: Campaign, lines: readonly SourcedLine[]): (MailPart & { lines: SourcedLine[] })[] {
  const parts: (MailPart & { lines: SourcedLine[] })[] = [{ line: 1, depth: 0, age: 0, lines: [] }];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as SourcedLine;
    let heading = line.source || line.aside ? undefined : headingOf(campaign, line.text);
    const whole = heading?.sender.ok === false && rejoined(line, lines[at + 1]);
    const wrapped = whole && headingOf(campaign, whole.text);
    if (wrapped && wrapped.sender.ok) [heading, at] = [wrapped, at + 1];
    // A quoted mail's subject is as old as the text under it.
    const age = line.furniture === 'head' ? (lines.slice(at, at + 9).find(isWritten)?.age ?? line.age) : line.age;
    if (heading) parts.push({ line: line.line, heading, depth: line.depth, age, lines: [] });
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

const isWritten = ({ text, furniture }: MailLine): boolean => text !== '' && !furniture;

export function partsOf(campaign: Campaign, mail: string): MailPart[] {
  const parts = cutAtHeadings(campaign, sourcedLines(campaign, mail));
  for (const [index, part] of parts.entries()) {
    const { depth, age } = part;
    const lines: SourcedLine[] = part.lines;
    const above = parts[index - 1];
    const start = above && reportStart(above.lines, part);
    const hints = lines.findIndex(({ source }) => source === 'hint');
    if (!above || (!start && (age === 0 || hints < 0))) continue;
    if (start) above.lines = linesBesideReport(campaign, above.lines, start, depth);
    const end = hints < 0 ? lines.length : lastHintFrom(lines, hints) + 1;
    part.filledIn = lines
      .slice(0, end)
      .filter((line) => !line.source && !isBlank(campaign, line, part))
      // An order may be typed over its hint.
      .map((line) => (line.aside && isOrder(campaign, line.text) ? { ...line, aside: false } : line));
    // The form ends a quoted report, so what follows it is the reply again.
    const unmarked = Number(age > depth);
    part.lines = lines.slice(end).map((line) => (line.depth < depth ? line : { ...line, age: line.age - unmarked }));
  }
  return parts.map((part) => ({ ...part, lines: part.lines.filter(({ source }: SourcedLine) => !source) }));
}

/** A form's hints come together. Any after a gap are its small print, or the next mail's. */
function lastHintFrom(lines: readonly SourcedLine[], first: number): number {
  let last = first;
  for (let at = first; lines[at]?.text; at++) if (lines[at]?.source === 'hint' || lines[at]?.aside) last = at;
  return last;
}
