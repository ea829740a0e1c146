import { element } from '../../drawing/map/markup';
import { roomyPoster, type Poster, type PosterOptions } from '../../drawing/map/poster';
import type { MapBackdrop } from '../map-sheet';
import type { MappedReport } from '../mapped-reports';

type PageMap = NonNullable<MappedReport['map']>;
type Detail = Pick<PosterOptions, 'grain' | 'picture' | 'bare'>;

/** From the best map to the smallest. */
export const detailsOf = ({ backdrop: { picture, smallPicture } }: PageMap): Detail[] => [
  { grain: 1, picture },
  ...(smallPicture ? [{ grain: 1, picture: smallPicture }] : [{ grain: 3 }]),
  { grain: 4, bare: true },
];

/** So many names never fit a map of the usual size. */
const MANY_PLACES = 250;

export const posterFor = ({ chart, backdrop: { earth } }: PageMap, detail: Detail): Poster =>
  roomyPoster(
    chart,
    { earth, ...detail, width: 720, height: 900, titled: false },
    chart.places.length > MANY_PLACES ? [2, 2.8] : [1, 1.4, 2],
  );

/** A map that can be seen whole or close up with no script. The overlay says where its places are, in their order. */
export function mapHtml({ svg, spots, width, height }: Poster): string {
  const overlay = {
    class: 'overlay',
    viewBox: `0 0 ${width} ${height}`,
    'aria-hidden': 'true',
    'data-spots': spots.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]).join(' '),
  };
  return [
    '<input type="checkbox" id="zoom"><label for="zoom">Close up</label>',
    '<div id="map" role="group" aria-label="Map" tabindex="0">',
    `<div class="sheet" style="--width:${width}px">${svg}${element('svg', overlay, ' ')}</div></div>`,
  ].join('');
}

const PICTURE_WIDTHS = [1000, 700, 450, 250];
/** In characters of a data URL. */
const LARGEST = { picture: 160_000, smallPicture: 40_000 };

/** The club's own picture, at the sizes that a page has room for. `encode` gives it as a JPEG, so many pixels on its longer side. */
export function picturesForPage(encode: (side: number, quality: number) => string): MapBackdrop {
  const urls = PICTURE_WIDTHS.map((side) => encode(side, 0.6));
  const within = (most: number): string | undefined => urls.find(({ length }) => length <= most);
  return { picture: within(LARGEST.picture), smallPicture: within(LARGEST.smallPicture) };
}
