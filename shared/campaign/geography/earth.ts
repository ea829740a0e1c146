import world from '../../../resources/geography/old-world.json';
import { clamp } from '../../base/numbers';
import type { Coasts } from './coasts';
import type { Frame } from './land-schema';
import { boxRound, distance, simplified, type Line, type Point } from './plane';
import { parsePolyline } from './polyline';
import { projectionOf } from './projection';

/** A stretch of line, with its bounds as west, south, east and north. Only those near a frame are decoded. */
type Stretch = [west: number, south: number, east: number, north: number, polyline: string];
export interface OldWorld {
  /** Each landmass's coast, then the shores of its inland seas. */
  lands: Stretch[][][];
  lakes: Stretch[][];
  rivers: Stretch[][];
}

/** In the map's units: finer than this is not seen. */
const GRAIN = 0.55;
/** Coasts run on this far past the frame, so that where they are cut never shows. */
const BLEED = 60;

/** Natural Earth's coasts, lakes and rivers inside a frame. */
export function coastsIn(frame: Frame): Coasts {
  const { box, toPoint, toPosition } = projectionOf(frame);
  const [low, high] = [
    toPosition({ x: -BLEED, y: box.height + BLEED }),
    toPosition({ x: box.width + BLEED, y: -BLEED }),
  ];
  const isNear = ([west, south, east, north]: Stretch): boolean =>
    west < high.longitude && east > low.longitude && south < high.latitude && north > low.latitude;
  // Pressing what is outside onto the edge keeps an outline closed, and leaves nothing there to draw.
  const pressed = ({ x, y }: Point): Point => ({
    x: clamp(x, -BLEED, box.width + BLEED),
    y: clamp(y, -BLEED, box.height + BLEED),
  });
  const lineOf = (stretch: Stretch): Line => {
    const [west, south, east, north, polyline] = stretch;
    const middle = { longitude: (west + east) / 2, latitude: (south + north) / 2 };
    return simplified(
      (isNear(stretch) ? parsePolyline(polyline) : [middle]).map((at) => pressed(toPoint(at))),
      GRAIN,
    );
  };
  const isVisible = (line: Line): boolean => {
    const { width, height } = boxRound(line);
    return line.length > 3 && Math.min(width, height) > 0 && distance({ x: 0, y: 0 }, { x: width, y: height }) > 4;
  };
  const outlines = (all: Stretch[][]): Line[] => all.map((stretches) => stretches.flatMap(lineOf)).filter(isVisible);
  const { lands, lakes, rivers } = world as OldWorld;
  return {
    // A frame far inland has no coast near it, but still lies on the continent.
    lands: lands
      .filter(([coast = []]) => coast.length > 1 || coast.some(isNear))
      .map(outlines)
      .filter((land) => land.length > 0),
    lakes: outlines(lakes.filter((lake) => lake.some(isNear))),
    rivers: rivers.flat().filter(isNear).map(lineOf),
  };
}
