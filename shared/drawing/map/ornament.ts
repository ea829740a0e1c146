import { oncePer } from '../../base/arrays';
import type { Raster } from '../../campaign/geography/raster';
import { scatter } from '../../campaign/geography/noise';
import { between, boxRound, distance, spacingOf, type Box, type Point } from '../../campaign/geography/plane';
import type { Sheet } from './ground';
import { element, escaped, moveTo, SERIF, textWidth } from './markup';
import type { Room } from './room';
import { RELIEF, reliefMarkup } from './symbols';
import { territoriesOf, type Territories } from './territory';

// What is drawn only where it hides nothing else.

/** Spots in each realm's land, by its number, the nearest to its middle first. */
const heartsOf = oncePer((raster: Raster) =>
  oncePer(({ holders }: Territories): Map<number, Point[]> => {
    const held = new Map<number, Point[]>();
    for (let index = 0; index < raster.size; index += 3) {
      const [realm, spot] = [holders[index] as number, raster.middleOf(index)];
      if (realm >= 0 && !held.get(realm)?.push(spot)) held.set(realm, [spot]);
    }
    for (const spots of held.values()) {
      const middle = spots.reduce((mean, spot, index) => between(mean, spot, 1 / (index + 1)), { x: 0, y: 0 });
      spots.sort((a, b) => distance(a, middle) - distance(b, middle));
    }
    return held;
  }),
);

const [ACROSS, DOWN] = [
  [-0.5, 0.5, -0.25, 0.25],
  [-0.5, 0.5],
];

/** Each realm's name, in spaced capitals across its own land. */
export function realmNamesMarkup({ chart, geography, palette, scale, toSheet }: Sheet, room: Room): string {
  if (geography.kind === 'picture') return '';
  const { raster } = geography;
  const territories = territoriesOf(geography, chart.places);
  const { holders } = territories;
  const names = chart.realms.map(({ name, number }) => {
    const spots = heartsOf(raster)(territories).get(number) ?? [];
    const letters = name.toUpperCase();
    for (const size of [17, 13, 10.5]) {
      const width = textWidth(letters, size) + (letters.length * 0.16 + 0.6) * size;
      const isHeld = ({ x, y }: Point): boolean =>
        ACROSS.every((part) =>
          DOWN.every(
            (rise) =>
              holders[raster.indexOf({ x: x + (part * width) / scale, y: y + (rise * size) / scale })] === number,
          ),
        );
      const boxAt = (spot: Point): Box => ({
        x: toSheet(spot).x - width / 2,
        y: toSheet(spot).y - size * 0.75,
        width,
        height: size * 1.5,
      });
      const spot = spots.find((one) => isHeld(one) && room.isFree(boxAt(one)) && room.linesUnder(boxAt(one)) === 0);
      if (!spot) continue;
      room.take(boxAt(spot));
      const { x, y } = toSheet(spot);
      return element(
        'text',
        { x, y: y + size * 0.35, 'font-size': size, 'letter-spacing': size * 0.18 },
        escaped(letters),
      );
    }
    return '';
  });
  const style = {
    'font-family': SERIF,
    'font-weight': 600,
    'text-anchor': 'middle',
    fill: palette.ink,
    'fill-opacity': 0.5,
  };
  return element('g', style, names.join(''));
}

/** Hills round a place in rough country and along a pass, and trees round one in close country. */
export function reliefOn({ chart, geography, palette, scale, toSheet }: Sheet, room: Room): string {
  if (geography.kind === 'picture') return '';
  const { raster, cells } = geography;
  const reach = spacingOf(chart.places) * 0.5;
  const heartlands = [
    ...chart.places.flatMap((place) => (place.country === 'open' ? [] : [{ at: place, country: place.country }])),
    ...chart.routes.flatMap(({ from, to, kind }) =>
      kind === 'pass' ? [{ at: between(from, to, 0.5), country: 'rough' as const }] : [],
    ),
  ];
  const tries = Math.min(40, (reach * scale) ** 2 / 45);
  let d = '';
  for (const { at, country } of heartlands)
    for (let attempt = 0; attempt < tries; attempt++) {
      const [turn = 0, far = 0] = [0, 1].map((salt) => scatter(Math.round(at.x + 7 * at.y), attempt, salt));
      const spot = {
        x: at.x + Math.cos(turn * 6.283) * Math.sqrt(far) * reach,
        y: at.y + Math.sin(turn * 6.283) * Math.sqrt(far) * reach,
      };
      const box = boxRound([toSheet(spot)], country === 'rough' ? 7 : 5.5);
      const isDry = [-7, 7].every(
        (off) => (cells[raster.indexOf({ x: spot.x + off / scale, y: spot.y })] as number) >= 0,
      );
      if (!isDry || !room.isFree(box) || room.linesUnder(box) > 0) continue;
      room.take(box);
      d += moveTo(toSheet(spot)) + RELIEF[country].d;
    }
  return reliefMarkup(d, palette);
}
