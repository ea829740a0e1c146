import type { Content, CustomTableLayout, TDocumentDefinitions } from 'pdfmake/interfaces';
import { inFonts, LACKING_SIGN } from './fonts';
import { GREY } from './page';
import { clipped } from './typeset/text';

// A definition crosses to a worker as plain data, so all that pdfmake needs as a function lives here.

export const TABLE_LAYOUTS: Record<string, CustomTableLayout> = {
  ruled: {
    hLineWidth: (line) => (line === 0 ? 0 : 0.4),
    hLineColor: (line, { table }) => (line === table.headerRows ? '#222222' : '#b5b5b5'),
    vLineWidth: () => 0,
    paddingLeft: (column) => (column === 0 ? 0 : 3),
    paddingRight: (column, { table }) => (column + 1 === table.body[0]?.length ? 0 : 3),
    paddingTop: () => 1.5,
    paddingBottom: () => 1.5,
  },
  /** Columns with a heading that repeats on each page. */
  bare: {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => 0,
    paddingRight: () => 0,
    paddingTop: () => 0,
    paddingBottom: () => 0,
  },
  /** Boxes to write in. */
  form: { hLineWidth: () => 0.5, vLineWidth: () => 0.5, hLineColor: () => GREY, vLineColor: () => GREY },
};

const FOOTER = { size: 8, titleWidth: 420 };

/** Loose pages must say what they belong to. Needs a bottom margin of at least 20 points. */
function pageFooter(title = ''): (page: number, pages: number) => Content {
  const { text } = clipped(
    { text: inFonts(title.replace(/\s+/g, ' '), () => undefined) },
    FOOTER.titleWidth,
    FOOTER.size,
  );
  return (page, pages) =>
    pages === 1
      ? ''
      : {
          text: `${text && `${text}  ·  `}page ${page} of ${pages}`,
          alignment: 'center',
          fontSize: FOOTER.size,
          color: GREY,
          marginTop: 6,
        };
}

function mapTexts<T>(node: T, change: (text: string) => string): T {
  if (typeof node === 'string') return change(node) as T;
  if (Array.isArray(node)) return node.map((child: unknown) => mapTexts(child, change)) as T;
  if (typeof node !== 'object' || node === null) return node;
  return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, mapTexts(child, change)])) as T;
}

/** A copy of the content that the fonts can print, and the characters that had to go from it. */
export function printableContent({ content }: TDocumentDefinitions): { content: Content; lacking: string[] } {
  const lacking = new Set<string>();
  const copy = mapTexts(content, (text) => inFonts(text, (character) => lacking.add(character)));
  return { content: copy, lacking: [...lacking] };
}

const lackingNotice = (): Content => ({
  text: `${LACKING_SIGN} stands for a character that could not be printed. The fonts have Latin, Greek and Cyrillic letters only.`,
  alignment: 'center',
  fontSize: 7,
  color: GREY,
  marginTop: 11,
});

/** Adds the default font, the footer and any notice, to a copy: pdfmake writes its measurements into what it is given. */
export function withPageDefaults(definition: TDocumentDefinitions): TDocumentDefinitions {
  const { content, lacking } = printableContent(definition);
  return {
    footer: pageFooter(definition.info?.title),
    header: lacking.length > 0 ? lackingNotice : undefined,
    ...definition,
    content,
    defaultStyle: { font: 'Sans', ...definition.defaultStyle },
  };
}
