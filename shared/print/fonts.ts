/** The files in resources/fonts. They cover accented Latin, Greek, Cyrillic and fractions, but no arrows or boxes. */
export const FONT_FILES = [
  'NotoSans-Regular.ttf',
  'NotoSans-Bold.ttf',
  'NotoSans-Italic.ttf',
  'NotoSerif-Bold.ttf',
] as const;
export type FontFile = (typeof FONT_FILES)[number];

/** Anything but what all four have glyphs for, and the marks that take no room. */
const LACKED =
  // eslint-disable-next-line no-misleading-character-class -- these are ranges, some of them of combining marks
  /[^\n\r -~\u00a0-\u03e1\u03f0-\u052f\u1ab0-\u1ac0\u1c80-\u1c88\u1d00-\u209c\u20a0-\u20bf\u2100-\u215f\u2c60-\u2c7f\u2de0-\u2e52\ua640-\ua69f\ua700-\ua7bf\uab30-\uab6b\ufb00-\ufb06\ufffd\p{DI}]/gu;
const LOOKALIKES: Record<string, string> = { '−': '–', '\t': ' ' };
export const LACKING_SIGN = '\ufffd';

/** A character that the fonts lack is shown as a sign, and `onLack` is told of it. */
export const inFonts = (text: string, onLack: (character: string) => void): string =>
  text.replace(LACKED, (character) => LOOKALIKES[character] ?? (onLack(character), LACKING_SIGN));

/** pdfmake throws on a style that a family lacks, so the nearest face stands in. Serif is for titles: always bold. */
export function fontTable<Source>(locate: (file: FontFile) => Source): Record<string, Record<string, Source>> {
  const bold = locate('NotoSans-Bold.ttf');
  const title = locate('NotoSerif-Bold.ttf');
  return {
    Sans: { normal: locate('NotoSans-Regular.ttf'), bold, italics: locate('NotoSans-Italic.ttf'), bolditalics: bold },
    Serif: { normal: title, bold: title, italics: title, bolditalics: title },
  };
}
