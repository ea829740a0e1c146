import { recentCache } from '../../base/arrays';
import type { ReportSection } from '../../campaign/reports/reports';
import type { MappedReport } from '../mapped-reports';
import { detailsOf, mapHtml, posterFor } from './page-map';
import { sectionHtml } from './report-html';

const MOST_BYTES = 600_000;
/** A page has at most 20 sections, and its order form at most 200 KB. */
const MOST_SECTION_BYTES = 15_000;
const LONGEST_SHORTENED_LINE = 1000;

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** Keeps the start of a section, where the worst news is. */
function shortenedHtml(section: ReportSection): string {
  const { lines = [], table } = section;
  const cut = (text: string): string =>
    text.length > LONGEST_SHORTENED_LINE ? `${text.slice(0, LONGEST_SHORTENED_LINE)}…` : text;
  let html = sectionHtml(section);
  for (let count = 128; bytesOf(html) > MOST_SECTION_BYTES; count >>= 1)
    html = sectionHtml({
      ...section,
      lines: [
        ...lines.slice(0, count).map(cut),
        'There is more than this page has room for. Ask for the printed report.',
      ],
      table: table && { ...table, rows: table.rows.slice(0, count).map((row) => row.map(cut)) },
    });
  return html;
}

export interface PageParts {
  /** Empty for none. */
  map: string;
  scripted: boolean;
  section: (section: ReportSection) => string;
}

/**
 * The best page that is under the limit. The map loses its detail first, which is enough for a map of any size.
 * Only for hundreds of kilobytes of words does the script go, then the ends of long sections, and last the map.
 */
export function fittedPage({ map }: MappedReport, page: (parts: PageParts) => string): string {
  const details = map ? detailsOf(map) : [];
  const drawn = recentCache<string>(details.length);
  const plans = [
    { scripted: true, section: sectionHtml },
    { scripted: false, section: sectionHtml },
    { scripted: false, section: shortenedHtml },
  ];
  for (const plan of plans)
    for (const [index, detail] of (map ? details : [{}]).entries()) {
      const html = page({ ...plan, map: map ? drawn(String(index), () => mapHtml(posterFor(map, detail))) : '' });
      if (bytesOf(html) < MOST_BYTES) return html;
    }
  return page({ map: '', scripted: false, section: shortenedHtml });
}
