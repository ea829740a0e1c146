import type { Line, Point } from '../../campaign/geography/plane';

export type Attributes = Record<string, string | number | undefined>;

/** Players' words stay words, and a control character would spoil the whole file. */
export const escaped = (text: string): string =>
  text.replace(/\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const tenths = (value: number): number => Math.round(value * 10) / 10;

/** An SVG element. `inside` is markup already. */
export function element(tag: string, attributes: Attributes, inside = ''): string {
  let text = `<${tag}`;
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined)
      text += ` ${name}="${typeof value === 'number' ? Math.round(value * 1000) / 1000 : escaped(value)}"`;
  }
  return inside ? `${text}>${inside}</${tag}>` : `${text}/>`;
}

/** Nothing, for a path with nothing in it. Its data is only ever our own figures. */
export const path = (d: string, attributes: Attributes): string =>
  d && `<path d="${d}"${element('', attributes).slice(1)}`;

/** Draws again what has this id, so that it is written only once. */
export const use = (id: string, attributes: Attributes): string => element('use', { href: `#${id}`, ...attributes });

export const moveTo = ({ x, y }: Point): string => `M${tenths(x)} ${tenths(y)}`;

/** In pixels across and down together: a shorter step is not seen, and a coast from far off is mostly such steps. */
const SHORTEST_STEP = 1.4;

export function linePath(line: Line): string {
  let [last] = line;
  if (!last || line.length < 2) return '';
  let d = moveTo(last);
  for (let index = 1; index < line.length; index++) {
    const point = line[index] as Point;
    if (index < line.length - 1 && Math.abs(point.x - last.x) + Math.abs(point.y - last.y) < SHORTEST_STEP) continue;
    d += ` ${tenths(point.x)} ${tenths(point.y)}`;
    last = point;
  }
  return d;
}

export const outlinePath = (outlines: readonly Line[]): string =>
  outlines.map((outline) => (outline.length > 2 ? `${linePath(outline)}z` : '')).join('');

/** In ems, rather over than under for any of the fonts that may set it. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) {
    if (" ijlI.,'’·!|".includes(letter)) ems += 0.34;
    else if ('frt-()'.includes(letter)) ems += 0.46;
    else if ('mwMW'.includes(letter) || letter > '\u2000') ems += 1;
    else ems += letter === letter.toLowerCase() ? 0.61 : 0.75;
  }
  return ems * size;
}

// The last name of each is both the browser's general one and the PDFs' own.
export const SERIF = "'Source Serif 4', Georgia, 'Times New Roman', Serif";
export const SANS = "'Source Sans 3', Calibri, Arial, sans-serif, Sans";
