import { MAX_LINE_CHARACTERS } from '../../../base/text';
import { makeDoubt } from '../../../lists/read/doubts';
import { endsSentence, NOTE_LABEL } from '../../../lists/read/line-shapes';
import { splitSentences } from '../../../lists/read/parse-note';
import { parseTitle, UNTITLED } from '../../../lists/read/parse-title';
import type { FoundList, Place } from '../book';
import { sureText } from '../layout/rows';
import { median } from '../page';
import { checkPrices } from '../picture/check-prices';
import { holdsTroops, isCommander, type PrintedList } from './find-lists';
import type { Passage } from './passage';
import { restrictsTroops } from './restricts';

interface Written {
  text: string;
  place?: Place;
}

const BLANK: Written = { text: '' };

function titleLine({ title, body }: PrintedList, book: string | undefined): Written {
  const cited = book ? ` (Book ${book})` : '';
  if (!title)
    return {
      text: `${body[0]?.place || !body.some((line) => isCommander(line) || line.kind === 'groups') ? makeDoubt([UNTITLED]) : UNTITLED}${cited}`,
      place: body[0]?.place,
    };
  const text = title.text
    .replace(/\s+/g, ' ')
    .replace(/(?<![AB]\.[CD])[.:]$/, '')
    .replace(/^(?:No\.? ?)?(\d{1,3}[a-z]?)\.?(?: [-–—])? (?=\p{Lu}.*\d)/u, '$1. ');
  return { text: parseTitle(sureText(text)).book ? text : `${text}${cited}`, place: title.place };
}

/** History becomes About lines, a paragraph each, and each sentence that restricts troops a note. */
function proseLines(passages: readonly Passage[], troops: readonly string[]): Written[] {
  const [about, notes]: [Written[], Written[]] = [[], []];
  let open: Written | undefined;
  for (const { text, sure, kind, place, runsOn } of passages) {
    if (!runsOn) open = undefined;
    if (kind === 'labelled' && !/^notes/i.test(sure)) {
      about.push({ text: sure, place });
      continue;
    }
    // The question marks of a doubt end no sentence.
    const prose = text.replace(/\s+/g, ' ').replace(/\? (?=[^{}]*\?\})/g, '?');
    for (const sentence of splitSentences(prose.replace(NOTE_LABEL, ''))) {
      const words = sureText(sentence);
      if (restrictsTroops(words, troops)) notes.push({ text: `Note: ${sentence}`, place });
      else if (open && open.text.length + words.length < MAX_LINE_CHARACTERS) open.text += ` ${words}`;
      else about.push((open = { text: `About: ${words}`.slice(0, MAX_LINE_CHARACTERS), place }));
    }
  }
  return [...notes, ...about];
}

/** Among troops, a few words may be a heading or a condition, which the list's reader will ask about. */
const isBackground = ({ kind, sure }: Passage): boolean => kind === 'prose' && endsSentence(sure);

const mayBeOfTroops = (passage: Passage | undefined): boolean =>
  passage !== undefined &&
  (['limited', 'header', 'condition'].includes(passage.kind) ||
    (passage.place?.scanned === true &&
      !endsSentence(passage.sure) &&
      passage.sure.length < 200 &&
      /@|\(.\)|\d-\d+$/.test(passage.sure)));

function troopLines(passages: readonly Passage[], troops: readonly string[]): Written[] {
  const isEntry = (passage: Passage | undefined): boolean => passage?.kind === 'troops' || passage?.kind === 'limited';
  const usual = median(
    passages.flatMap((passage, at) => (isEntry(passage) && isEntry(passages[at - 1]) ? (passage.drop ?? []) : [])),
  );
  let conditioned = false;
  return passages.flatMap((passage, at): Written[] => {
    const { kind, place, drop = 0 } = passage;
    const above = passages[at - 1];
    // A gap in the troops ends a condition.
    const parted = isEntry(above) && isEntry(passage) && drop > usual + 0.6;
    const opens = kind === 'condition' || (above?.kind === 'header' && isEntry(passage) && !conditioned);
    conditioned ||= kind === 'condition';
    const text = place?.scanned && kind === 'troops' ? checkPrices(passage.text) : passage.text;
    if (isBackground(passage)) return proseLines([passage], troops).filter((line) => line.text.startsWith('Note'));
    // What a scan leaves of a line may no longer look like troops, and must not pass for a remark.
    const garbled =
      place?.scanned && (kind === 'prose' || kind === 'limited') && !text.includes('?}') && !text.endsWith(':');
    return [
      ...(parted || opens ? [BLANK] : []),
      { text: garbled ? text.replace(/\S+/, (word) => makeDoubt([word])) : text, place },
    ];
  });
}

/** A list in our own notation, with where each of its lines is printed. */
export function writeList(list: PrintedList, book: string | undefined): Omit<FoundList, 'file'> {
  const { body } = list;
  const start = body.findIndex((passage) => passage.kind !== 'prose' && passage.kind !== 'labelled');
  let end = body.findLastIndex(holdsTroops) + 1;
  while (mayBeOfTroops(body[end])) end++;
  const troops = body.slice(start, end);
  const names = troops.flatMap(({ kind, text }) => (kind === 'troops' ? text.split(/\s[-–—]\s|\t/, 1) : []));
  const history = proseLines(troops.filter(isBackground), names).filter(({ text }) => text.startsWith('About'));
  const prose = [...proseLines(body.slice(0, start), names), ...history, ...proseLines(body.slice(end), names)];
  const lines = [titleLine(list, book), ...troopLines(troops, names), ...(prose.length > 0 ? [BLANK, ...prose] : [])];
  return { text: lines.map(({ text }) => `${text}\n`).join(''), places: lines.map(({ place }) => place) };
}
