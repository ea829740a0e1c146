import seedrandom from 'seedrandom';
import type { Country } from '../../battle/battle';
import type { RouteKind } from '../constants';

import { noise } from '../geography/noise';
import { wholeUnits, type Point } from '../geography/plane';
import type { NamedRoute, Scenario, ScenarioPlace, ScenarioRealm } from './scenario-schema';

export const FAIR_PLAYERS = [2, 16] as const;
const GAP = 170;

const STEMS =
  'Al Ash Bel Bran Cal Cor Dar Dun El Esk Fal Fen Gar Glen Hal Hol Ith Kel Kir Lan Lor Mar Mor Nor Or Pen Ros Sel Tar Thorn Ul Val Wen Yar'.split(
    ' ',
  );
const ENDINGS = {
  realm: ['ia', 'mark', 'land', 'avia', 'ony'],
  capital: ['minster', 'burg', 'caster', 'gard'],
  town: ['ford', 'by', 'stead', 'dale', 'ton', 'field', 'wick'],
  port: ['haven', 'mouth', 'sound', 'quay'],
};
/** Starter lists that could have met in about 1250. */
const LISTS = [
  ...['feudal-english', 'feudal-french', 'feudal-scots', 'feudal-hungarian', 'imperial-german', 'italian-communes'],
  ...['papal-states', 'castilian', 'granadine', 'marinid', 'crusader-states', 'ayyubid', 'mongol'],
];

/**
 * A ring of realms round an inland sea. The seed draws one realm's share of places and routes, and every realm gets
 * that same share, so no seat is better than another. Only the drawing is bent, to look like a real land.
 */
export function fairScenario(players: number, seed: string, preset: Scenario['preset'] = 'cities'): Scenario {
  const random = seedrandom(`${players} ${seed}`);
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)] as T;
  const deal = (deck: string[]): string => deck.splice(Math.floor(random() * deck.length), 1)[0] as string;
  const deckOf = (kind: keyof typeof ENDINGS): string[] =>
    STEMS.flatMap((stem) => ENDINGS[kind].map((ending) => stem + ending));
  const decks = { capital: deckOf('capital'), town: deckOf('town'), port: deckOf('port') };
  const [stems, lists] = [[...STEMS], [...LISTS, ...LISTS.slice(0, Math.max(0, players - LISTS.length))]];

  const countries: Country[] = ['open', 'open', 'rough', 'close'];
  const share = {
    march: players < 4 || (players < 11 && random() < 0.6),
    border: pick<RouteKind>(['road', 'road', 'pass']),
    coastRoads: pick([[-1], [1], [-1, 1]]),
    island: players > 2 && (players > 6 || random() < 0.7),
    west: pick(countries),
    east: pick(countries),
    between: pick(countries),
  };
  const radius = Math.max(1.9, (players * (share.march ? 3 : 2.25)) / (2 * Math.PI)) * GAP;
  const [salt, turn] = [random.int32(), random() * 2 * Math.PI];
  const spot = (seat: number, out: number): Point => {
    const [angle, far] = [turn + (seat / players) * 2 * Math.PI, radius + out * GAP];
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const bent = (axis: number): number =>
      (noise(x / radius, y / radius, salt + axis) - 0.5) * radius * 0.6 + (random() - 0.5) * GAP * 0.35;
    return wholeUnits({ x: x * 1.2 + bent(0), y: y * 0.92 + bent(1) });
  };

  const places: ScenarioPlace[] = [];
  const add = (kind: keyof typeof decks, at: Point, country: Country, owner?: string): string => {
    const name = deal(decks[kind]);
    places.push({ name, ...at, country, owner, income: kind === 'capital' ? 20 : 10 });
    return name;
  };
  const wing = share.march ? 0.21 : 0.26;
  const seats = Array.from({ length: players }, (_, seat) => {
    const realm = deal(stems) + pick(ENDINGS.realm);
    return {
      realm,
      capital: add('capital', spot(seat, 0.85), 'open', realm),
      west: add('town', spot(seat - wing, 0.1), share.west, realm),
      east: add('town', spot(seat + wing, 0.1), share.east, realm),
      port: add('port', spot(seat, -0.7), 'open', realm),
      march: share.march ? add('town', spot(seat + 0.5, 0.35), share.between) : undefined,
    };
  });
  const island = share.island ? add('port', { x: 0, y: 0 }, 'open') : undefined;
  const seatAt = (seat: number): (typeof seats)[number] => seats[(seat + players) % players] as (typeof seats)[number];
  const routes = seats.flatMap(({ capital, west, east, port, march }, seat): NamedRoute[] => {
    const next = seatAt(seat + 1);
    const own: (NamedRoute | false)[] = [
      ...[west, east, port].map((town): NamedRoute => [capital, town]),
      ...share.coastRoads.map((side): NamedRoute => [port, side < 0 ? west : east]),
      [east, march ?? next.west, share.border],
      march !== undefined && [march, next.west, share.border],
      island !== undefined && [port, island, 'sea'],
      (island === undefined || players > 5) && (players > 2 || seat === 0) && [port, next.port, 'sea'],
    ];
    return own.filter((route) => route !== false);
  });
  const realms = seats.map(({ realm, capital, west, east, port }, seat): ScenarioRealm => ({
    name: realm,
    list: `${deal(lists)}-dba`,
    capital,
    crowns: preset === 'crowns' ? 100 : 0,
    briefing:
      `You rule ${realm} from ${capital}, which no enemy can reach but through your own towns. ` +
      `${west} guards the way to ${seatAt(seat - 1).realm}, and ${east} the way to ${seatAt(seat + 1).realm}. ` +
      `Your ships sail from ${port}. Every realm begins with as much land as you, so choose your friends well.`,
    armies: [{ name: `Army of ${realm}`, place: capital }],
  }));
  const prize = preset === 'crowns' ? 'places' : 'prestige';
  return {
    name: `The war for the ${pick(STEMS)}ish Sea`,
    credit: `A fair map for ${players} players, from the seed “${seed}”.`,
    background: `The old high king is dead, and ${players} realms of equal strength face each other across an inland sea.`,
    game: 'DBA',
    preset,
    settings: { year: 1250, lastTurn: 12, goal: `Have the most ${prize} after three years.` },
    land: { kind: 'invented', seed },
    realms,
    places,
    routes,
  };
}
