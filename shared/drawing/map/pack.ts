import { simplified, type Line } from '../../campaign/geography/plane';

/** In pixels: finer than anything that can be seen. */
export const FINEST = 0.1;

function packedLine(line: Line, grain: number): string {
  const figure = (steps: number): string => String(Math.round(steps * grain * 10) / 10).replace(/^(-?)0\./, '$1.');
  const spaced = (steps: number): string => (steps < 0 ? figure(steps) : ` ${figure(steps)}`);
  let [start, rest, x, y] = ['', '', 0, 0];
  for (const point of simplified(line, Math.max(0.15, grain * 0.7))) {
    const [toX, toY] = [Math.round(point.x / grain), Math.round(point.y / grain)];
    if (!start) start = `M${figure(toX)}${spaced(toY)}l`;
    else if (toX !== x || toY !== y) rest += spaced(toX - x) + spaced(toY - y);
    [x, y] = [toX, toY];
  }
  return rest && start + rest.trimStart();
}

/** Long lines in few bytes: as steps from point to point, each a multiple of `grain` pixels. */
export const packedLines = (lines: readonly Line[], grain: number): string =>
  lines.map((line) => packedLine(line, grain)).join('');

export const packedOutlines = (outlines: readonly Line[], grain: number): string =>
  outlines
    .map((outline) => packedLine(outline, grain))
    .map((d) => d && `${d}z`)
    .join('');
