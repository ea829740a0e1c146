import { groupBy } from '../../../base/arrays';
import { editDistance } from '../../../base/words';
import type { Page } from '../page';
import type { Line } from './rows';
import { HEADER, showsTitle, showsTroops } from './signs';

export const PAGE_NUMBER = /^\W*(?:p(?:age|\.)? ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|\/) ?\d+)?\W*$/i;
/** The share of a page's height, at top and bottom, where running heads stand. */
const OUTER = 0.13;

export const lineText = ({ words }: Line): string => words.map(({ text }) => text).join(' ');

/** What stays the same from page to page. */
export const patternOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '').slice(0, 80);

export const isOfList = (text: string): boolean => showsTroops(text) || HEADER.test(text) || /^only\b|:$/i.test(text);

interface Outer {
  line: Line;
  page: Page;
  text: string;
  atTop: boolean;
  /** The lines between it and the middle of the page, nearest first. */
  inner: Line[];
}

function outerLines(page: Page, lines: readonly Line[]): Outer[] {
  return [lines, lines.toReversed()].flatMap((inward, side) =>
    inward.slice(0, 2).flatMap((line, at) => {
      const [text, atTop] = [lineText(line), side === 0];
      const depth = atTop ? line.top / page.height : 1 - line.bottom / page.height;
      // A photograph has the table round its page.
      const outer = depth < (page.scanned ? 2 * OUTER : OUTER);
      return outer && !isOfList(text) ? { line, page, text, atTop, inner: inward.slice(at + 1, at + 4) } : [];
    }),
  );
}

/** The running heads and page numbers of a book, given each page's lines. */
export function furnitureOf(pages: ReadonlyMap<Page, readonly Line[]>, hasHeads: boolean): Set<Line> {
  const outer = [...pages].flatMap(([page, lines]) => outerLines(page, lines));
  const order = new Map([...pages.keys()].map((page, at) => [page, at]));
  const byPage = groupBy(outer, ({ page }) => order.get(page));
  const pagesLike = ({ page, text, atTop }: Outer, reach: number): number => {
    // Two lists may share a name, but not a number too.
    const keyOf = showsTitle(text) ? (title: string) => title.replace(/\d+$/, '').replace(/\W/g, '') : patternOf;
    const key = keyOf(text);
    const isLike = (other: Outer): boolean =>
      other.atTop === atTop &&
      (keyOf(other.text) === key || (page.scanned && editDistance(keyOf(other.text), key) < key.length / 6));
    const near = Array.from({ length: 2 * reach + 1 }, (_, step) => (order.get(page) ?? 0) + step - reach);
    return near.filter((at) => byPage.get(at)?.some(isLike)).length;
  };
  const offsetOf = (page: Page, text: string): number => Number(/\d+/.exec(text)?.[0]) - (order.get(page) ?? 0);
  const counting = groupBy(
    outer.filter(({ text }) => PAGE_NUMBER.test(text)),
    ({ page, text }) => offsetOf(page, text),
  );

  const isFurniture = (own: Outer): boolean => {
    const { line, page, text, atTop, inner } = own;
    const [next] = inner;
    const gap = next ? Math.abs(next.baseline - line.baseline) / next.size : Infinity;
    if (PAGE_NUMBER.test(text))
      return gap > 1.6 || /p/i.test(text) || (counting.get(offsetOf(page, text))?.length ?? 0) > 2;
    // A roster's first line is its title.
    if (atTop && !hasHeads) return false;

    const isSentence = /\p{Ll}{2}[.,;]$/u.test(text);
    const leads = atTop && inner.some((other) => /\bAg\w*\W{0,3}\d|C-in-C|\(Gen|General \(/.test(lineText(other)));
    // A head is on the next page or the next but one. The same words far apart are chance.
    const repeats =
      gap > 1.7 ? pagesLike(own, 2) > 1 + Number(isSentence && pages.size > 2) : !isSentence && pagesLike(own, 4) > 2;
    if (showsTitle(text)) return repeats && !leads && gap > 1.7;
    return (
      repeats ||
      (gap > 2.1 &&
        !isSentence &&
        line.size <= (next?.size ?? 0) &&
        (!leads || /\bbook\b/i.test(text)) &&
        (!atTop || line === pages.get(page)?.[0]))
    );
  };
  return new Set(outer.filter(isFurniture).map(({ line }) => line));
}
