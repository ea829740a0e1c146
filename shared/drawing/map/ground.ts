import { groupBy, oncePer, recentCache } from '../../base/arrays';
import { pictureBox, type Geography } from '../../campaign/geography/geography';
import { rounded, type Line, type Point } from '../../campaign/geography/plane';
import type { Chart, ChartRealm } from './chart';
import { element, moveTo, path, use, type Attributes } from './markup';
import { packedLines, packedOutlines } from './pack';
import type { Palette } from './palette';
import { patternId, patternOf } from './patterns';
import { disc } from './symbols';
import { territoriesOf, type Territories } from './territory';

/** What each part of a drawing needs to know. */
export interface Sheet {
  chart: Chart;
  geography: Geography;
  palette: Palette;
  /** Starts every id, so that two maps can share a page. */
  id: string;
  width: number;
  height: number;
  /** Pixels for each of the map's units. */
  scale: number;
  toSheet: (point: Point) => Point;
  /** In pixels, how finely long lines are drawn. */
  grain: number;
  /** The data URL of the player's own picture. */
  picture?: string;
}

/** The paper under the colour keeps a blue from turning grey on the land's yellow. `shape` draws the area. */
export const realmFill = (
  shape: (style: Attributes) => string,
  realm: ChartRealm,
  id: string,
  palette: Palette,
): string =>
  shape({ fill: palette.paper, 'fill-opacity': 0.6 }) +
  shape({ fill: realm.colour, 'fill-opacity': 0.27 }) +
  shape({ fill: `url(#${patternId(id, realm)})` });

const shoreId = (id: string, landmass: number): string => `${id}-shore-${landmass}`;

function territoryMarkup({ chart, geography, id, palette, toSheet, grain }: Sheet): string {
  const { parts } = territoriesOf(geography, chart.places);
  const landmasses = [...groupBy(parts, ({ landmass }) => landmass)].map(([landmass, held]) => {
    const realms = held.map(({ realm: number, outlines }) => {
      const realm = chart.realms.find((one) => one.number === number) as ChartRealm;
      const onSheet = outlines.map((outline) => outline.map(toSheet));
      const [area, within] = [`${id}-held-${landmass}-${number}`, `${id}-within-${landmass}-${number}`];
      const border = { fill: 'none', stroke: realm.colour, 'stroke-linejoin': 'round', 'clip-path': `url(#${within})` };
      return (
        element('clipPath', { id: within }, path(packedOutlines(onSheet, grain) || 'M0 0', { id: area })) +
        realmFill((style) => use(area, style), realm, id, palette) +
        use(area, { ...border, 'stroke-width': 10, 'stroke-opacity': 0.28 }) +
        use(area, { ...border, 'stroke-width': 2.2, 'stroke-opacity': 0.85 })
      );
    });
    if (!geography.lands[landmass]) return realms.join('');
    const ashore = `${id}-ashore-${landmass}`;
    const coast = use(shoreId(id, landmass), {});
    return (
      element('clipPath', { id: ashore }, coast) + element('g', { 'clip-path': `url(#${ashore})` }, realms.join(''))
    );
  });
  return landmasses.join('');
}

/** Nothing tells where a picture's water is, so a realm's colour stays close round its places. */
function pictureMarkup({ chart, id, scale, toSheet, picture, palette }: Sheet): string {
  const box = chart.picture && pictureBox(chart.picture);
  const frame = box && { ...toSheet(box), width: box.width * scale, height: box.height * scale };
  const image =
    frame && picture ? element('image', { href: picture, ...frame, opacity: 0.85, preserveAspectRatio: 'none' }) : '';
  const rings = [...groupBy(chart.places, ({ realm }) => realm)].map(([realm, places]) => {
    if (!realm) return '';
    const area = `${id}-held-${realm.number}`;
    const d = places.map((place) => moveTo(toSheet(place)) + disc(17)).join('');
    return (
      element('defs', {}, path(d, { id: area })) +
      use(area, { fill: palette.land, 'fill-opacity': 0.8, stroke: realm.colour, 'stroke-width': 1.5 }) +
      realmFill((style) => use(area, style), realm, id, palette)
    );
  });
  return image + rings.join('');
}

const riversOf = oncePer(({ rivers }: Geography): Line[] => rivers.map((river) => rounded(river, 1)));

const wash = ({ width, height }: Sheet, fill: string): string => element('rect', { width, height, fill });

function landMarkup(sheet: Sheet): string {
  const { chart, geography, palette, id, toSheet, grain } = sheet;
  if (geography.kind === 'plain') return wash(sheet, palette.land) + territoryMarkup(sheet);
  const onSheet = (lines: Line[]): Line[] => lines.map((line) => line.map(toSheet));
  const coast = (attributes: Attributes): string => use(`${id}-coast`, attributes);
  const ripple = (breadth: number, opacity: number): string =>
    coast({ fill: 'none', stroke: palette.shallows, 'stroke-width': breadth, 'stroke-opacity': opacity });
  const coasts = geography.lands.map((land) => packedOutlines(onSheet(land), grain));
  // Realms are cut off at the shores of the lands that they hold. The rest, mostly islets, make one path.
  const held = new Set(territoriesOf(geography, chart.places).parts.map(({ landmass }) => landmass));
  const shores = [
    ...[...held].map((landmass) =>
      path(coasts[landmass] || 'M0 0', { id: shoreId(id, landmass), 'clip-rule': 'evenodd' }),
    ),
    path(coasts.filter((_, landmass) => !held.has(landmass)).join(''), {}),
  ];
  const outline = { id: `${id}-coast`, 'fill-rule': 'evenodd', 'stroke-linejoin': 'round' };
  return [
    element('defs', {}, element('g', outline, shores.join(''))),
    wash(sheet, palette.sea),
    ripple(22, 0.28),
    ripple(8, 0.6),
    coast({ fill: palette.land }),
    territoryMarkup(sheet),
    path(packedLines(onSheet(riversOf(geography)), grain), {
      fill: 'none',
      stroke: palette.river,
      'stroke-width': 1.1,
    }),
    path(packedOutlines(onSheet(geography.lakes), grain), {
      fill: palette.sea,
      stroke: palette.coast,
      'stroke-width': 0.6,
    }),
    coast({ fill: 'none', stroke: palette.coast, 'stroke-width': 0.8 }),
  ].join('');
}

// Every player's map lies on the same land.
const landsDrawn = oncePer((_territories: Territories) => recentCache<string>(6));

/** The sea, the land, and who holds it. A `bare` map has none of them. */
export function groundMarkup(sheet: Sheet, bare: boolean): string {
  const { chart, geography, palette, id, scale, grain } = sheet;
  const patterns = element('defs', {}, chart.realms.map((realm) => patternOf(id, realm)).join(''));
  if (bare) return patterns + wash(sheet, palette.land);
  if (geography.kind === 'picture') return patterns + wash(sheet, palette.land) + pictureMarkup(sheet);
  const key = JSON.stringify([id, scale, grain, palette, chart.realms.map(({ colour }) => colour)]);
  return patterns + landsDrawn(territoriesOf(geography, chart.places))(key, () => landMarkup(sheet));
}
