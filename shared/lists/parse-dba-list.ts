import { sum } from '../collections';
import { plural } from '../words';
import { DBA_ELEMENTS, type DbaList } from './dba-list';
import type { Mark } from './list';
import { parseDbaGroup, splitOutsideBrackets, startsGroup } from './parse-dba-group';
import { UNTITLED } from './parse-dbm-list';
import { parseTitle, unshout } from './parse-title';
import { ABOUT, MAX_LINE_CHARACTERS, restOfLine, splitLines, type TextLine } from './text';

const BULLET = /^(?:[-*•·]\s+|•)/;
const SEPARATORS = /[,;&•]|\s(?:and|\+)\s/gi;

const piecesOf = (line: TextLine): TextLine[] =>
  splitOutsideBrackets(line.plain, SEPARATORS)
    .map(({ text, from }) => {
      const piece = restOfLine(line, from);
      return { ...piece, plain: text.trim(), text: piece.text.slice(0, text.trim().length) };
    })
    .filter(({ plain }) => /[\p{L}\d]/u.test(plain));

export const holdsDbaGroups = ({ plain }: Pick<TextLine, 'plain'>): boolean =>
  splitOutsideBrackets(plain.replace(BULLET, ''), /[,;&•:]/g).some(
    ({ text }) => startsGroup(text.trim()) || parseDbaGroup(text).ok,
  );

/** Never fails: what it cannot read is returned in `unread`, with the reason. */
export function parseDbaList(text: string): DbaList {
  const list: DbaList = { game: 'DBA', name: '', about: [], groups: [], notes: [], unread: [], marks: [] };
  const mark = ({ from, plain }: TextLine, kind: Mark['kind']): void => {
    list.marks.push({ from, to: from + plain.length, kind });
  };
  const reject = (source: TextLine, reason: string): void => {
    list.unread.push({ line: source.line, text: source.text, reason });
    mark(source, 'unread');
  };
  const readWords = (source: TextLine): void => {
    if (list.name || list.groups.length > 0) {
      list.notes.push({ line: source.line, text: source.text });
      return mark(source, 'note');
    }
    const { fault, ...title } = parseTitle(source.plain.replace(/:$/, ''));
    Object.assign(list, title, { name: unshout(title.name) });
    return fault ? reject(source, fault) : mark(source, 'title');
  };

  for (const whole of splitLines(text).filter(({ plain }) => plain.trim())) {
    if (whole.plain.length > MAX_LINE_CHARACTERS) {
      reject(whole, 'a line may have 2,000 characters at most');
      continue;
    }
    if (ABOUT.test(whole.plain)) {
      list.about.push(whole.text.replace(ABOUT, ''));
      mark(whole, 'note');
      continue;
    }
    let line = restOfLine(whole, BULLET.exec(whole.plain)?.[0].length ?? 0);
    if (!holdsDbaGroups(line)) {
      if (list.groups.length > 0 && /^\d/.test(line.plain)) reject(line, 'it does not start with a count, as in 2x4Sp');
      else readWords(line);
      continue;
    }
    // "Feudal French: 1x3Kn (Gen), …"
    const label = /^[^:]*:/.exec(line.plain)?.[0];
    if (label && !holdsDbaGroups({ plain: label })) {
      readWords({ ...line, plain: label, text: line.text.slice(0, label.length) });
      line = restOfLine(line, label.length);
    }
    for (const piece of piecesOf(line)) {
      const group = parseDbaGroup(piece.plain);
      if (!group.ok) reject(piece, group.reason);
      else if (group.value.general && list.groups.some(({ general }) => general))
        reject(piece, 'the list already has a general');
      else {
        list.groups.push({ ...group.value, line: piece.line, text: piece.text });
        mark(piece, 'class');
      }
    }
  }

  const elements = sum(list.groups, ({ count }) => count);
  const last = list.groups.at(-1);
  if (last && elements !== DBA_ELEMENTS && list.unread.length === 0) {
    const reason = `the list has ${plural(elements, 'element')}, and a DBA army has ${DBA_ELEMENTS}`;
    list.unread.push({ line: last.line, text: last.text, reason });
  }
  return { ...list, name: list.name || UNTITLED };
}
