import type { TFontDictionary } from 'pdfmake/interfaces';

/** The files in resources/fonts. They cover accented Latin, Greek, Cyrillic and fractions, but no arrows or boxes. */
export const FONT_FILES = [
  'NotoSans-Regular.ttf',
  'NotoSans-Bold.ttf',
  'NotoSans-Italic.ttf',
  'NotoSerif-Bold.ttf',
] as const;
export type FontFile = (typeof FONT_FILES)[number];

/** pdfmake throws on a style that a family lacks, so the nearest face stands in. Serif is for titles: always bold. */
export function fontTable(locate: (file: FontFile) => string): TFontDictionary {
  const bold = locate('NotoSans-Bold.ttf');
  const title = locate('NotoSerif-Bold.ttf');
  return {
    Sans: { normal: locate('NotoSans-Regular.ttf'), bold, italics: locate('NotoSans-Italic.ttf'), bolditalics: bold },
    Serif: { normal: title, bold: title, italics: title, bolditalics: title },
  };
}
