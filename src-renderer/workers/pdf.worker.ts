import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { messageOf } from '@shared/base/result';
import { FONT_FILES, fontTable, type FontFile } from '@shared/print/fonts';
import { TABLE_LAYOUTS, withPageDefaults } from '@shared/print/layouts';

export type PdfRequest = { id: number; definition: TDocumentDefinitions };
export type PdfReply = { id: number; bytes: Uint8Array } | { id: number; error: string };

const FONT_URLS = import.meta.glob<string>('../../resources/fonts/*.ttf', {
  query: '?url',
  import: 'default',
  eager: true,
});

pdfmake.setTableLayouts(TABLE_LAYOUTS);
pdfmake.setUrlAccessPolicy(() => false);

/** Each font's bytes, and once it has been used, the decoded font: decoding takes longer than all the rest of a sheet. */
const fonts = new Map<FontFile, unknown>();

async function loadFont(file: FontFile): Promise<void> {
  const response = await fetch(FONT_URLS[`../../resources/fonts/${file}`] ?? file);
  if (!response.ok) throw new Error('Its fonts could not be loaded.');
  fonts.set(file, new Uint8Array(await response.arrayBuffer()));
}

/** pdfmake's typings leave this out. Should it go, the fonts are only decoded afresh. */
interface WithFonts {
  fontCache?: Record<string, Record<string, { font?: unknown } | undefined> | undefined>;
}

function keepFonts({ fontCache }: WithFonts): void {
  for (const [family, styles] of Object.entries(fontTable((file) => file)))
    for (const [style, file] of Object.entries(styles)) {
      const font = fontCache?.[family]?.[style]?.font;
      if (font) fonts.set(file, font);
    }
}

async function answer({ id, definition }: PdfRequest): Promise<void> {
  try {
    await Promise.all(FONT_FILES.filter((file) => !fonts.has(file)).map(loadFont));
    pdfmake.setFonts(fontTable((file) => fonts.get(file)));
    const pdf = pdfmake.createPdf(withPageDefaults(definition));
    keepFonts((await pdf.getStream()) as WithFonts);
    const bytes = new Uint8Array(await pdf.getBuffer());
    postMessage({ id, bytes } satisfies PdfReply, { transfer: [bytes.buffer] });
  } catch (error) {
    postMessage({ id, error: messageOf(error) } satisfies PdfReply);
  }
}

addEventListener('message', (event: MessageEvent<PdfRequest>) => void answer(event.data));
