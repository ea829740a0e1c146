import { clamp } from '@shared/base/numbers';
import type { Box, Point } from '@shared/campaign/geography/plane';
import type { Size } from '../../ui/use-size';

/** The point of the map that is in the middle of the board, and pixels for each of the map's units. */
export interface Camera extends Point {
  zoom: number;
}

const MARGIN = 10;
const bounded = (zoom: number): number => clamp(zoom, 0.02, 4);

/** Shows the whole map. */
export const fitted = ({ x, y, width, height }: Box, board: Size): Camera => ({
  x: x + width / 2,
  y: y + height / 2,
  zoom: bounded(Math.min((board.width - 2 * MARGIN) / width, (board.height - 2 * MARGIN) / height)),
});

// Points on the board are in pixels from its middle.

export const onMap = ({ x, y, zoom }: Camera, at: Point): Point => ({ x: x + at.x / zoom, y: y + at.y / zoom });

/** Puts a point of the map under a point of the board. */
export function holding(spot: Point, at: Point, wanted: number): Camera {
  const zoom = bounded(wanted);
  return { x: spot.x - at.x / zoom, y: spot.y - at.y / zoom, zoom };
}

export const zoomed = (camera: Camera, factor: number, at: Point = { x: 0, y: 0 }): Camera =>
  holding(onMap(camera, at), at, camera.zoom * factor);
