import { splitLines } from '../../../base/text';
import { endsSentence } from '../../../lists/read/line-shapes';
import { shaped } from '../../../lists/read/page-layout';
import type { Place } from '../book';
import type { Paragraph } from '../layout/paragraphs';
import { sureText, textOf } from '../layout/rows';
import { CLASS, DBA_GROUP, HEADER, LABEL, showsEntry, showsTitle, showsTroops } from '../layout/signs';

/** `troops` surely are a DBM list's, where a line that is only `limited` might be from the contents or the index. */
export type Kind = 'title' | 'header' | 'troops' | 'limited' | 'groups' | 'condition' | 'labelled' | 'prose';

/** A paragraph, with what it is to a list. */
export interface Passage {
  kind: Kind;
  /** With any doubts, and with tabs between its cells. */
  text: string;
  sure: string;
  file: number;
  drop?: number;
  size: number;
  runsOn: boolean;
  place?: Place;
}

/** "12. Veldra 1120 AD - 1340 AD Cold. Ag 2." and "II/5 Tarvish 300-250 BC: 1xCv (Gen), …" */
const RUN_IN = new RegExp(String.raw`\s(?=(?:Cold|Warm|Dry|Tropical)[.,]\s+Ag|\(?${DBA_GROUP.source})`, 'u');

function kindOf(sure: string, limited: boolean): Kind {
  if (LABEL.test(sure)) return 'labelled';
  if (showsTitle(sure)) return 'title';
  if (HEADER.test(sure)) return 'header';
  const groups = sure.search(DBA_GROUP);
  if (
    groups >= 0 &&
    !CLASS.test(sure.replace(/\b\w+ ?\([SOIFX]\)/g, '')) &&
    (groups < 3 || !/\b(?:is|are|was|means?|may|can)\b/.test(sure))
  )
    return 'groups';
  if (limited) return showsTroops(sure) ? 'troops' : 'limited';
  const [line] = splitLines(sure);
  const shape = line && shaped(line).shape;
  // A sentence may say "this list:" or quote a line.
  if (shape === 'entry' && endsSentence(sure) && (!showsEntry(sure) || /\b(?:is|are|was|were)\b|["“]/.test(sure)))
    return 'prose';
  if (shape === 'entry') return showsEntry(sure) || CLASS.test(sure) ? 'troops' : 'limited';
  return shape === 'header' || shape === 'condition' ? shape : 'prose';
}

export function passagesOf({ cells, limit, first, place, runsOn }: Paragraph): Passage[] {
  const text = textOf(limit ? [...cells, limit] : cells);
  const passage = (words: string, limited: boolean): Passage => {
    const sure = sureText(words);
    return {
      kind: kindOf(sure, limited),
      text: words,
      sure,
      file: first.file,
      drop: first.drop,
      size: first.size,
      runsOn,
      place,
    };
  };
  // A few signs at the margin of a scan were a limit, whatever they were read as.
  const smudged = place?.scanned === true && cells.length > 1 && sureText(cells.at(-1)?.text ?? '').length < 7;
  const at = limit ? -1 : text.search(RUN_IN);
  const title = at > 0 && cells.length < 3 ? passage(text.slice(0, at).replace(/[\s:–—-]+$/, ''), false) : undefined;
  return title?.kind === 'title'
    ? [title, passage(text.slice(at + 1), false)]
    : [passage(text, limit !== undefined || smudged)];
}
