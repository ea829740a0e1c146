import type { Scale } from '../troops/element';
import type { Halves } from '../troops/halves';

/** A third of the EE, rounded up to a half (B3). */
export const breakPoint = (equivalents: Halves): Halves => Math.ceil(equivalents / 3);

/** Half the EE (B3), or a third at condensed scale (C11). */
export const defeatPoint = (equivalents: Halves, scale: Scale): Halves =>
  scale === 'condensed' ? breakPoint(equivalents) : Math.ceil(equivalents / 2);
