import type { Content, ContentText, TDocumentDefinitions } from 'pdfmake/interfaces';
import { sum } from '../base/arrays';

export const PAPERS = ['A4', 'LETTER'] as const;
export type Paper = (typeof PAPERS)[number];
export const PAPER_NAMES: Record<Paper, string> = { A4: 'A4', LETTER: 'Letter' };

const MARGIN = 36;
export const SIZES: Record<Paper, [width: number, height: number]> = { A4: [595.28, 841.89], LETTER: [612, 792] };
export const GREY = '#555555';
export const SHADE = '#eeeeee';

/** The space inside the margins, in points. */
export function printable(paper: Paper): { width: number; height: number } {
  const [width, height] = SIZES[paper];
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

export const page = (title: string, paper: Paper, content: Content[], fontSize = 9): TDocumentDefinitions => ({
  info: { title, creator: 'Strategikon' },
  pageSize: paper,
  pageMargins: MARGIN,
  defaultStyle: { fontSize },
  content,
});

export const titleSize = (text: string): number => (text.length > 50 ? 14 : 19);
export const title = (text: string): ContentText => ({
  text,
  font: 'Serif',
  fontSize: titleSize(text),
  lineHeight: 0.9,
});
export const heading = (text: string): ContentText => ({ text, font: 'Serif', fontSize: 10.5, margin: [0, 8, 0, 2] });

/** Rather over than under. */
export const textWidth = (text: string, fontSize: number): number => text.length * fontSize * 0.56;

/** The lines that a text wraps to, rather over than under, for fitting a sheet to one page before it is laid out. */
export const wrappedLines = (text: string, fontSize: number, width: number): number =>
  sum(text.split('\n'), (part) => Math.max(1, Math.ceil(textWidth(part, fontSize) / width)));

/** Noto's line spacing. */
export const lineHeight = (fontSize: number): number => fontSize * 1.37;
