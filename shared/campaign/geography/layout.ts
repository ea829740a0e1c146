import seedrandom from 'seedrandom';
import { clamp } from '../../base/numbers';
import { CLEARANCE } from './courses';
import { boxRound, distance, distanceToSegment, spacingOf, wholeUnits, type Box, type Point } from './plane';

type Pair = readonly [number, number];

/** Where places may be put. */
interface Ground {
  box: Box;
  allows: (point: Point) => boolean;
}

const USUAL_GAP = 190;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A sunflower's seeds: evenly spread, and never in rows. */
const spiralPoint = (number: number, gap: number): Point => ({
  x: Math.round(Math.cos(number * GOLDEN_ANGLE) * Math.sqrt(number + 0.5) * gap * 0.62),
  y: Math.round(Math.sin(number * GOLDEN_ANGLE) * Math.sqrt(number + 0.5) * gap * 0.62),
});

function stagesFrom(start: number, neighbours: number[][]): Map<number, number> {
  const stages = new Map([[start, 0]]);
  for (const [place, count] of stages)
    for (const next of neighbours[place] ?? []) if (!stages.has(next)) stages.set(next, count + 1);
  return stages;
}

/** Stress majorisation: moves each loose place to where its distance from the others best matches the stages between them. */
function relax(points: Point[], loose: number[], neighbours: number[][], gap: number): void {
  const stages = new Map(loose.map((place) => [place, stagesFrom(place, neighbours)]));
  const rounds = clamp(4e6 / (loose.length * points.length), 12, 200);
  for (let round = 0; round < rounds; round++)
    for (const [place, counts] of stages) {
      const here = points[place] as Point;
      let [x, y, total] = [0, 0, 0];
      points.forEach((other, number) => {
        const apart = distance(here, other) || 1;
        // Places with no way between them only keep out of each other's way.
        const count = counts.get(number) ?? (apart < gap ? 1 : 0);
        if (count === 0) return;
        const weight = 1 / count ** 2;
        x += weight * (other.x + ((here.x - other.x) / apart) * count * gap);
        y += weight * (other.y + ((here.y - other.y) / apart) * count * gap);
        total += weight;
      });
      if (total > 0) points[place] = { x: x / total, y: y / total };
    }
}

/** Gives each place that has no position one near its neighbours, where no route passes behind a place. The rest stay. */
export function layOut(spots: readonly (Point | undefined)[], routes: readonly Pair[], ground?: Ground): Point[] {
  const loose = spots.flatMap((spot, number) => (spot ? [] : [number]));
  const fixed = spots.filter((spot) => spot !== undefined);
  if (loose.length === 0) return fixed;
  const room = ground ? Math.sqrt((ground.box.width * ground.box.height) / spots.length) * 0.55 : USUAL_GAP;
  const gap = Math.min(USUAL_GAP, room, fixed.length > 3 ? Math.max(80, spacingOf(fixed)) : Infinity);
  const home = fixed.length === 0 && ground ? ground.box : boxRound(fixed);
  const points = spots.map((spot, number) => {
    const { x, y } = spiralPoint(number, gap);
    return spot ?? { x: home.x + home.width / 2 + x, y: home.y + home.height / 2 + y };
  });
  const neighbours = spots.map((): number[] => []);
  for (const [one, other] of routes) {
    neighbours[one]?.push(other);
    neighbours[other]?.push(one);
  }
  relax(points, loose, neighbours, gap);

  const clearance = Math.min(CLEARANCE * 1.25, gap / 5);
  const at = (number: number): Point => points[number] as Point;
  const faultsAt = (place: number, spot: Point): number => {
    let faults = ground?.allows(spot) === false ? 100 : 0;
    for (const [one, other] of routes)
      if (one !== place && other !== place && distanceToSegment(spot, at(one), at(other)) < clearance) faults++;
    points.forEach((point, number) => {
      if (number === place) return;
      if (distance(point, spot) < gap * 0.45) faults += 3;
      for (const end of neighbours[place] ?? [])
        if (end !== number && distanceToSegment(point, spot, at(end)) < clearance) faults++;
    });
    return faults;
  };
  const random = seedrandom('layout');
  for (const place of loose) points[place] = wholeUnits(at(place));
  // A tangle that has no clear layout is given a bounded time; its routes are then bowed round what is in their way.
  let effort = 4e7 / (routes.length * 3 + points.length);
  for (let pass = 0, troubled = true; troubled && pass < 8; pass++) {
    troubled = false;
    for (const place of loose) {
      const start = at(place);
      let least = faultsAt(place, start);
      for (let attempt = 1; least > 0 && attempt < 120 && (least >= 100 || effort-- > 0); attempt++) {
        const reach = least >= 100 ? attempt * 25 : gap * (0.15 + attempt / 80);
        const spot = {
          x: Math.round(start.x + (random() * 2 - 1) * reach),
          y: Math.round(start.y + (random() * 2 - 1) * reach),
        };
        const faults = faultsAt(place, spot);
        if (faults < least) [points[place], least] = [spot, faults];
      }
      troubled ||= least > 0;
    }
  }
  return points;
}
