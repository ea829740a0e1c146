import type { PSM } from 'tesseract.js';
import { clamp } from '../../../base/numbers';
import { columnsOf } from '../layout/columns';
import { boxAround, heightOf, median, widthOf, type Box, type Page, type Word } from '../page';
import type { Recogniser } from '../tools';
import { SURE } from './mend';
import { blankPicture, makePgm, paste, scaled, within, type Picture } from './picture';
import { straighten } from './straighten';
import { tidyPage, type Print } from './tidy-page';

/** One block of lines. The recogniser's own search for columns would part the limits from their troops. */
const ONE_BLOCK = '6' as PSM;
/** Type is half as high again as its capitals. */
const SIZE_OF_CAPITAL = 1.5;
/** At another size the recogniser makes other slips. */
const SECOND_SCALE = 0.8;
const STRIP_WIDTH = 1600;

async function wordsIn(picture: Picture, recogniser: Pick<Recogniser, 'recognize'>, size: number): Promise<Word[]> {
  const settings = { tessedit_pageseg_mode: ONE_BLOCK, tessedit_do_invert: '0', user_defined_dpi: '300' };
  const { data } = await recogniser.recognize(makePgm(picture) as never, settings as never, {
    text: false,
    blocks: true,
  });
  const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((paragraph) => paragraph.lines);
  return lines.flatMap(({ words, baseline: { x0, y0, x1, y1 } }) =>
    words.map(({ text, bbox, symbols }) => ({
      text,
      left: bbox.x0,
      top: bbox.y0,
      right: bbox.x1,
      bottom: bbox.y1,
      size,
      baseline: y0 + ((y1 - y0) * (bbox.x0 - x0)) / Math.max(1, x1 - x0),
      confidence: Math.min(...symbols.map(({ confidence }) => confidence)),
    })),
  );
}

const moved = (word: Word, x: number, y: number): Word => ({
  ...word,
  left: word.left + x,
  right: word.right + x,
  top: word.top + y,
  bottom: word.bottom + y,
  baseline: word.baseline + y,
});

const holds = (box: Box, { left, top, right, bottom }: Box): boolean =>
  left + right > 2 * box.left &&
  left + right < 2 * box.right &&
  top + bottom > 2 * box.top &&
  top + bottom < 2 * box.bottom;

/** The recogniser's boxes are loose, and may take in a gap. The ink's own are not. */
function fitted(word: Word, { blots, height }: Print): Word {
  const line = { ...word, top: word.baseline - height * 1.1, bottom: word.baseline + height * 0.25 };
  const own = blots.filter((blot) => holds(line, blot));
  return own.length > 0 ? { ...word, ...boxAround(own), blots: own.length } : word;
}

/** Print that was passed over, as a lone "1" at the margin often is. */
const missedBy = (words: readonly Word[], { phrases, height }: Print): Word[] =>
  phrases
    .filter(
      (phrase) =>
        heightOf(phrase) > height * 0.7 && heightOf(phrase) < height * 1.6 && widthOf(phrase) < STRIP_WIDTH / 2,
    )
    .filter((phrase) => !words.some((word) => holds(phrase, word) || holds(word, phrase)))
    .map((phrase) => ({ ...phrase, text: '', size: height * SIZE_OF_CAPITAL, baseline: phrase.bottom, confidence: 0 }));

/** Prices and grades are checked against each other, and so need no second look. */
const needsSecondLook = ({ text, confidence = 0 }: Word): boolean =>
  confidence < SURE ||
  (/[\d/]/.test(text) && !/AP\W?$|^\(.\)|,\d{3}/.test(text)) ||
  /^[^\p{L}@&–—-]{0,2}$|^[IlOoSBT]{1,2}(?:-\w{1,2})?$/u.test(text);

/** Reads the figures again, cut out and set close together, so that it costs a small part of a page. */
async function lookAgain(
  words: readonly Word[],
  picture: Picture,
  recogniser: Pick<Recogniser, 'recognize'>,
  height: number,
): Promise<void> {
  const [space, pitch] = [Math.round(height * 1.2), Math.round(height * 2.6)];
  let [x, y] = [space, pitch];
  const cuts = words.filter(needsSecondLook).flatMap((word) => {
    const box = within(picture, word, 3);
    if (widthOf(box) > STRIP_WIDTH / 2 || heightOf(box) > height * 1.8) return [];
    if (x + widthOf(box) + space > STRIP_WIDTH) [x, y] = [space, y + pitch];
    // Figures stand on the line, which their ink shows better than the recogniser does.
    const foot = /^[\d-]*$/.test(word.text) ? word.bottom : word.baseline;
    const top = y - Math.round(clamp(foot - box.top, 0, heightOf(box)));
    const slot = { left: x, top, right: x + widthOf(box), bottom: top + heightOf(box) };
    x = slot.right + space;
    return { word, box, slot };
  });
  if (cuts.length === 0) return;
  const strip = blankPicture(STRIP_WIDTH, y + pitch);
  for (const { box, slot } of cuts) paste(picture, box, strip, slot.left, slot.top);
  const seen = await wordsIn(scaled(strip, SECOND_SCALE), recogniser, 0);
  for (const { word, slot } of cuts) {
    const [left, top, right, bottom] = [slot.left - space / 2, slot.top, slot.right + space / 2, slot.bottom].map(
      (at) => at * SECOND_SCALE,
    );
    const own = seen.filter((other) => holds({ left, top, right, bottom } as Box, other));
    word.second = own.map(({ text }) => text).join('');
  }
}

/** The words of a picture of a page, which is spoilt in reading it. */
export async function recognise(photograph: Picture, recogniser: Pick<Recogniser, 'recognize'>): Promise<Page> {
  const picture = straighten(photograph);
  const print = tidyPage(picture);
  const { height } = print;
  const size = height * SIZE_OF_CAPITAL;
  const words: Word[] = [];
  // Cutting a table in two does no harm here, since the words are laid out afresh.
  for (const column of columnsOf(
    print.phrases,
    size,
    (_, right) =>
      median(right.map(widthOf)) > size * 9 ||
      right.filter((phrase) => widthOf(phrase) > size * 9).length > right.length / 5,
  )) {
    const box = within(picture, boxAround(column), height * 0.4);
    const framed = blankPicture(widthOf(box) + 40, heightOf(box) + 40);
    paste(picture, box, framed, 20, 20);
    const seen = await wordsIn(framed, recogniser, size);
    words.push(...seen.map((word) => fitted(moved(word, box.left - 20, box.top - 20), print)));
  }
  words.push(...missedBy(words, print));
  await lookAgain(words, picture, recogniser, height);
  return {
    width: picture.width,
    height: picture.height,
    scanned: true,
    words: words.filter(({ text, second }) => text || second),
  };
}
