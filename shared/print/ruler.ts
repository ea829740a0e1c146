import type { Content } from 'pdfmake/interfaces';
import { makeScale, millimetres, MM_PER_INCH, type Measure } from '../battle/field';
import { GREY, title } from './page';

const POINTS_PER_MM = 72 / MM_PER_INCH;
const LONGEST = 500;
const EDGE = 8;
const DEPTH = 44;
/** A sacred standard's reach, the longest distance in the rules. */
const LEAST_PACES = 1200;
const MOST_STRIPS = 9;

function strip(from: number, hundreds: number, perHundred: number, caption: string): Content {
  const length = hundreds * perHundred;
  const labelEvery = Math.ceil(22 / perHundred);
  const ticks = Array.from({ length: 2 * hundreds + 1 }, (_, half) => {
    const x = EDGE + (half * perHundred) / 2;
    const anchor = half === 0 ? 'start' : half === 2 * hundreds ? 'end' : 'middle';
    const nudge = { start: 2, end: -2, middle: 0 }[anchor];
    const label =
      half % (2 * labelEvery) === 0
        ? `<text x="${x + nudge}" y="23" font-size="7" text-anchor="${anchor}">${from + half * 50}</text>`
        : '';
    return `<path d="M${x} 1v${half % 2 ? 7 : 13}" stroke="#000" stroke-width="0.5"/>${label}`;
  });
  const box = `<rect x="${EDGE}" y="1" width="${length}" height="${DEPTH - 2}" fill="none" stroke="#000" stroke-width="0.5"/>`;
  const note = `<text x="${EDGE + 4}" y="${DEPTH - 6}" font-size="6.5" fill="${GREY}">${caption}</text>`;
  return {
    svg: `<svg width="${length + 2 * EDGE}" height="${DEPTH}">${box}${ticks.join('')}${note}</svg>`,
    font: 'Sans',
    marginTop: 16,
  };
}

/** In paces, at true size. Strips are joined end to end. */
export function ruler(measure: Measure): Content[] {
  const mm = millimetres(measure, 100);
  if (mm === undefined) return [title('Ruler'), 'Choose a ground scale to print a ruler.'];
  const perHundred = mm * POINTS_PER_MM;
  // Only the largest figures need a strip of less than 100 paces.
  const hundreds = Math.floor(LONGEST / perHundred) || 0.5;
  const strips = Math.min(MOST_STRIPS, Math.max(2, Math.ceil(LEAST_PACES / (100 * hundreds))));
  const check =
    measure.unit === 'in' ? { length: 288, name: '4 inches' } : { length: 100 * POINTS_PER_MM, name: '10 cm' };
  return [
    title('Ruler in paces'),
    { text: makeScale(measure), color: GREY },
    {
      text: `Print at actual size, not fitted to the page, and join the strips end to end. This bar should measure ${check.name}:`,
      marginTop: 8,
    },
    { canvas: [{ type: 'rect', x: 0, y: 4, w: check.length, h: 4, color: '#000000' }] },
    ...Array.from({ length: strips }, (_, at) => strip(at * hundreds * 100, hundreds, perHundred, makeScale(measure))),
  ];
}
