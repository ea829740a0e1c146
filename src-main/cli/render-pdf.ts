import { fileURLToPath } from 'node:url';
import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { FONT_FILES, type FontFile, fontTable } from '@shared/print/fonts';
import { TABLE_LAYOUTS, withPageDefaults } from '@shared/print/layouts';

const FONT_FOLDER = new URL('../../resources/fonts/', import.meta.url);
const fontPath = (file: FontFile): string => fileURLToPath(new URL(file, FONT_FOLDER));

pdfmake.setFonts(fontTable(fontPath));
pdfmake.setTableLayouts(TABLE_LAYOUTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => FONT_FILES.some((file) => fontPath(file) === path));

export async function renderPdf(definition: TDocumentDefinitions): Promise<Uint8Array> {
  return new Uint8Array(await pdfmake.createPdf(withPageDefaults(definition)).getBuffer());
}
