import { nameWords } from '../../../lists/model/reference';
import { explainsStars, parseNoteRule } from '../../../lists/read/parse-note';

/** What a player may or must do, which is a rule in any tense. */
const RULES = [
  /\b(?:must|cannot|can't|can’t|shall)\b(?! (?:\w+ly )?have (?:been|had|\w+ed|\w+[^e]t|\w+[wk]n)\b| be (?:known|dated|proved|sure|certain|said|assumed|trusted|identified|remembered|doubted))/i,
  /\b(?:may|can|need) (?:not|never|only|always)\b(?! have\b)/i,
  /\b(?:may|can) (?!have )(?:\w+ )?(?:be )?(?:used?|taken?|field(?:ed)?|include[ds]?|command(?:ed)?|dismount|support(?:ed)?|bring|replace[ds]?|deploy(?:ed)?|(?:up|down|re)graded?|double-based|mounted|embark|provide)\b/i,
  /\b(?:is|are) (?:not |only )?(?:allowed|permitted|compulsory|required|optional|forbidden|available|limited|restricted|treated as|exempt)\b/i,
  /\b(?:no more than|not more than|at least|at most|up to|only)\b.*\b(?:elements?|contingents?|AP)\b/i,
];

const PAST =
  /\b(?:was|were|had|did|could|would|fought|wore|rode|took|made|came|became|began|gave|held|led|lost|won|fell|went|stood|kept|left|sent|brought|bore|grew|ran)n?\b/i;
/** A word in -ed is a verb in the past, unless it describes the next or follows "is" or "if". */
const PAST_IN_ED =
  /(?<!\b(?:is|are|be|being|(?:is|are) (?:not|never|only|always)|if|unless|when|once|as|the|an?|any|all|no|of|with|by|for|and|or|both|each|every)) \p{Ll}{2,}[^e\s]ed\b/u;
const OF_SOURCES =
  /\b(?:we|I|scholars?|historians?|writers?|authors?|sources?|evidence|chronicles?|the reader|probably|possibly|perhaps|known|said|seems?|shows?|shown|depict\w*|mention\w*|describe[ds]?|represents?|covers?)\b/i;
const LIMITING =
  /\b(?:no|not|never|none|nor|neither|either|only|unless|except|without|if|together|alone|instead|both|each|per|half|more|fewer|most|least|always|needs?|requires?|excludes?|rules? out|forbids?|bars?|precludes?|incompatible|exclusive|pick|choose|take)\b|n['’]t\b/i;
const OF_THE_GAME =
  /\b(?:elements?|contingents?|AP|C-in-C|(?:sub|ally)-generals?|commands?|minim(?:a|ums?)|maxim(?:a|ums?)|deploy\w*|dismounts?|counts? as|flank[- ]march\w*|ambush|double-bas\w+|players?|games?)\b/i;

/**
 * Whether a sentence of a book's prose bears on what may be fielded, and so is a note to check. Restrictions are
 * worded in too many ways to list, so one that limits anything is history only if it is in the past or tells of sources.
 */
export function restrictsTroops(sentence: string, troops: readonly string[] = []): boolean {
  if (explainsStars(sentence) || parseNoteRule(sentence)) return true;
  if (RULES.some((rule) => rule.test(sentence)))
    return !/\b(?:we|I|one|scholars|historians|the reader) (?:must|cannot|can|may)\b/i.test(sentence);
  const words = nameWords(sentence);
  const named = new Set(troops.map((name) => nameWords(name).at(-1)).filter((noun) => noun && words.includes(noun)))
    .size;
  if (named > 1 && LIMITING.test(sentence)) return true;
  if (PAST.test(sentence) || PAST_IN_ED.test(sentence) || OF_SOURCES.test(sentence)) return false;
  return named > 1 || LIMITING.test(sentence) || OF_THE_GAME.test(sentence);
}
