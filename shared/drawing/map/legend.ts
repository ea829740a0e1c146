import { capitalise } from '../../base/words';
import { ROUTE_NAMES } from '../../campaign/map/map';
import { ROUTE_KINDS } from '../../campaign/constants';
import type { Point } from '../../campaign/geography/plane';
import { RANKS, type Chart } from './chart';
import { realmFill } from './ground';
import { element, escaped, moveTo, path, SANS, textWidth } from './markup';
import type { Palette } from './palette';
import {
  bannerMarkup,
  battleMarkup,
  gilding,
  marchMarkup,
  PLACE_SYMBOLS,
  placeMarkup,
  RELIEF,
  reliefMarkup,
  routeMarkup,
  siegeMarkup,
} from './symbols';

/** Its sign is drawn round the origin. */
interface Entry {
  text: string;
  sign: string;
}

const ORIGIN: Point = { x: 0, y: 0 };
const [SIGN, ROW, SIZE] = [38, 25, 12.5];
const GREY = '#8a8172';

const realmEntries = ({ realms }: Chart, palette: Palette, id: string): Entry[] =>
  realms.map((realm) => {
    const d = 'M-15 -9h30v18h-30z';
    const text = realm.overlord ? `${realm.name} (under ${realm.overlord})` : realm.name;
    return {
      text,
      sign:
        realmFill((style) => path(d, style), realm, id, palette) +
        path(d, { fill: 'none', stroke: realm.colour, 'stroke-width': 2 }),
    };
  });

/** Only the signs that this map uses. */
function signEntries({ places, routes, marches, shut, armyUnit }: Chart, palette: Palette): Entry[] {
  const entries: (Entry | false)[] = [
    ...RANKS.map((rank) => {
      const { name, d } = PLACE_SYMBOLS[rank];
      const text =
        rank === 'open' && places.every((place) => place.rank === 'open' || place.rank === 'capital') ? 'Town' : name;
      return (
        places.some((place) => place.rank === rank) && {
          text,
          sign:
            (rank === 'capital' ? gilding(moveTo(ORIGIN) + d) : '') +
            placeMarkup(moveTo(ORIGIN) + d, palette.free, palette),
        }
      );
    }),
    ...ROUTE_KINDS.map((kind) => {
      const text = capitalise(ROUTE_NAMES[kind]) + (shut.includes(kind) ? ', shut now' : '');
      return (
        routes.some((route) => route.kind === kind) && {
          text,
          sign: routeMarkup('M-15 0h30', kind, palette, shut.includes(kind)),
        }
      );
    }),
    places.some(({ armies }) => armies.length > 0) && {
      text: `Army, in ${armyUnit}`,
      sign:
        path('M-8 -10v21', { stroke: palette.ink, 'stroke-width': 1.3 }) +
        bannerMarkup({ x: -8, y: -10 }, 1, '', GREY, palette),
    },
    marches.length > 0 && {
      text: 'March',
      sign: marchMarkup(
        [
          { x: -15, y: 0 },
          { x: 16, y: 0 },
        ],
        0,
        GREY,
        palette,
      ),
    },
    places.some(({ besieger }) => besieger) && {
      text: 'Siege',
      sign: element('g', { transform: 'scale(0.6)' }, siegeMarkup(ORIGIN, GREY, palette)),
    },
    places.some(({ battle }) => battle) && { text: 'Battle', sign: battleMarkup(ORIGIN, palette) },
    ...(['rough', 'close'] as const).map(
      (country) =>
        places.some((place) => place.country === country) && {
          text: RELIEF[country].name,
          sign: reliefMarkup(moveTo(ORIGIN) + RELIEF[country].d, palette),
        },
    ),
  ];
  return entries.filter((entry) => entry !== false);
}

function clipped(text: string, width: number): string {
  const letters = [...text];
  while (letters.length > 1 && textWidth(letters.join(''), SIZE * 0.9) > width) letters.splice(-2, 2, '…');
  return letters.join('');
}

/** The realms and then the signs, in as many columns as fit. It uses the patterns of the map with the same id. */
export function legendMarkup(
  chart: Chart,
  palette: Palette,
  id: string,
  width: number,
): { markup: string; height: number } {
  let [markup, height] = ['', 0];
  for (const entries of [realmEntries(chart, palette, id), signEntries(chart, palette)]) {
    if (entries.length === 0) continue;
    const widest = Math.max(...entries.map(({ text }) => textWidth(text, SIZE * 0.9))) + SIGN + 12;
    const columns = Math.max(1, Math.floor(width / widest));
    for (const [index, { text, sign }] of entries.entries()) {
      const [x, y] = [((index % columns) * width) / columns + 16, height + (Math.floor(index / columns) + 0.5) * ROW];
      const words = element(
        'text',
        { x: SIGN - 16, y: 4.3, 'font-size': SIZE, 'font-family': SANS, fill: palette.ink },
        escaped(clipped(text, width - SIGN)),
      );
      markup += element('g', { transform: `translate(${Math.round(x)} ${y})` }, sign + words);
    }
    height += Math.ceil(entries.length / columns) * ROW + 4;
  }
  return { markup, height };
}
