import type { Place } from '@shared/campaign/campaign-schema';
import { distance, type Point } from '@shared/campaign/geography/plane';
import { element } from '@shared/drawing/map/markup';
import { DAYLIGHT } from '@shared/drawing/map/palette';
import { marchMarkup } from '@shared/drawing/map/symbols';

/** In the map's pixels: half a fingertip, and a ring round a place's symbol. */
const [REACH, RING] = [24, 14];
const MARCH_COLOUR = '#ffd54a';

interface Marks {
  near: ReadonlySet<string>;
  /** The places of each, from where it starts. */
  marches: string[][];
  start?: string | null;
  chosen?: string;
}

/** What is tapped and drawn over the map, which is otherwise a picture. */
export class MapOverlay {
  private readonly spots: Map<string | null | undefined, Point>;
  private readonly marks: Element;

  constructor(
    private readonly map: HTMLElement,
    places: readonly Place[],
    onTap: (place: string) => void,
  ) {
    const layer = map.querySelector('.overlay') as SVGSVGElement;
    const figures = (layer.dataset.spots ?? '').split(' ').map(Number);
    const spots = places.map(({ id }, at) => ({ id, x: figures[2 * at] ?? 0, y: figures[2 * at + 1] ?? 0 }));
    this.spots = new Map(spots.map((spot) => [spot.id, spot]));
    const targets = spots.map(({ id, x, y }) => element('circle', { cx: x, cy: y, r: REACH, 'data-place': id }));
    layer.innerHTML = `<g></g>${targets.join('')}`;
    this.marks = layer.firstElementChild as Element;
    // Targets overlap where places are close, so the nearest centre decides.
    layer.onclick = ({ target, clientX, clientY }) => {
      if (!(target instanceof SVGCircleElement)) return;
      const { left, top, width } = layer.getBoundingClientRect();
      const scale = layer.viewBox.baseVal.width / width;
      const tap = { x: (clientX - left) * scale, y: (clientY - top) * scale };
      onTap(spots.reduce((best, spot) => (distance(spot, tap) < distance(best, tap) ? spot : best)).id);
    };
  }

  centreOn(place: string | null | undefined): void {
    const [{ map }, spot] = [this, this.spots.get(place)];
    if (spot) map.scrollTo(spot.x - map.clientWidth / 2, spot.y - map.clientHeight / 2);
  }

  draw({ near, marches, start, chosen }: Marks): void {
    const ring = (place: string | null | undefined, name: string, r: number): string => {
      const spot = this.spots.get(place);
      return spot ? element('circle', { cx: spot.x, cy: spot.y, r, class: name }) : '';
    };
    const line = (way: string[]): Point[] => way.flatMap((place) => this.spots.get(place) ?? []);
    this.marks.innerHTML = [
      ...[...near].map((place) => ring(place, 'near', RING)),
      ring(start, 'start', RING),
      ...marches.map((way) => marchMarkup(line(way), 8, MARCH_COLOUR, DAYLIGHT)),
      ring(chosen, 'chosen', RING),
    ].join('');
  }
}
