import { capitalise } from '../words';
import { parseCondition, type Condition } from './condition';
import { parseHeader } from './header';
import { CONDITION, shapeOf, unwrap, type Shape } from './line-shapes';
import { linkNotes, linkRatio, linkTarget } from './link-list';
import type { DbmList, ListLine, Mark, TroopLine } from './list';
import { parseLine } from './parse-line';
import { explainsStars, parseNoteRule, splitSentences } from './parse-note';
import { parseTitle, unshout } from './parse-title';
import { nameWords } from './reference';
import { ABOUT, MAX_LINE_CHARACTERS, restOfLine, splitLines, tidy, type TextLine } from './text';

export const UNTITLED = 'Untitled list';

const markOf = ({ from, plain }: TextLine, kind: Mark['kind']): Mark => ({ from, to: from + plain.length, kind });

/** Walks the text once, keeping the condition that governs each line. */
class ListReader {
  private readonly list: DbmList = {
    game: 'DBM',
    name: '',
    about: [],
    header: [],
    lines: [],
    notes: [],
    unread: [],
    marks: [],
  };
  private readonly sources = new Map<ListLine, TextLine>();
  private readonly namesUsed = new Map<string, number>();
  private condition: Condition | undefined;
  /** What "as above" repeats. It is lost with a line that cannot be read, rather than skip to an earlier one. */
  private above: TroopLine | undefined;

  read(source: TextLine): void {
    if (source.plain.length > MAX_LINE_CHARACTERS)
      return this.reject(source, 'a line may have 2,000 characters at most');
    const shape = shapeOf(source.plain);
    if (shape === 'about') this.readAbout(source);
    else if (this.isTitle(source, shape)) this.readTitle(source);
    else if (shape === 'blank') this.condition = undefined;
    else if (shape === 'condition') this.readCondition(source);
    else if (shape === 'header') this.readHeader(source);
    else if (shape === 'entry') this.readEntry(source);
    else this.readProse(source);
  }

  finish(): DbmList {
    const { list } = this;
    for (const [line, source] of this.sources) {
      const fault = linkRatio(line, list.lines);
      if (!fault) continue;
      list.lines = list.lines.filter((other) => other !== line);
      this.reject(source, fault);
    }
    list.unread.sort((a, b) => a.line - b.line);
    return { ...list, name: list.name || UNTITLED, notes: linkNotes(list) };
  }

  /** Years with no era are BC in a list that ends before the year 1. */
  private get era(): 1 | -1 {
    return (this.list.period?.to ?? 1) < 0 ? -1 : 1;
  }

  private reject(source: TextLine, reason: string): void {
    this.list.unread.push({ line: source.line, text: source.text, reason });
    this.list.marks.push(markOf(source, 'unread'));
  }

  /** The first line is the title, unless a later one above the troops has the dates, as under a page heading. */
  private isTitle({ plain }: TextLine, shape: Shape): boolean {
    const { name, period, header, lines, unread } = this.list;
    if (period || header.length + lines.length + unread.length > 0 || /@|\([SOIFX]\)|\blist\s*:/i.test(plain))
      return false;
    if (shape === 'blank' || shape === 'header' || shape === 'condition') return false;
    return !name || parseTitle(plain).period !== undefined;
  }

  private readTitle(source: TextLine): void {
    const { list } = this;
    const { fault, ...title } = parseTitle(source.plain);
    const heading = list.name;
    const book = /^(?:book|bk\.?)\s*(\d)\b/i.exec(heading)?.[1];
    if (heading && title.name && !book) list.notes.push({ line: source.line - 1, text: heading });
    Object.assign(list, title, {
      name: unshout(title.name) || heading,
      book: title.book ?? book,
      number: title.number ?? list.number,
    });
    if (fault) this.reject(source, fault);
    else list.marks.push(markOf(source, 'title'));
  }

  private readAbout(source: TextLine): void {
    this.list.about.push(source.text.replace(ABOUT, ''));
    this.list.marks.push(markOf(source, 'note'));
  }

  private readCondition(source: TextLine): void {
    const [written = '', inside = ''] = CONDITION.exec(source.plain) ?? [];
    const text = tidy(inside);
    const condition = parseCondition(text, this.era);
    const head = { ...source, plain: written, text: source.text.slice(0, written.length) };
    if (condition.ok) this.list.marks.push(markOf(head, 'condition'));
    else this.reject(head, condition.reason);
    // The lines under a condition that cannot be read must not become free for all: the player has to tick it.
    this.condition = condition.ok
      ? condition.value
      : { text, periods: [], needs: [{ kind: 'proviso', anyOf: [text || 'condition'] }] };
    const rest = restOfLine(source, written.length);
    if (rest.plain) this.read(rest);
  }

  private readHeader(source: TextLine): void {
    const facts = parseHeader(source.plain, this.condition, this.era);
    if (!facts.ok) return this.reject(source, facts.reason);
    this.list.header.push(...facts.value);
    this.list.marks.push(markOf(source, 'header'));
  }

  private readEntry(source: TextLine): void {
    const { list, condition } = this;
    const read = parseLine(source.plain, this.above);
    if (!read.ok) {
      this.above = undefined;
      return this.reject(source, read.reason);
    }
    const { name } = read.value.line;
    const place = { line: source.line, condition };
    const line: ListLine = {
      ...read.value.line,
      ...place,
      name: capitalise(name),
      id: this.idFor(name),
      text: source.text,
    };
    const fault = linkTarget(line, list.lines);
    if (fault) return this.reject(source, fault);
    list.lines.push(line);
    this.sources.set(line, source);
    if (line.kind === 'troops') this.above = line;
    list.notes.push(...read.value.remarks.map((remark) => ({ ...place, text: `${line.name}: ${remark}` })));
    list.marks.push(
      ...read.value.marks.map(({ from, to, kind }) => ({ from: source.from + from, to: source.from + to, kind })),
    );
  }

  private readProse(source: TextLine): void {
    this.list.marks.push(markOf(source, 'note'));
    if (/^(?:notes?|list notes)\W*$|^[^\p{L}\d]*$/iu.test(source.plain)) return;
    for (const text of splitSentences(source.text.replace(/^notes?\s*:\s*/i, ''))) {
      if (!explainsStars(text))
        this.list.notes.push({ line: source.line, text, condition: this.condition, rule: parseNoteRule(text) });
    }
  }

  private idFor(name: string): string {
    const slug = nameWords(name).join('-') || 'line';
    const count = (this.namesUsed.get(slug) ?? 0) + 1;
    this.namesUsed.set(slug, count);
    return count === 1 ? slug : `${slug}~${count}`;
  }
}

/** Never fails: what it cannot read is returned in `unread`, with the reason. */
export function parseDbmList(text: string): DbmList {
  const reader = new ListReader();
  for (const line of unwrap(splitLines(text))) reader.read(line);
  return reader.finish();
}
