import { cutText, listSizeFault, splitLines } from '../../base/text';
import { isCinC } from '../../troops/tokens/token';
import { isShort, statesSomething } from './line-shapes';
import { undoLayout, type ShapedLine } from './page-layout';
import { parseTitle } from './parse-title';

const isCommander = ({ shape, tokens }: ShapedLine): boolean =>
  shape === 'entry' && tokens[0]?.kind !== 'verb' && tokens.slice(0, 4).some(isCinC);

/** A title starts another list if that list's header or C-in-C comes next, before any other troops. */
function startsList(lines: readonly ShapedLine[], index: number): boolean {
  const { shape, tokens, plain } = lines[index] as ShapedLine;
  if (shape !== 'prose' || plain.endsWith(':') || statesSomething(tokens)) return false;
  const { period, number } = parseTitle(plain);
  const titled = period !== undefined || number !== undefined;
  if (!titled && !(isShort(tokens) && /^\p{Lu}[^.]*$/u.test(plain))) return false;
  const coming = lines.slice(index + 1, index + 12);
  const next = coming.find(
    (line) =>
      line.shape !== 'blank' &&
      line.shape !== 'about' &&
      !(titled && line.shape === 'prose' && !parseTitle(line.plain).period),
  );
  const firstEntry = coming.find((line) => line.shape === 'entry');
  const led = firstEntry !== undefined && isCommander(firstEntry);
  return next?.shape === 'header' ? titled || led : titled && led && next === firstEntry;
}

/** The indexes of the titles after the first list's. */
export function laterTitles(lines: readonly ShapedLine[]): number[] {
  const titles: number[] = [];
  let hasTroops = false;
  lines.forEach(({ shape }, index) => {
    if (shape === 'entry') hasTroops = true;
    else if (hasTroops && startsList(lines, index)) {
      titles.push(index);
      hasTroops = false;
    }
  });
  return titles;
}

/** Cuts a text that holds several DBM lists at each title. */
export function splitLists(text: string): string[] {
  if (listSizeFault(text)) return [text];
  const lines = undoLayout(splitLines(text));
  const starts = [0, ...laterTitles(lines).map((index) => lines[index]?.from ?? 0)];
  return starts.length === 1 ? [text] : cutText(text, starts);
}
