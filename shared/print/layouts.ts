import type { Content, CustomTableLayout, TDocumentDefinitions } from 'pdfmake/interfaces';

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
};

/** Needs a bottom margin of at least 20 points. */
function pageFooter(page: number, pages: number): Content {
  if (pages === 1) return '';
  return { text: `page ${page} of ${pages}`, alignment: 'center', fontSize: 8, color: '#555555', marginTop: 6 };
}

/** Adds the default font and the page footer, to a copy: pdfmake writes its measurements into what it is given. */
export function withPageDefaults(definition: TDocumentDefinitions): TDocumentDefinitions {
  const copy = structuredClone(definition);
  return { footer: pageFooter, ...copy, defaultStyle: { font: 'Sans', ...copy.defaultStyle } };
}
