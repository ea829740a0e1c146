import type { Troop, TroopType } from '../troops/troop';

/** SVG paths about the origin, within 12 x 10 mm, facing up the page. */
export interface TroopSymbol {
  line?: string;
  solid?: string;
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const HULL = 'M-6 1.5h12l-2.5 3h-7z';

const SYMBOLS: Record<TroopType, TroopSymbol> = {
  El: { solid: 'M-5.5 4.5v-5a4 4 0 0 1 4-4h4a3.5 3.5 0 0 1 3.5 3.5v4.5h-1.3v-3.2l-1.7.4v3.8h-2v-2.5h-4.5v2.5z' },
  Kn: { solid: 'M0-5l5.5 9.5h-11z' },
  Cv: { line: 'M0-4.5l5 8.6h-10z', solid: 'M0-4.5l5 8.6h-5z' },
  LH: { line: 'M0-4.5l5 8.6h-10z' },
  Cm: { line: 'M-5.5 4.5v-4q2-8 4.5-1.5q2-6 4 .5q2 0 2-4h1.2M3 -.5v5' },
  Exp: { line: `${disc(0, 0, 2.6)}M-6-1.5l2 1.5h8l2 1.5M0-5v10` },
  Sp: { line: 'M-3 5v-8M3 5v-8', solid: 'M-3-5.2l1.5 3h-3zM3-5.2l1.5 3h-3z' },
  Pk: { line: 'M-5.5 4.5l3-9M-2.8 4.5l3-9M-.1 4.5l3-9M2.6 4.5l3-9' },
  Bd: { line: 'M-4 4.3l8-8.6M4 4.3l-8-8.6M-4.4 1.2l3.2 3M4.4 1.2l-3.2 3' },
  Wb: { line: 'M-5.5 3.5l2.75-7l2.75 7l2.75-7l2.75 7' },
  Ax: { line: 'M0-4.5c4 0 4 9 0 9c-4 0-4-9 0-9z', solid: disc(0, 0, 1) },
  Bw: { line: 'M-5.5 2q5.5-8 11 0zM0 4.5v-9M-1.5-3l1.5-1.8l1.5 1.8' },
  Ps: { solid: disc(-4, 1.8, 1.5) + disc(0, -2, 1.5) + disc(4, 1.8, 1.5) },
  Art: { line: 'M-5 4.5h10M-3 4.5l3-5l3 5M-4.5 2l8-5', solid: disc(4, -3.3, 1.6) },
  WWg: { line: 'M-5.5 2v-6h2.2v1.8h2.2v-1.8h2.2v1.8h2.2v-1.8h2.2v6z', solid: disc(-3, 3.3, 1.6) + disc(3, 3.3, 1.6) },
  Hd: {
    solid: [
      disc(-4, -2.5, 1.2),
      disc(0, -3.4, 1.2),
      disc(4, -2, 1.2),
      disc(-2, 0.4, 1.2),
      disc(1.8, 0.4, 1.2),
      disc(-4.2, 3.4, 1.2),
      disc(0, 3.8, 1.2),
      disc(4.3, 3, 1.2),
    ].join(''),
  },
  Gal: { solid: 'M-6-2.5h12l-2 3h-8z', line: 'M-3 0l-1.5 4M0 0l-1.5 4M3 0l-1.5 4' },
  Shp: { solid: HULL, line: 'M0 1.5v-6.5M-3-4h6v4h-6z' },
  Bts: { line: 'M-5.5 0q5.5 6 11 0zM1-4l-3 8.5' },
  Bge: { line: 'M-5.5 4.5l5.5-9l5.5 9zM-1.8 4.5l1.8-4l1.8 4' },
  TF: { line: 'M-6 2h12M-4.5 4v-7M-1.5 4v-7M1.5 4v-7M4.5 4v-7' },
  PF: { solid: 'M-5.5 4v-8h2.2v2h2.2v-2h2.2v2h2.2v-2h2.2v8z' },
};
const CHARIOT: TroopSymbol = { line: `${disc(0, 0, 4.4)}M-4.4 0h8.8M-2.2-3.8l4.4 7.6M2.2-3.8l-4.4 7.6` };

export const symbolOf = ({ type, chariots }: Troop): TroopSymbol => (chariots ? CHARIOT : SYMBOLS[type]);

export const STAR = 'M0-3l.9 2l2.1.2l-1.6 1.4l.5 2.1l-1.9-1.1l-1.9 1.1l.5-2.1l-1.6-1.4l2.1-.2z';
export const FLAG = 'M-2 3v-6h4.5l-1.2 1.6l1.2 1.6h-3.7v2.8z';
