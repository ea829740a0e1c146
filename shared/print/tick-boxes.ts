import type { CanvasElement, Content } from 'pdfmake/interfaces';
import type { BattleGame } from '../battle/battle';
import type { Halves } from '../troops/halves';

const BOX = 8;
export const PITCH = 10.5;

/** The first `ticked` are crossed out. With `lastMarked`, the last is heavy and shaded. */
export function boxes(count: number, ticked: number, width: number, lastMarked = false): Content {
  const across = Math.floor(width / PITCH);
  const canvas = Array.from({ length: count }, (_, at): CanvasElement[] => {
    const [x, y] = [(at % across) * PITCH + 1, Math.floor(at / across) * PITCH + 1.5];
    const marked = lastMarked && at === count - 1;
    const box: CanvasElement = {
      type: 'rect',
      x,
      y,
      w: BOX,
      h: BOX,
      lineWidth: marked ? 1.8 : 0.6,
      lineColor: '#000000',
      color: marked ? '#cccccc' : undefined,
    };
    return at < ticked ? [box, { type: 'line', x1: x, y1: y + BOX, x2: x + BOX, y2: y, lineWidth: 1.2 }] : [box];
  }).flat();
  return canvas.length > 0 ? { canvas } : '';
}

export const boxesHeight = (count: number, width: number): number =>
  PITCH * Math.ceil(count / Math.floor(width / PITCH));

/** What one box of a loss track stands for. */
export const lossBox = (game: BattleGame): Halves => (game === 'DBA' ? 2 : 1);
export const makeBox = (game: BattleGame): string =>
  `A box is ${game === 'DBA' ? 'an element' : '½ EE'}.`.replaceAll(' ', '\u00a0');
