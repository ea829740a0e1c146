import { groupBy } from '../../base/arrays';
import { ROUTE_KINDS } from '../../campaign/constants';
import { courseOf } from '../../campaign/geography/courses';
import { geographyOf, type Earth } from '../../campaign/geography/geography';
import { rounded, type Line, type Point } from '../../campaign/geography/plane';
import { surveyOfChart, type Chart, type ChartRoute } from './chart';
import { groundMarkup, type Sheet } from './ground';
import { setOut, type Setting } from './lettering';
import { element, escaped, moveTo, path, SERIF, tenths, use } from './markup';
import { realmNamesMarkup, reliefOn } from './ornament';
import { FINEST, packedLines } from './pack';
import type { Palette } from './palette';
import { Room } from './room';
import {
  BANNER_HEIGHT,
  bannerMarkup,
  battleMarkup,
  disc,
  DOT_RADIUS,
  gilding,
  marchMarkup,
  PLACE_SYMBOLS,
  placeMarkup,
  routeMarkup,
  siegeMarkup,
} from './symbols';

export interface DrawingOptions {
  palette: Palette;
  /** Pixels for each of the map's units. Symbols and names keep their size, so a larger map has room for more names. */
  scale: number;
  id?: string;
  /** Needed where `needsEarth`. */
  earth?: Earth;
  picture?: string;
  /** In pixels, how finely long lines are drawn. A coarser map takes fewer bytes. */
  grain?: number;
  /** Only the places, routes and armies. */
  bare?: boolean;
}

export interface Drawing {
  /** What goes inside an `svg` element of this size. */
  markup: string;
  width: number;
  height: number;
  /** Where each place, its name and its flags were put, in pixels. */
  settings: Setting[];
}

/** Square pixels a place, below which towns are drawn as dots. */
const CROWDED = 2600;
const DOT = disc(DOT_RADIUS);

function routesMarkup({ chart, geography, palette, toSheet, grain }: Sheet, room: Room, crowded: boolean): string {
  const lineOf = (route: ChartRoute): Line => courseOf(geography, route, chart.places).map(toSheet);
  const routes = ROUTE_KINDS.map((kind) => {
    const lines = chart.routes.filter((route) => route.kind === kind).map(lineOf);
    // On a crowded map a name crosses some route wherever it goes.
    if (!crowded) for (const line of lines) room.cross(line);
    const d = packedLines(lines, grain);
    // Keeps a route clear of whatever colours a picture has.
    const verge =
      geography.kind === 'picture' ? path(d, { fill: 'none', stroke: palette.paper, 'stroke-width': 4.5 }) : '';
    return verge + routeMarkup(d, kind, palette, chart.shut.includes(kind));
  });
  const marches = chart.marches.map(({ realm, stages }) => {
    const line = stages.flatMap(({ route, backwards }) => (backwards ? lineOf(route).reverse() : lineOf(route)));
    return marchMarkup(rounded(line, 1), 10, realm.colour, palette);
  });
  return routes.join('') + marches.join('');
}

function placesMarkup(settings: readonly Setting[], palette: Palette, crowded: boolean): string {
  const sieges = settings.map(({ place, at }) =>
    place.besieger ? siegeMarkup(at, place.besieger.colour, palette) : '',
  );
  const poles = settings.map(({ at, banners }) => (banners ? `${moveTo(at)}V${tenths(banners.y - 1)}` : ''));
  const symbol = ({ place: { rank }, at }: Setting): string =>
    moveTo(at) + (crowded && rank !== 'capital' ? DOT : PLACE_SYMBOLS[rank].d);
  const towns = [...groupBy(settings, ({ place }) => place.realm?.colour ?? palette.free)].map(([colour, held]) =>
    placeMarkup(held.map(symbol).join(''), colour, palette),
  );
  const flags = settings.flatMap(({ place, at, banners }) =>
    place.armies.map(({ realm, text }, index) =>
      banners
        ? bannerMarkup(
            { x: at.x, y: banners.y + index * BANNER_HEIGHT },
            banners.side,
            banners.worded ? text : '',
            realm.colour,
            palette,
          )
        : '',
    ),
  );
  const battles = settings.map(({ battle }) => (battle ? battleMarkup(battle, palette) : ''));
  const capitals = settings.filter(({ place }) => place.rank === 'capital').map(symbol);
  return [
    ...sieges,
    gilding(capitals.join('')),
    path(poles.join(''), { stroke: palette.ink, 'stroke-width': 1.3 }),
    ...towns,
    ...flags,
    ...battles,
  ].join('');
}

function namesMarkup(settings: readonly Setting[], { palette, id }: Sheet): string {
  const names = settings.map(({ label, place }) => {
    if (!label) return '';
    const { x, y, width, size, anchor, text } = label;
    const along = { start: 0, middle: 0.5, end: 1 }[anchor];
    const weight = place.rank === 'capital' ? 'bold' : undefined;
    const style = { 'font-size': size, 'text-anchor': anchor, 'font-weight': weight };
    return element('text', { x: tenths(x + along * width), y: tenths(y + size * 0.85), ...style }, escaped(text));
  });
  // The halo is a second copy, as PDFs have no way to put a letter's stroke under its fill.
  const halo = {
    fill: 'none',
    stroke: palette.land,
    'stroke-width': 3,
    'stroke-linejoin': 'round',
    'stroke-opacity': 0.85,
  };
  const written = element('g', { id: `${id}-names` }, names.join(''));
  return element(
    'g',
    { 'font-family': SERIF, 'font-weight': 600 },
    use(`${id}-names`, halo) + element('g', { class: 'map-names', fill: palette.ink }, written),
  );
}

/** The one drawing of a map, for the screen, the page and the file. */
export function drawMap(chart: Chart, options: DrawingOptions): Drawing {
  const { palette, scale, id = 'map', earth, picture, grain = FINEST, bare = false } = options;
  const geography = geographyOf(surveyOfChart(chart), earth);
  const { box } = geography;
  const [width, height] = [box.width * scale, box.height * scale];
  const toSheet = ({ x, y }: Point): Point => ({ x: (x - box.x) * scale, y: (y - box.y) * scale });
  const sheet: Sheet = { chart, geography, palette, id, width, height, scale, toSheet, grain, picture };
  const crowded = (width * height) / chart.places.length < CROWDED;
  const room = new Room({ x: 2, y: 2, width: width - 4, height: height - 4 });
  const routes = routesMarkup(sheet, room, crowded);
  const settings = setOut(chart.places, toSheet, room, crowded);
  const ornament = crowded || bare ? '' : realmNamesMarkup(sheet, room) + reliefOn(sheet, room);
  const drawn =
    groundMarkup(sheet, bare) +
    ornament +
    routes +
    placesMarkup(settings, palette, crowded) +
    namesMarkup(settings, sheet);
  const markup =
    element('clipPath', { id: `${id}-sheet` }, element('rect', { width, height })) +
    element('g', { 'clip-path': `url(#${id}-sheet)` }, drawn) +
    element('rect', { x: 0.5, y: 0.5, width: width - 1, height: height - 1, fill: 'none', stroke: palette.coast });
  return { markup, width, height, settings };
}
