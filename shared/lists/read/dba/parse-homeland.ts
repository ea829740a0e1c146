import { unique } from '../../../base/arrays';
import { restOfLine, startOfLine, tidy, type TextLine } from '../../../base/text';
import { addBackground } from '../../model/background';
import { HOME_TERRAINS, type DbaList } from '../../model/dba-list';

const TERRAIN = `(?:${HOME_TERRAINS.join('|')})`;
const AGGRESSION = String.raw`ag(?:g|gr|gression)?(?: factor| rating)?`;
const LABEL = String.raw`(?:(?:home )?(?:terrain|topography)(?: type)?|${AGGRESSION}|enem(?:y|ies)|(?:possible )?all(?:y|ies)|references?|[EA](?= ?[:=] ?[IV]+/))`;
/** A label, "Ag 3", or a home terrain that stands alone. "Allies: 2x3Ax" only heads some troops. */
const OPENING = new RegExp(
  String.raw`(?<=^|[.,;)\t] ?|  |(?:AD|BC|${TERRAIN}) |\d )(?:${LABEL} ?[:=](?!\s*\d+ ?[x×])|${AGGRESSION}[ .-]*(?=\d)|(?<!: ?)(?=${TERRAIN}(?: ?(?:/|or) ?${TERRAIN})*(?:[.,;]|$| +ag)))`,
  'gi',
);
/** Quicker to try, and most lines fail it. */
const MENTIONS = new RegExp(String.raw`[:=]|\bag|${TERRAIN}`, 'i');
const MOST_AGGRESSION = 4;

/** The offset at which a line turns to what books say of an army besides its troops. */
export const homelandAt = ({ plain }: TextLine): number => (MENTIONS.test(plain) ? plain.search(OPENING) : -1);

/** Reads "Littoral. Aggression: 3. Enemies: … Allies: …". Returns any fault. */
export function addHomeland(list: DbaList, line: TextLine): string | undefined {
  const openings = [...line.plain.matchAll(OPENING)];
  const shown: string[] = [];
  let fault: string | undefined;
  for (const [at, { 0: label, index }] of openings.entries()) {
    const end = openings[at + 1]?.index;
    const part = restOfLine(startOfLine(line, end), index);
    const value = tidy(part.plain.slice(label.length));
    if (/^e/i.test(label)) {
      addBackground(list, { ...part, plain: `Enemies: ${value}` });
      continue;
    }
    shown.push(part.text);
    if (/all|^a ?[:=]/i.test(label)) list.allies = /^none$/i.test(value) ? undefined : value;
    else if (/^ag/i.test(label)) {
      const sound =
        /^\d$/.test(value) && Number(value) <= MOST_AGGRESSION && (list.aggression ?? Number(value)) === Number(value);
      if (sound) list.aggression = Number(value);
      else fault = `a list has one aggression, a figure from 0 to ${MOST_AGGRESSION}: correct it`;
    } else if (!/^ref/i.test(label))
      list.terrain = unique([
        ...list.terrain,
        ...HOME_TERRAINS.filter((home) => new RegExp(`\\b${home}\\b`, 'i').test(value)),
      ]);
  }
  if (shown.length > 0) list.about.push(shown.join('').trim());
  return fault;
}
