import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { geographyOf } from '../campaign/geography/geography';
import { surveyOfChart, type Chart } from '../drawing/map/chart';
import { roomyPoster, type PosterOptions } from '../drawing/map/poster';
import { page, printable, type Paper } from './page';

export interface MapBackdrop extends Pick<PosterOptions, 'earth' | 'picture'> {
  /** For a turn page that has no room for the picture. */
  smallPicture?: string;
}

/** Sets the names at about 7 points. */
const PIXELS_A_POINT = 1.75;
/** In pixels, about what the title and the key take. */
const SURROUND = 170;

/** The map and its key, as large as fits in the room given, in points. Names go down to 5 points before any is left out. */
export function mapContent(
  chart: Chart,
  backdrop: MapBackdrop,
  width: number,
  height: number,
  titled: boolean,
): { content: Content; unnamed: number } {
  const room = { width: width * PIXELS_A_POINT, height: height * PIXELS_A_POINT - SURROUND };
  const poster = roomyPoster(chart, { ...backdrop, ...room, titled }, [1, 1.2, 1.45]);
  const { svg, unnamed } = poster;
  const scale = Math.min(width / poster.width, height / poster.height);
  return {
    content: { svg, width: poster.width * scale, height: poster.height * scale, alignment: 'center', font: 'Sans' },
    unnamed,
  };
}

/** One page to pin up, turned whichever way suits the map. */
export function mapSheet(chart: Chart, backdrop: MapBackdrop, paper: Paper): TDocumentDefinitions {
  const { box } = geographyOf(surveyOfChart(chart), backdrop.earth);
  const isWide = box.width > box.height * 1.25;
  const { width, height } = printable(paper);
  const { content } = isWide
    ? mapContent(chart, backdrop, height, width - 1, true)
    : mapContent(chart, backdrop, width, height - 1, true);
  return { ...page(chart.title, paper, [content]), pageOrientation: isWide ? 'landscape' : 'portrait' };
}
