import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { pdfPages } from '../../e2e/pdf-text';
import { scratchFolder, scratchServer } from '../../support/scratch';

const roster = (rows) => ({
  content: [{ layout: 'ruled', table: { body: Array.from({ length: rows }, (_, row) => ['Spearmen', `${row}`]) } }],
});

// A glyph that the font lacks does not come back as its letter.
test.each([{}, { bold: true }, { italics: true }, { bold: true, italics: true }, { font: 'Serif' }])(
  'prints accents, fractions, Greek and Cyrillic in %j',
  async (style) => {
    const text = 'ʿAbbāsid Ḥamdān ḥ ṣ Łódź ⅓ ½ Ἀλέξανδρος ᾠδή Русь';
    expect(await pdfPages(await renderPdf({ content: [{ text, ...style }] }))).toEqual([text]);
  },
);

test('numbers the pages only when there are several', async () => {
  expect(await pdfPages(await renderPdf(roster(2)))).toEqual(['Spearmen 0\nSpearmen 1']);
  expect(await pdfPages(await renderPdf(roster(50)))).toEqual([
    expect.stringMatching(/page 1 of 2$/),
    expect.stringMatching(/Spearmen 49\npage 2 of 2$/),
  ]);
});

test('leaves the definition as it was', async () => {
  const definition = roster(2);
  await renderPdf(definition);
  expect(definition).toEqual(roster(2));
});

test('fetches no URL', async () => {
  const listener = vi.fn((_request, response) => response.end());
  const images = { flag: `http://127.0.0.1:${await scratchServer(listener)}/flag.png` };
  await expect(renderPdf({ content: [{ image: 'flag' }], images })).rejects.toThrow(/denied/);
  expect(listener).not.toHaveBeenCalled();
});

test('reads no file but its fonts', async () => {
  const image = join(scratchFolder(), 'flag.png');
  writeFileSync(image, '');
  await expect(renderPdf({ content: [{ image }] })).rejects.toThrow(/denied/);
});
