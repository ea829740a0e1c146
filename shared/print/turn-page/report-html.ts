import type { Report, ReportSection, ReportTable } from '../../campaign/reports/reports';
import { escaped } from '../../drawing/map/markup';
import { STYLE } from './style';

/** An HTML element that holds a player's words. */
export const textIn = (tag: string, text: string, className = ''): string =>
  `<${tag}${className && ` class="${className}"`}>${text.split('\n').map(escaped).join('<br>')}</${tag}>`;

/** In characters. A column with a longer cell goes under its row, as a phone has no room for it beside the others. */
const LONGEST_CELL = 24;
/** These say which row it is. */
const NAMING_COLUMNS = 2;

const paragraphs = (text: string): string =>
  text
    .split('\n')
    .map((line) => textIn('p', line))
    .join('');

function tableHtml({ head, figures, rows }: ReportTable): string {
  const under = head.findIndex(
    (_, column) => column >= NAMING_COLUMNS && rows.some((row) => (row[column]?.length ?? 0) > LONGEST_CELL),
  );
  const cells = (tag: string, row: string[]): string =>
    row
      .map((text, column) => (column === under ? '' : textIn(tag, text, figures.includes(column) ? 'figure' : '')))
      .join('');
  const rowHtml = (row: string[]): string =>
    under < 0
      ? `<tr>${cells('td', row)}</tr>`
      : `<tr class="lead">${cells('td', row)}</tr><tr><td colspan="${head.length - 1}">${paragraphs(row[under] ?? '')}</td></tr>`;
  return `<div class="wide"><table><thead><tr>${cells('th', head)}</tr></thead><tbody>${rows.map(rowHtml).join('')}</tbody></table></div>`;
}

const lineHtml = (line: string, tone?: string): string => textIn('p', line, tone && `news ${tone}`);

export const sectionHtml = ({ heading, lines = [], tones, table }: ReportSection): string =>
  `<section>${textIn('h2', heading)}${lines.map((line, index) => lineHtml(line, tones?.[index])).join('')}${table ? tableHtml(table) : ''}</section>`;

/** It allows nothing to be fetched, whatever the page holds. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** A whole file. `body` is markup already. */
export const documentHtml = ({ title, subtitle, seal }: Report, body: string[], script = ''): string =>
  [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<title>${escaped(`${title} · ${subtitle}`)}</title><style>${STYLE}</style></head><body>`,
    ...body,
    `<footer>${textIn('small', seal)}</footer>${script}</body></html>\n`,
  ].join('\n');
