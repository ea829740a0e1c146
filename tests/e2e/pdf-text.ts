import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** The text of each page in the order drawn, with "\n" between lines and one space between cells. */
export async function pdfPages(bytes: Uint8Array): Promise<string[]> {
  // A copy, because pdf.js refuses a Buffer and takes over whatever it is given.
  const task = getDocument({ data: new Uint8Array(bytes) });
  try {
    const pdf = await task.promise;
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
      pages.push(text.replace(/ +/g, ' ').trim());
    }
    return pages;
  } finally {
    await task.destroy();
  }
}
