import { sum } from '../../base/arrays';
import type { Troop } from '../../troops/troop';
import type { Face } from './widths';

// Play sheets and cards are measured and placed here, as pdfmake cannot say whether something will fit.

export const BLACK = '#000000';
export const WHITE = '#ffffff';
export const HAIRLINE = '#b0b0b0';

/** Something drawn, in points from the top left of its box. A text's `y` is its baseline, a symbol's its middle. */
export type Ink = { x: number; y: number } & (
  | { kind: 'text'; text: string; face: Face; size: number; colour: string }
  | { kind: 'rect'; width: number; height: number; fill?: string; edge?: number; round?: number }
  | { kind: 'symbol'; troop: Troop; size: number }
);

export interface Box {
  height: number;
  inks: Ink[];
}

export const moved = (inks: readonly Ink[], x: number, y: number): Ink[] =>
  inks.map((ink) => ({ ...ink, x: ink.x + x, y: ink.y + y }));

export const enlarged = ({ height, inks }: Box, by: number): Box => ({
  height: height * by,
  inks: inks.map((ink): Ink => {
    const [x, y] = [ink.x * by, ink.y * by];
    return ink.kind === 'rect'
      ? { ...ink, x, y, width: ink.width * by, height: ink.height * by, round: ink.round && ink.round * by }
      : { ...ink, x, y, size: ink.size * by };
  }),
});

export const space = (height: number): Box => ({ height, inks: [] });

export const bar = (x: number, y: number, width: number, height: number, fill = BLACK): Ink => ({
  kind: 'rect',
  ...{ x, y, width, height, fill },
});

export const heightOf = (boxes: readonly Box[]): number => sum(boxes, ({ height }) => height);

export function stacked(boxes: readonly Box[]): Box {
  const whole = space(0);
  for (const { height, inks } of boxes) {
    whole.inks.push(...moved(inks, 0, whole.height));
    whole.height += height;
  }
  return whole;
}

/** Side by side, each `pitch` to the right of the last. */
export const abreast = (boxes: readonly Box[], pitch: number): Box => ({
  height: Math.max(0, ...boxes.map(({ height }) => height)),
  inks: boxes.flatMap(({ inks }, at) => moved(inks, at * pitch, 0)),
});
