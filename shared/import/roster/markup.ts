const TAGS =
  /\[\/?(?:b|u|code|quote|list|li|size|colou?r|font|center|table|tr|td|\*)(?:=[^\]]{0,80})?\]|(?<!\p{L}\s?)\[i\]|\[\/i\]|<\/?(?:b|i|u|p|br|li|ul|em|strong) ?\/?>|\*\*|__|`|\p{Cc}\[[\d;]*m|^'(?=[=+@-])/u;
/** Joiners stay between the letters of other scripts and the parts of an emoji, where they are spelling. */
const INVISIBLE = /[\u200b\u200e\u200f\ufeff]|(?<![^ -~])\p{Join_Control}+|\p{Join_Control}+(?![^ -~])/u;
const ESCAPE = /\\([\\*_`#[\]<>~|])/g;
const MARKUP = new RegExp(`(“[^“”]*”)|${ESCAPE.source}|${TAGS.source}|${INVISIBLE.source}`, 'giu');

/** Markdown puts a backslash in front of a sign that is only text. */
export const withoutEscapes = (text: string): string => text.replace(ESCAPE, '$1');

/** A cell without the marks of forums, Markdown and word processors. Runs of spaces stay, as they may be columns. */
export const plainCell = (cell: string): string =>
  /^[a-z\d (),.]*$/i.test(cell)
    ? cell
    : cell
        .replace(MARKUP, (_, quoted?: string, escaped?: string) => quoted?.replace(ESCAPE, '$1') ?? escaped ?? '')
        .replace(/[^\S ]|\p{Cc}/gu, ' ')
        .normalize();

/** Without quoting marks, bullets, or the number or letter of a list's item. */
export const withoutBullet = (text: string): string =>
  text.replace(/^(?:[>#\s•·▪●◦*_+\u2010-\u2015-])*(?:(?:\d{1,2}[.)]|[a-z]\))\s+(?=\S))?/u, '');
