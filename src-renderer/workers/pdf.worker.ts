import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { FONT_FILES, fontTable } from '@shared/print/fonts';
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
pdfmake.setFonts(fontTable((file) => file));
pdfmake.setTableLayouts(TABLE_LAYOUTS);
pdfmake.setUrlAccessPolicy(() => false);

async function answer({ id, definition }: PdfRequest): Promise<void> {
  try {
    const bytes = new Uint8Array(await pdfmake.createPdf(withPageDefaults(definition)).getBuffer());
    postMessage({ id, bytes } satisfies PdfReply, { transfer: [bytes.buffer] });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) } satisfies PdfReply);
  }
}

addEventListener('message', (event: MessageEvent<PdfRequest>) => void answer(event.data));
