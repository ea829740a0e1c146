import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coastsIn as earth } from '@shared/campaign/geography/earth';
import { geographyOf } from '@shared/campaign/geography/geography';
import type { Frame } from '@shared/campaign/geography/land-schema';
import { layOut } from '@shared/campaign/geography/layout';
import { landEdit, mapEdit } from '@shared/campaign/geography/map-edit';
import { distance, distanceToSegment, encloses } from '@shared/campaign/geography/plane';
import { projectionOf } from '@shared/campaign/geography/projection';
import { suggestRoutes } from '@shared/campaign/geography/suggest';
import { routeKind, waysFrom } from '@shared/campaign/map/map';
import { chartOf, surveyOfChart } from '@shared/drawing/map/chart';
import { parseMapTable } from '@shared/import/files/map-table';
import { Game } from '../../support/campaigns';
import { valueOf } from '../../support/maps';

function pasted(text: string, game = new Game().realm('Rome')) {
  game.play(valueOf(mapEdit(game.campaign, valueOf(parseMapTable(text)), earth)));
  return game;
}
const suggestions = ({ campaign }: Game) =>
  suggestRoutes(campaign, geographyOf(surveyOfChart(chartOf(campaign, null)), earth));

const ITALY = [
  ['Place', 'Owner', 'Capital', 'Latitude', 'Longitude', 'Roads', 'Sea lanes'],
  ['Rome', 'Rome', 'yes', '41.9', '12.5', 'Capua', 'Aleria'],
  ['Capua', 'Rome', '', '41.1 N', '14.3° E', 'Rome'],
  ['Aleria', '', '', '42.1', '9.5'],
  [],
  ['From', 'To', 'Kind'],
  ['Capua', 'Aleria', 'Sea lane'],
];
const table = (between: string, end = '\n') => ITALY.map((row) => row.join(between)).join(end);

describe('a pasted table', () => {
  test.each([table('\t'), table(',', '\r\n'), table(';').replaceAll('.', ','), `\ufeff\n${table(' | ')}\n`])(
    'makes the map in one step (%#)',
    (text) => {
      const game = pasted(text);
      expect(game.campaign.land?.kind).toBe('earth');
      expect(game.campaign.places[0]).toMatchObject({
        name: 'Rome',
        owner: game.id('Rome'),
        capitalOf: game.id('Rome'),
      });
      expect(game.campaign.routes).toHaveLength(3);
      expect(routeKind(game.campaign, game.id('Aleria'), game.id('Capua'))).toBe('sea');
      expect(game.open.log.steps.at(-1)?.label).toBe('Drawing the land, 3 places and 3 routes');
    },
  );

  test.each([
    ['a title', 'Our map, 2027\n\nPlace\tLat\nRome\t41.9', 'Line 1 is left out, as it is above the headings.'],
    ['a title of one word', 'Places\nPlace;Lat\nRome;41,9', 'Line 1 is left out, as it is above the headings.'],
    ['a total', 'Place,Lat\nRome,41.9\nTotal,41.9', 'Line 3 is left out, as it is a total.'],
    ['a fence', '```\nPlace,Lat\nRome,41.9\n```', ''],
    ['an exponent', 'Place,Lat\nRome,4.19E+01', ''],
  ])('may have %s', (_what, text, note) => {
    const { places, notes } = valueOf(parseMapTable(text));
    expect(places).toMatchObject([{ name: 'Rome', latitude: 41.9 }]);
    expect(notes.join()).toBe(note);
  });

  test('changes only what it gives of a place that is there', () => {
    const before = pasted(table('\t')).campaign.places[1];
    expect(pasted('Town\tIncome\ncapua\t1,200', pasted(table('\t'))).campaign.places[1]).toEqual({
      ...before,
      income: 1200,
    });
  });

  test('puts a place with no position on dry land', () => {
    const { campaign } = pasted('Place\tRoads\nA\tAleria\nB\tAleria\nC\tCapua', pasted(table('\t')));
    const { lands } = earth(campaign.land as Frame);
    expect(campaign.places.slice(3).filter((place) => !lands.some((land) => encloses(land, place)))).toEqual([]);
  });

  test.each([
    ['Rome\t41.9', 'no row of headings was found'],
    ['Place\tLat\nRome\t41.9 E', 'line 2: “41.9 E” under latitude'],
    ['Place\tLat\nRome\t-41.9 S', 'line 2: “-41.9 S” under latitude'],
    ['Place,Roads\nRome,Capua,Veii', 'line 2 has more cells'],
    ['Place\tCapital\nRome\tyes', 'has no owner'],
    ['Place\tWalls\nRome\t9', 'a score from 1 to 6'],
    ['From\tTo\tKind\nA\tB\tferry', 'not “ferry”'],
    ['Place\tTown\nA\tB', 'two columns mean the same'],
    ['Place\n"Rome', 'a quotation mark is not closed'],
    ['Place', 'nothing under the headings'],
  ])('is refused with its cause: %j', (text, reason) => {
    expect(parseMapTable(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  test('is refused past 600 places', () => {
    const places = Array.from({ length: 601 }, (_, index) => ({ name: `Town ${index}` }));
    expect(mapEdit(new Game().campaign, { places, routes: [] })).toEqual({
      ok: false,
      reason: 'a map has at most 600 places',
    });
  });
});

test('places with no position are laid out apart, with no route behind any, and the rest stay', () => {
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 30 }), pairs, (parents, extra) => {
      const count = parents.length + 1;
      const routes = [
        ...parents.map((parent, index) => [index + 1, parent % (index + 1)] as const),
        ...extra.map(([one, other]) => [one % count, other % count] as const).filter(([one, other]) => one !== other),
      ];
      const points = layOut([{ x: 7, y: 9 }, ...parents.map(() => undefined)], routes);
      expect(points[0]).toEqual({ x: 7, y: 9 });
      for (const [index, point] of points.entries()) {
        const others = routes.filter((ends) => !ends.includes(index));
        expect(
          Math.min(...others.map(([one, other]) => distanceToSegment(point, points[one]!, points[other]!))),
        ).toBeGreaterThan(20);
        expect(Math.min(...points.slice(0, index).map((other) => distance(point, other)))).toBeGreaterThan(60);
      }
    }),
    { seed: 17, numRuns: 40 },
  );
});

describe('suggested routes', () => {
  test('are sea lanes where they cross water, however narrow', () => {
    const game = pasted(
      'Place,Lat,Lon\nEnna,37.57,14.28\nMessana,38.17,15.48\nRhegium,38.08,15.72\nCroton,39.08,17.05\nTarentum,40.52,17.27',
    );
    const routes = suggestions(game);
    expect(routes).toContainEqual(['Enna', 'Messana', 'road']);
    expect(routes).toContainEqual(['Messana', 'Rhegium', 'sea']);
    expect(routes).toContainEqual(['Croton', 'Tarentum', 'sea']);
  });

  test('join up any map, even one in a row, and are not suggested twice', () => {
    const spots = fc.uniqueArray(fc.tuple(fc.nat(9), fc.nat(2)), { minLength: 2, maxLength: 20, selector: String });
    fc.assert(
      fc.property(spots, (cells) => {
        const game = pasted(
          ['Place,X,Y', ...cells.map(([x, y], index) => `T${index},${x * 100},${y * 100}`)].join('\n'),
        );
        game.play({ type: 'editMap', places: [], routes: suggestions(game) });
        expect(waysFrom(game.campaign, game.id('T0')).size).toBe(cells.length - 1);
        expect(suggestions(game)).toEqual([]);
      }),
      { seed: 17, numRuns: 60 },
    );
  });
});

test('framing again keeps each place’s true position, and never drops one', () => {
  const game = pasted(table('\t'));
  const wider = { kind: 'earth', west: 0, south: 35, east: 25, north: 48 } as const;
  game.play(valueOf(landEdit(game.campaign, wider)));
  expect(projectionOf(wider).toPosition(game.campaign.places[0]!)).toEqual({
    longitude: expect.closeTo(12.5, 1),
    latitude: expect.closeTo(41.9, 1),
  });
  expect(landEdit(game.campaign, { ...wider, west: 11 })).toEqual({
    ok: false,
    reason: 'Aleria would lie outside that region',
  });
});
