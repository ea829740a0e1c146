import { LINE_TOO_LONG, restOfLine, splitLines, startOfLine, type TextLine } from '../../base/text';
import { capitalise } from '../../base/words';
import { addBackground, noBackground } from '../model/background';
import { conditionsOf } from '../model/choices';
import { bothOf, needsIn, type Condition } from '../model/condition';
import type { Limit } from '../model/limit';
import type { DbmList, HeaderFact, ListLine, Mark, Span, TroopLine } from '../model/list';
import { nameWords } from '../model/reference';
import { MAX_OPTIONS, Options } from '../resolve/options';
import { kindSuggestions, settleKinds } from './choice-kinds';
import { eitherAlly } from './either-ally';
import type { EntryReading, Question } from './entry';
import { headingQuestion, namesNoCase, onlySorts, parseHeading } from './headings';
import { limitCases } from './limit-cases';
import { conditionLength, isShort, NOTE_LABEL } from './line-shapes';
import { isClass, isPrice } from './line-tokens';
import { linkNotes, linkRatio } from './link-list';
import { shaped, undoLayout, type ShapedLine } from './page-layout';
import { eraOf, type Era } from './parse-dates';
import { parseHeader } from './parse-header';
import { parseLine } from './parse-line';
import { explainsStars, parseNoteRule, splitSentences } from './parse-note';
import { entitle, outranks, UNTITLED } from './parse-title';
import { laterTitles } from './split-lists';

/** Each may be three contingents, and each of those is resolved like a whole list. */
const MAX_ALLY_LINES = 40;
export const SECOND_LIST = 'a second list starts here, and was not read with this one: make it a list of its own';

const spanOf = ({ from, plain }: TextLine): Span => ({ from, to: from + plain.length });

/** Walks the text once, keeping the condition that governs each line. */
class ListReader {
  private readonly list: DbmList = {
    game: 'DBM',
    name: '',
    ...noBackground(),
    header: [],
    lines: [],
    notes: [],
    unread: [],
    marks: [],
  };
  private readonly sources = new Map<ListLine, TextLine>();
  private readonly headings = new Map<Condition, TextLine>();
  private readonly namesUsed = new Map<string, number>();
  private condition: Condition | undefined;
  /** What "as above" repeats. It is lost with a line that cannot be read, rather than skip to an earlier one. */
  private above: TroopLine | undefined;
  /** Whether the condition has had no line yet, so that a blank one does not end it. */
  private awaitsLine = false;

  private get era(): Era {
    return eraOf(this.list.period);
  }

  /** `later` are the lines after it. */
  read(source: ShapedLine, later: readonly ShapedLine[]): void {
    const { shape } = source;
    if (shape === 'blank') {
      if (!this.awaitsLine) this.condition = undefined;
      return;
    }
    this.awaitsLine = shape === 'condition';
    if (shape === 'overlong') this.ask(source, { reason: LINE_TOO_LONG });
    else if (shape === 'about') this.readAbout(source);
    else if (shape === 'condition') this.readCondition(source, later);
    else if (shape === 'header') this.readHeader(source);
    else if (shape === 'note') this.readNote(source);
    else if (this.isTitle(source)) this.readTitle(source);
    else if (shape === 'entry') this.readEntry(source, later);
    else if (shape === 'prose') this.readProse(source, later);
  }

  ask(source: TextLine, { reason, suggestions }: Question, span = spanOf(source)): void {
    const { line, text } = source;
    this.list.unread.push({ line, text, reason, span, ...(suggestions?.length && { suggestions }) });
    this.list.marks = this.list.marks.filter(({ from }) => from < span.from || from >= span.to);
    this.list.marks.push({ ...span, kind: 'unread' });
  }

  finish(): DbmList {
    const { list } = this;
    const { leftOut } = new Options(list.lines);
    for (const [line, source] of this.sources) {
      const question = leftOut.has(line)
        ? { reason: `a list may offer ${MAX_OPTIONS} kinds of element at most`, sound: false }
        : linkRatio(line, list.lines);
      if (question) this.ask(source, question);
      if (question?.sound === false) list.lines = list.lines.filter((other) => other !== line);
    }
    const unclear = settleKinds([...conditionsOf(list), ...this.headings.keys()]);
    for (const [condition, source] of this.headings) {
      const need = needsIn(condition).find((own) => unclear.includes(own));
      if (need)
        this.ask(source, {
          reason: `“${need.name}” could be a sub-list, a region or a leader: choose which`,
          suggestions: kindSuggestions(source.plain, need),
        });
    }
    list.unread.sort((a, b) => a.line - b.line);
    return { ...list, name: list.name || UNTITLED, notes: linkNotes(list) };
  }

  private mark(source: TextLine, kind: Mark['kind']): void {
    this.list.marks.push({ ...spanOf(source), kind });
  }

  private isTitle({ plain, tokens, shape }: ShapedLine): boolean {
    const { list } = this;
    const begun = list.header.length + list.lines.length + list.unread.length > 0 || this.condition !== undefined;
    const troops = tokens.some((token) => isClass(token) || isPrice(token) || token.kind === 'fault');
    if (begun || troops || shape === 'limit' || /\blist\s?:/i.test(plain)) return false;
    return !list.name || outranks(plain, list);
  }

  private readTitle(source: TextLine): void {
    const reason = entitle(this.list, source.plain);
    if (reason) this.ask(source, { reason });
    else this.mark(source, 'title');
  }

  private readAbout(source: TextLine): void {
    addBackground(this.list, source);
    this.mark(source, 'note');
  }

  private readCondition(
    source: ShapedLine,
    later: readonly ShapedLine[],
    length = conditionLength(source.tokens, source.plain),
  ): void {
    const tokens = source.tokens.slice(0, length);
    const end = tokens.at(-1)?.to ?? 0;
    const head = startOfLine(source, end);
    const { condition, question } = parseHeading(tokens, head.plain, this.era, [...this.headings.keys()].at(-1));
    this.condition = condition;
    if (condition && !namesNoCase(tokens)) this.headings.set(condition, head);
    if (question) this.ask(head, question);
    else this.mark(head, 'condition');
    const rest = restOfLine(source, end);
    if (rest.plain) this.read(shaped(rest), later);
  }

  private readHeader(source: ShapedLine): void {
    const facts = parseHeader(source.tokens, this.condition, this.era);
    if (!facts.ok) return this.ask(source, facts);
    const restates = (facts: readonly HeaderFact[]): boolean =>
      facts.some(({ condition, aggression }) => !condition && aggression !== undefined);
    if (this.list.lines.length > 0 && restates(this.list.header) && restates(facts.value))
      return this.ask(source, {
        reason:
          'the list already has an aggression. If another list starts here, give it a title with its dates; if this is for some armies only, say which, as in “Only after 1250 AD:”',
      });
    this.list.header.push(...facts.value);
    this.mark(source, 'header');
  }

  private readEntry(source: ShapedLine, later: readonly ShapedLine[]): void {
    const { list, above, era } = this;
    const read = (limit?: Limit): EntryReading =>
      parseLine(source.tokens, { plain: source.plain, earlier: list.lines, above, era, limit });
    const cases = limitCases(source, later, era);
    const entries = cases.map(({ limit, condition, line }) => ({
      line,
      condition,
      entry: limit?.ok === false ? undefined : read(limit?.value),
      limit,
    }));
    const [first] = entries.flatMap(({ entry }) => entry ?? []);
    if (first?.lines.length === 0) this.above = undefined;
    if (first?.lines[0]?.kind === 'ally' && list.lines.filter(({ kind }) => kind === 'ally').length >= MAX_ALLY_LINES)
      return this.ask(source, { reason: `a list may have ${MAX_ALLY_LINES} ally lines at most` });

    for (const { line, limit, condition, entry } of entries) {
      if (limit?.ok === false) this.ask(line, limit);
      else if (line !== source) this.mark(line, 'limit');
      if (entry) this.add(entry, source, bothOf(bothOf(this.condition, entry.condition), condition));
    }
    if (!first) return this.mark(source, 'unread');
    const place = { line: source.line, condition: bothOf(this.condition, first.condition) };
    list.notes.push(
      ...first.remarks.map((remark) => ({ ...place, text: `${capitalise(first.lines[0]?.name ?? '')}: ${remark}` })),
    );
    list.marks.push(
      ...first.marks.map(({ from, to, kind }) => ({ from: source.from + from, to: source.from + to, kind })),
    );
    if (first.question) this.ask(source, first.question);
  }

  private add(entry: EntryReading, source: TextLine, condition: Condition | undefined): void {
    const lines = entry.lines.map((line): ListLine =>
      Object.assign({ id: this.idFor(line.name), line: source.line, text: source.text, condition }, line, {
        name: capitalise(line.name),
      }),
    );
    if (lines.length > 1) this.list.notes.push(...eitherAlly(lines.filter((line) => line.kind === 'ally')));
    for (const line of lines) {
      this.list.lines.push(line);
      this.sources.set(line, source);
      if (line.kind === 'troops') this.above = line;
    }
  }

  /** "Notes:" ends the last condition. One line that is kept as a "Note:" does not. */
  private readNote(source: ShapedLine): void {
    const [label = ''] = NOTE_LABEL.exec(source.plain) ?? [];
    const rest = restOfLine(source, label.length);
    if (/notes/i.test(label) || !rest.plain) this.condition = undefined;
    this.mark(source, 'note');
    this.addNotes(rest);
  }

  /** A few words above some troops may be a heading that governs them. */
  private readProse(source: ShapedLine, later: readonly ShapedLine[]): void {
    const { tokens, plain } = source;
    const heads = later.find(({ shape }) => shape !== 'blank')?.shape === 'entry' && isShort(tokens);
    this.mark(source, 'note');
    if (heads && namesNoCase(tokens)) return this.readCondition(source, later, tokens.length);
    if (heads && onlySorts(tokens) && !this.condition) return;
    const question = heads
      ? headingQuestion(tokens, plain, this.condition, this.list.lines.length > 0 && later[0]?.shape === 'entry')
      : undefined;
    if (question) this.ask(source, question);
    else this.addNotes(source);
  }

  private addNotes({ line, text: prose }: TextLine): void {
    if (!/[\p{L}\d]/u.test(prose)) return;
    for (const text of splitSentences(prose)) {
      if (!explainsStars(text))
        this.list.notes.push({ line, text, condition: this.condition, rule: parseNoteRule(text) });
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
export function parseDbmList(text: string, written = splitLines(text)): DbmList {
  const reader = new ListReader();
  const all = undoLayout(written);
  const [end] = laterTitles(all);
  const lines = all.slice(0, end);
  // No line is given more than a page of what follows it, so that a long list takes no longer line for line.
  lines.forEach((line, index) => reader.read(line, lines.slice(index + 1, index + 41)));
  const second = end === undefined ? undefined : all[end];
  if (second) reader.ask(second, { reason: SECOND_LIST }, { from: second.from, to: text.length });
  return reader.finish();
}
