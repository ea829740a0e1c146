import type { Token } from './token';

/** Spaces and leaders; digits; the x of "2xPs" and of "KnOx6"; a word or an ordinal; or any other character. */
const PIECE =
  /([\s\p{Cf}…]+|\.(?: ?\.)+|_{2,})|(\d+(?!\d|(?:st|nd|rd|th)\b))|((?<=\d)[xX]|(?<=\d )x(?=\p{Lu})|\p{L}*[SOIFX](?=x\d)|\d*\p{L}[\p{L}\p{M}\p{Join_Control}]*(?:['’]\p{L}*)?)|[^]/gu;
const WIDE_OR_ODD = /[\uff01-\uff20\u2010-\u2015\u2212\u2044×]/g;

/** Chinese, Japanese and Korean are typed with no space before or after a code. */
const UNSPACED = /^[\u3040-\u9fff\uac00-\ud7af]+|^[^\u3040-\u9fff\uac00-\ud7af]+/;

function plainSign(sign: string): string {
  if (sign >= '\uff01') return sign.normalize('NFKC');
  return sign === '×' ? 'x' : sign === '\u2044' ? '/' : '-';
}

/** Cuts a text into words, whole numbers and signs. */
export function split(written: string): Token[] {
  const pieces: Token[] = [];
  let gap: Token['gap'] = 0;
  const plainText = written.replace(WIDE_OR_ODD, plainSign);
  for (let found = PIECE.exec(plainText); found; found = PIECE.exec(plainText)) {
    const { 0: whole, 1: space, 2: digits, 3: letters, index: from } = found;
    if (space) {
      gap = gap || space.length > 1 || space === '\t' || space === '…' ? 2 : 1;
      continue;
    }
    const plain = (letters && UNSPACED.exec(whole)?.[0]) || whole;
    const to = (PIECE.lastIndex = from + plain.length);
    const text = plainText === written ? plain : written.slice(from, to);
    const word = plain.toLowerCase();
    pieces.push(
      digits
        ? { from, to, text, word, gap, kind: 'number', value: Number(digits) }
        : { from, to, text, word, gap, kind: letters ? 'word' : 'sign' },
    );
    gap = 0;
  }
  return pieces;
}
