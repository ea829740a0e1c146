import { oncePer, sum } from '../../base/arrays';
import { RECALLED_MARK } from '../../battle/rulesets/figure';
import type { Troop } from '../../troops/troop';
import { GREY } from '../page';
import { BLACK, type Box, type Ink } from './box';
import { widthOf, type Face } from './widths';

/** Words in one style. A symbol stands before them, and is never parted from the first. */
export interface Run {
  text: string;
  face?: Face;
  colour?: string;
  symbol?: Troop;
}
/** What is false or empty is left out. */
export type Text = string | Run | false | undefined | readonly Text[];
export type Align = 'left' | 'centre' | 'right';

/** In points. */
export interface Type {
  size: number;
  leading: number;
}

/** The smallest on any play sheet or card. */
export const SMALL: Type = { size: 8, leading: 9.6 };
/** In type sizes. */
const SYMBOL_WIDTH = 1.4;
const HALF_CAPITAL = 0.34;

export const bold = (text: string): Run => ({ text, face: 'bold' });
export const grey = (text: string): Run => ({ text, colour: GREY });
export const serif = (text: string): Run => ({ text, face: 'title' });

export function runsOf(text: Text): Run[] {
  if (!text) return [];
  if (typeof text === 'string') return [{ text }];
  return 'text' in text ? [text] : text.flatMap(runsOf);
}

export const plainText = (text: Text): string =>
  runsOf(text)
    .map((run) => run.text)
    .join('');

export const joined = (texts: readonly Text[], between: Text): Text =>
  texts.filter((text) => runsOf(text).length > 0).map((text, at) => [at > 0 && between, text]);

export const runWidth = ({ text, face = 'regular', symbol }: Run, size: number): number =>
  widthOf(text, face, size) + (symbol ? SYMBOL_WIDTH * size : 0);
const lineWidth = (line: readonly Run[], size: number): number => sum(line, (run) => runWidth(run, size));

/** It ends with its space, and may change style part way. Its widths are for type of size 1. */
interface Word {
  pieces: { run: Run; text: string; first: boolean }[];
  width: number;
  space: number;
}

function wordOf(pieces: Word['pieces']): Word {
  const last = pieces.at(-1);
  const width = sum(
    pieces,
    ({ run, text, first }) => widthOf(text, run.face ?? 'regular', 1) + (first && run.symbol ? SYMBOL_WIDTH : 0),
  );
  const space = last?.text.endsWith(' ') ? widthOf(' ', last.run.face ?? 'regular', 1) : 0;
  return { pieces, width: width - space, space };
}

function splitWords(text: Text): Word[] {
  const words: Word['pieces'][] = [[]];
  for (const run of runsOf(text))
    run.text
      .replace(/[\t\n\r]/g, ' ')
      .split(/(?<= )/)
      .forEach((piece, at) => {
        words.at(-1)?.push({ run, text: piece, first: at === 0 });
        if (piece.endsWith(' ')) words.push([]);
      });
  return words.filter(({ length }) => length > 0).map(wordOf);
}

/** A sheet is tried in many sizes, and its words are measured only once. */
const measuredWords = oncePer<Run | readonly Text[], Word[]>(splitWords);

const lettersOf = ({ pieces }: Word): Word[] =>
  pieces.flatMap(({ run, text, first }) =>
    [...text].map((letter, at) => wordOf([{ run, text: letter, first: first && at === 0 }])),
  );

/** `ems` is the width in type sizes. A word too long for any line is broken anywhere. */
function wrap(text: Text, ems: number): Run[][] {
  const words = text && typeof text === 'object' ? measuredWords(text) : splitWords(text);
  const lines: Run[][] = [];
  let used = Infinity;
  for (const { pieces, width, space } of words.flatMap((word) => (word.width > ems ? lettersOf(word) : word))) {
    if (used + width > ems) {
      lines.push([]);
      used = 0;
    }
    used += width + space;
    const line = lines.at(-1) ?? [];
    for (const { run, text: piece, first } of pieces) {
      const [last, symbol] = [line.at(-1), first ? run.symbol : undefined];
      if (last && !symbol && last.face === run.face && last.colour === run.colour) last.text += piece;
      else line.push({ text: piece, face: run.face, colour: run.colour, symbol });
    }
  }
  for (const last of lines.map((line) => line.at(-1))) if (last) last.text = last.text.trimEnd();
  return lines;
}

export function setText(text: Text, width: number, { size, leading }: Type, align: Align = 'left'): Box {
  const lines = wrap(text, width / size);
  const inks = lines.flatMap((line, at) => {
    // The mark hangs outside a column of figures, so that their digits line up.
    const hung = line.at(-1)?.text.endsWith(RECALLED_MARK) ? widthOf(RECALLED_MARK, 'regular', size) : 0;
    const middle = (at + 0.5) * leading;
    let x = { left: 0, centre: 0.5, right: 1 }[align] * (width - lineWidth(line, size) + hung);
    return line.flatMap((run): Ink[] => {
      const { text: words, face = 'regular', colour = BLACK, symbol } = run;
      const start = x;
      x += runWidth(run, size);
      const indent = symbol ? SYMBOL_WIDTH * size : 0;
      const y = middle + HALF_CAPITAL * size;
      return [
        ...(symbol ? [{ kind: 'symbol' as const, troop: symbol, x: start + 0.56 * size, y: middle, size }] : []),
        ...(words ? [{ kind: 'text' as const, text: words, x: start + indent, y, face, size, colour }] : []),
      ];
    });
  });
  return { height: lines.length * leading, inks };
}

/** As much as fits on one line. For names, which are the player's and of any length. */
export function clipped(run: Run, width: number, size: number): Run {
  if (runWidth(run, size) <= width) return run;
  let room = width - runWidth({ ...run, text: '…' }, size);
  const letters = [...run.text].filter((letter) => (room -= widthOf(letter, run.face ?? 'regular', size)) > 0);
  return { ...run, text: `${letters.join('')}…` };
}
