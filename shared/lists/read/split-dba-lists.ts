import { sum } from '../../base/arrays';
import { cutText, splitLines, type TextLine } from '../../base/text';
import { DBA_ELEMENTS, slotsOf } from '../model/dba-list';
import { parseDbaList } from './parse-dba-list';
import { UNTITLED } from './parse-title';

const elementsIn = (text: string): number => slotsOf(parseDbaList(text)).length;

/** Of the lines between two lists' troops, the later list has those after the last gap, or else the last one. */
function openingOf(between: readonly TextLine[]): TextLine | undefined {
  const written = between.slice(0, between.findLastIndex(({ plain }) => plain) + 1);
  const gap = written.findLastIndex(({ plain }) => !plain);
  return gap < 0 ? written.at(-1) : written[gap + 1];
}

/** Cuts a text that holds several DBA lists, but only where each part is a whole army. */
export function splitDbaLists(text: string): string[] {
  if (parseDbaList(text).unread.length === 0) return [text];
  const starts = [0];
  let between: TextLine[] = [];
  let elements = 0;
  for (const line of splitLines(text)) {
    const { groups, name } = parseDbaList(line.text);
    if (groups.length === 0) {
      between.push(line);
      continue;
    }
    if (elements >= DBA_ELEMENTS) {
      // "Normans: 1x3Kn, …" has its title with it.
      starts.push(((name === UNTITLED && openingOf(between)) || line).from);
      elements = 0;
    }
    elements += sum(groups, ({ count }) => count);
    between = [];
  }
  const parts = cutText(text, starts);
  return parts.length > 1 && parts.every((part) => elementsIn(part) === DBA_ELEMENTS) ? parts : [text];
}
