import { geographyOf } from '../../campaign/geography/geography';
import type { Point } from '../../campaign/geography/plane';
import { surveyOfChart, type Chart } from './chart';
import { drawMap, type DrawingOptions } from './drawing';
import { legendMarkup } from './legend';
import { element, escaped, SANS, SERIF, textWidth } from './markup';
import { DAYLIGHT } from './palette';

export interface PosterOptions extends Partial<Omit<DrawingOptions, 'scale'>> {
  /** The most that the map itself may take, in pixels. Names are 12 pixels high. */
  width: number;
  height?: number;
  /** False under a heading that says the same. */
  titled?: boolean;
}

export interface Poster {
  /** A whole SVG file. */
  svg: string;
  width: number;
  height: number;
  /** How many places had no room for their names. */
  unnamed: number;
  /** Where each of the chart's places is. */
  spots: Point[];
}

export const EARTH_CREDIT = 'Coasts and rivers: Natural Earth';
const MARGIN = 16;

/** The map in a frame, with its title above and its key below. */
export function posterOf(
  chart: Chart,
  { width: most, height: tallest = Infinity, titled = true, ...options }: PosterOptions,
): Poster {
  const { palette = DAYLIGHT, id = 'map', earth } = options;
  const { box, kind } = geographyOf(surveyOfChart(chart), earth);
  const map = drawMap(chart, { ...options, palette, scale: Math.min(most / box.width, tallest / box.height) });
  const inner = Math.max(map.width, Math.min(most, 640));
  const [left, top] = [MARGIN + (inner - map.width) / 2, titled ? 76 : MARGIN / 2];
  const legend = legendMarkup(chart, palette, id, inner);
  const foot = top + map.height + 14;
  const [width, height] = [Math.ceil(inner + 2 * MARGIN), Math.ceil(foot + legend.height + MARGIN)];
  const centred = (text: string, y: number, size: number, family: string, weight?: number): string => {
    const fitting = Math.min(size, inner / textWidth(text, 1));
    const style = {
      'font-size': fitting,
      'font-family': family,
      'font-weight': weight,
      'text-anchor': 'middle',
      fill: palette.ink,
    };
    return element('text', { x: width / 2, y, ...style }, escaped(text));
  };
  const small = {
    x: width - MARGIN,
    y: height - 7,
    'font-size': 9,
    'font-family': SANS,
    'text-anchor': 'end',
    fill: palette.relief,
  };
  const border = {
    x: left - 4,
    y: top - 4,
    width: map.width + 8,
    height: map.height + 8,
    fill: 'none',
    stroke: palette.ink,
    'stroke-width': 2,
  };
  const parts = [
    element('title', {}, escaped(`${chart.title}: ${chart.subtitle}`)),
    titled
      ? element('rect', { width, height, fill: palette.paper }) +
        centred(chart.title, 39, 28, SERIF, 600) +
        centred(chart.subtitle, 60, 14, SANS)
      : '',
    element('g', { transform: `translate(${left} ${top})` }, map.markup),
    element('rect', border),
    element('g', { transform: `translate(${MARGIN} ${foot})` }, legend.markup),
    kind === 'earth' ? element('text', small, EARTH_CREDIT) : '',
  ];
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
  const spots = map.settings.map(({ at }) => ({ x: left + at.x, y: top + at.y }));
  return {
    svg: element('svg', root, parts.join('')),
    width,
    height,
    unnamed: map.settings.filter(({ label }) => !label).length,
    spots,
  };
}

/** At the first of the `growths` of its size that has room for every name, or else at the last. */
export function roomyPoster(chart: Chart, options: PosterOptions, [growth = 1, ...larger]: readonly number[]): Poster {
  const { width, height = Infinity } = options;
  const poster = posterOf(chart, { ...options, width: width * growth, height: height * growth });
  return poster.unnamed > 0 && larger.length > 0 ? roomyPoster(chart, options, larger) : poster;
}
