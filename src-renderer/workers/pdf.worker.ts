import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { FONT_FILES, fontTable, type FontFile } from '@shared/print/fonts';
import { TABLE_LAYOUTS, withPageDefaults } from '@shared/print/layouts';

export type PdfRequest = { id: number; definition: TDocumentDefinitions };
export type PdfReply = { id: number; bytes: Uint8Array } | { id: number; error: string };

// Inlined as data URLs: pdfmake takes base64, and the worker then has nothing of its own to fetch.
const fontUrls = import.meta.glob<string>('@resources/fonts/*.ttf', {
  query: '?inline',
  import: 'default',
  eager: true,
});

for (const [path, url] of Object.entries(fontUrls)) {
  const file = FONT_FILES.find((name) => path.endsWith(`/${name}`));
  if (file) pdfmake.addVirtualFileSystem({ [file]: url.slice(url.indexOf(',') + 1) });
}
pdfmake.setTableLayouts(TABLE_LAYOUTS);
pdfmake.setUrlAccessPolicy(() => false);

/** Decoding a font's kerning takes longer than all the rest of a sheet, so each is decoded once and handed on. */
const decoded = new Map<FontFile, unknown>();

/** pdfmake's typings leave this out. Should it go, the fonts are only decoded afresh. */
interface WithFonts {
  fontCache?: Record<string, Record<string, { font?: unknown } | undefined> | undefined>;
}

function keepFonts({ fontCache }: WithFonts): void {
  for (const [family, styles] of Object.entries(fontTable((file) => file)))
    for (const [style, file] of Object.entries(styles)) {
      const font = fontCache?.[family]?.[style]?.font;
      if (font) decoded.set(file, font);
    }
}

async function answer({ id, definition }: PdfRequest): Promise<void> {
  try {
    pdfmake.setFonts(fontTable((file) => decoded.get(file) ?? file));
    const pdf = pdfmake.createPdf(withPageDefaults(definition));
    keepFonts((await pdf.getStream()) as WithFonts);
    const bytes = new Uint8Array(await pdf.getBuffer());
    postMessage({ id, bytes } satisfies PdfReply, { transfer: [bytes.buffer] });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) } satisfies PdfReply);
  }
}

addEventListener('message', (event: MessageEvent<PdfRequest>) => void answer(event.data));
