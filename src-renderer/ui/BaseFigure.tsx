import { createElement, type ReactElement } from 'react';
import { baseShapes, drawnDepth, type Palette } from '@shared/drawing/base';
import type { Base } from '@shared/troops/bases';
import { BASE_WIDTH } from '@shared/troops/bases';

const SCREEN: Palette = {
  ink: 'currentColor',
  mounted: 'var(--base-mounted)',
  foot: 'var(--base-foot)',
  light: 'var(--base-light)',
  other: 'var(--base-other)',
};

/** One base, to scale unless it is deeper than `deepest` millimetres. Its width is the CSS variable `--base-width`. */
export function BaseFigure({ base, deepest = Infinity }: { base: Base; deepest?: number }): ReactElement {
  const depth = Math.min(deepest, drawnDepth(base));
  return (
    <svg className="base-figure" viewBox={`0 0 ${BASE_WIDTH} ${depth}`} aria-hidden>
      {baseShapes(base, SCREEN, depth).map(({ tag, attributes, text }, key) =>
        createElement(tag, { ...attributes, key }, text),
      )}
    </svg>
  );
}
