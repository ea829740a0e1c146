import { BASE_WIDTH, baseDepth, dbaDepth, type Base } from '../troops/bases';
import { countsAsElement, isLight, isMounted, isNaval, isWorks, type Troop } from '../troops/troop';
import { FLAG, STAR, symbolOf } from './symbols';

export type Tone = 'mounted' | 'foot' | 'light' | 'other';
export type Palette = Record<Tone | 'ink', string>;

/** An SVG element, in millimetres. Attribute names are React's. */
export interface Shape {
  tag: 'rect' | 'path' | 'text';
  attributes: Record<string, string | number>;
  text?: string;
}

/** Where B1 gives no depth, one that simply leaves room for the symbol. */
export const drawnDepth = ({ troop, code }: Base): number =>
  dbaDepth(code) ?? baseDepth(troop) ?? (isWorks(troop.type) ? 15 : 30);

function toneOf({ type }: Troop): Tone {
  if (!countsAsElement(type) || isNaval(type)) return 'other';
  return isMounted(type) ? 'mounted' : isLight(type) ? 'light' : 'foot';
}

export function baseShapes(
  { troop, code, general, standard }: Base,
  palette: Palette,
  depth = drawnDepth({ troop, code }),
): Shape[] {
  const { ink } = palette;
  const deep = depth >= 30;
  const middle = BASE_WIDTH / 2;
  const { line, solid } = symbolOf(troop);
  const transform = deep
    ? `translate(${middle} ${depth / 2 - 4.5}) scale(1.3)`
    : `translate(8 ${depth / 2 + 0.4}) scale(0.9)`;
  const label = deep ? { x: middle, y: depth / 2 + 11 } : { x: 26.5, y: depth / 2 + 3 };
  const edge = general ? 1.6 : 0.6;
  const path = (d: string, attributes: Shape['attributes']): Shape => ({
    tag: 'path',
    attributes: { d, ...attributes },
  });
  // On a shallow base the marks sit astride the front edge, where they cover nothing.
  const mark = (d: string, x: number): Shape =>
    path(d, { fill: ink, transform: deep ? `translate(${x} 6) scale(1.2)` : `translate(${x} 3.4) scale(0.7)` });
  const shapes: (Shape | false | undefined | '')[] = [
    {
      tag: 'rect',
      attributes: {
        x: edge / 2,
        y: edge / 2,
        width: BASE_WIDTH - edge,
        height: depth - edge,
        rx: 1,
        fill: palette[toneOf(troop)],
        stroke: ink,
        strokeWidth: edge,
      },
    },
    // Regulars have a ruled front edge.
    troop.drill === 'Reg' && path(`M0.5 1h${BASE_WIDTH - 1}`, { stroke: ink, strokeWidth: 1.8 }),
    line &&
      path(line, {
        transform,
        fill: 'none',
        stroke: ink,
        strokeWidth: 1,
        strokeLinecap: 'round',
        strokeLinejoin: 'round',
      }),
    solid && path(solid, { transform, fill: ink }),
    {
      tag: 'text',
      text: code,
      attributes: { ...label, fill: ink, fontSize: deep || code.length < 6 ? 8 : 7, textAnchor: 'middle' },
    },
    general && mark(STAR, deep ? 6 : 16),
    standard && mark(FLAG, BASE_WIDTH - (deep ? 5 : 3)),
  ];
  return shapes.filter((shape): shape is Shape => Boolean(shape));
}
