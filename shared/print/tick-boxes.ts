import type { CanvasElement, Content } from 'pdfmake/interfaces';
import type { Ruleset } from '../battle/rulesets/ruleset';
import type { Halves } from '../troops/halves';
import type { Box } from './typeset/box';

const BOX = 8;
export const PITCH = 10.5;

interface TickBox {
  x: number;
  y: number;
  edge: number;
  fill?: string;
}

/** With `lastMarked`, the last is heavy and shaded. */
function laidOut(count: number, width: number, lastMarked: boolean): TickBox[] {
  const across = Math.floor(width / PITCH);
  return Array.from({ length: count }, (_, at) => ({
    x: (at % across) * PITCH + 1,
    y: Math.floor(at / across) * PITCH + 1.5,
    ...(lastMarked && at === count - 1 ? { edge: 1.8, fill: '#cccccc' } : { edge: 0.6 }),
  }));
}

/** The first `ticked` are crossed out. */
export function boxes(count: number, ticked: number, width: number, lastMarked = false): Content {
  const canvas = laidOut(count, width, lastMarked).flatMap(({ x, y, edge, fill }, at): CanvasElement[] => {
    const box: CanvasElement = {
      type: 'rect',
      x,
      y,
      w: BOX,
      h: BOX,
      lineWidth: edge,
      lineColor: '#000000',
      color: fill,
    };
    return at < ticked ? [box, { type: 'line', x1: x, y1: y + BOX, x2: x + BOX, y2: y, lineWidth: 1.2 }] : [box];
  });
  return canvas.length > 0 ? { canvas } : '';
}

/** For a card: empty boxes that end at the break point. */
export const lossTrack = (count: number, width: number): Box => ({
  height: PITCH * Math.ceil(count / Math.floor(width / PITCH)) + 3,
  inks: laidOut(count, width, true).map((box) => ({ kind: 'rect', width: BOX, height: BOX, ...box })),
});

/** What one box of a loss track stands for. */
export const lossBox = ({ strength }: Ruleset): Halves => (strength === 'EE' ? 1 : 2);
export const makeBox = ({ strength }: Ruleset): string =>
  `Each box is ${strength === 'EE' ? '½ EE' : 'one element'}.`.replaceAll(' ', '\u00a0');
