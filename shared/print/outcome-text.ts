import { unique } from '../base/arrays';
import { markOf, type Effect, type Score, type TroopsFigure } from '../battle/rulesets/figure';
import { concerns, fightsAs, figuresOn, type Ruleset } from '../battle/rulesets/ruleset';
import { makeWhen } from '../battle/rulesets/write-figures';
import type { Base } from '../troops/bases';
import { blankFor } from './figure-text';
import { narrowed, type PrintedGame } from './game';
import { bold, grey, joined, runsOf, type Text } from './typeset/text';

type Line = TroopsFigure & Required<Pick<TroopsFigure, 'outcome'>>;

const EFFECTS: Record<Effect, [verb: string, preposition: string]> = {
  destroyed: ['Destroyed', 'by'],
  flees: ['Flees', 'from'],
  recoils: ['Recoils', 'from'],
  stands: ['Stands', 'against'],
};

export const outcomeLines = (ruleset: Ruleset, score: Score): Line[] =>
  figuresOn(ruleset, 'outcomes').filter(
    (line): line is Line => line.kind === 'troops' && line.outcome?.score === score,
  );

/** Whether no later line can be reached. */
const isFinal = ({ value, outcome: { going, parts, tick, enemyBound } }: Line): boolean =>
  value === 'any' && [going, parts, tick, enemyBound].every((term) => term === undefined);

const isUsual = (line: Line): boolean => line.troops === 'any' && isFinal(line);

/** What the score does where no line says otherwise: "Recoils". */
export function usualOutcome(ruleset: Ruleset, score: Score): string {
  const line = outcomeLines(ruleset, score).find(isUsual);
  return EFFECTS[line?.outcome.effect ?? 'stands'][0] + markOf(line);
}

/** "by Kn, SCh in good going". Undefined where none of those that it names are there. */
function causeOf({ ruleset, enemies }: PrintedGame, line: Line): Text {
  const { value, about, goingRule, outcome } = line;
  const named = narrowed(ruleset, enemies, value ?? about ?? 'any');
  if (!named || named === 'none') return undefined;
  const by = EFFECTS[outcome.effect][1];
  const shot = outcome.parts?.join() === 'shotAt';
  const going = goingRule?.value !== false && makeWhen({ going: outcome.going }, ruleset.badGoing);
  const mark = markOf(line);
  const who =
    value === undefined
      ? [`${by} `, blankFor(line), about && grey(` (${named}?)`)]
      : named === 'any'
        ? shot && by
        : `${by} ${named}`;
  const terms = [
    who,
    shot ? 'shooting' : makeWhen({ parts: outcome.parts }, ruleset.badGoing),
    going && going + (mark ? '' : markOf(goingRule)),
    makeWhen({ tick: outcome.tick, enemyBound: outcome.enemyBound }, ruleset.badGoing),
  ];
  return [joined(terms, ' '), mark];
}

/** "Destroyed by El, LH; in bad going. Flees from SCh." The lines are read in order, as the table is. */
function linesText(game: PrintedGame, lines: readonly Line[]): Text {
  const clauses: { effect: Effect; causes: Text[]; final: boolean }[] = [];
  for (const line of lines) {
    const [cause, final, { effect }] = [causeOf(game, line), isFinal(line), line.outcome];
    if (!cause) continue;
    const last = clauses.at(-1);
    if (last?.effect === effect && !final) last.causes.push(cause);
    else clauses.push({ effect, causes: [cause], final });
  }
  const sentences = clauses.map(({ effect, causes, final }, at): Text => {
    const [verb] = EFFECTS[effect];
    if (final) return at > 0 ? ['Else ', bold(verb.toLowerCase()), causes] : [bold(verb), causes];
    return [bold(`${verb} `), joined(causes, ', or ')];
  });
  return joined(sentences, '. ');
}

/** What a score does to any troops whose own lines do not say, where that is not the usual. */
export const generalOutcomeText = (game: PrintedGame, score: Score): Text =>
  linesText(
    game,
    outcomeLines(game.ruleset, score).filter((line) => line.troops === 'any' && !isUsual(line)),
  );

/**
 * What a score does to these troops, where that is not the usual, and the player's own note on it. A `whole` one has
 * the lines for any troops too, and ends with the usual.
 */
export function outcomeText(
  game: PrintedGame,
  bases: readonly Base[],
  score: Exclude<Score, 'tied'>,
  whole = false,
): Text {
  const { ruleset, ruleBook } = game;
  const lines = outcomeLines(ruleset, score).filter((line) => bases.some((base) => concerns(ruleset, line, base)));
  const reached = lines
    .slice(0, lines.findIndex(isFinal) + 1 || undefined)
    .filter((line) => whole || line.troops !== 'any');
  const types = unique(bases.map((base) => fightsAs(ruleset, base)));
  const notes = types.map((type) => ruleBook[ruleset.book].types[type]?.[score]);
  return joined([linesText(game, reached), ...notes.map((note) => note && `My book: ${note}`)], '. ');
}

/** What a tie does to the game's troops. Where every line is for close combat, that is said once. */
export function tiesText(game: PrintedGame): Text {
  const { ruleset, troops } = game;
  const lines = outcomeLines(ruleset, 'tied').filter((line) => !isUsual(line));
  const close = lines.every(({ outcome }) => outcome.parts?.join() === 'close');
  const ties = lines.flatMap((line): Text[] => {
    const who = narrowed(ruleset, troops, line.troops);
    const what = runsOf(linesText(game, [close ? { ...line, outcome: { ...line.outcome, parts: undefined } } : line]));
    const lowered = what.map((run, at) => (at === 0 ? { ...run, text: run.text.toLowerCase() } : run));
    const isAll = troops?.every((base) => concerns(ruleset, line, base));
    return who && what.length > 0 ? [[!isAll && `${who} `, lowered]] : [];
  });
  const usual = usualOutcome(ruleset, 'tied').replace(EFFECTS.stands[0], 'No effect');
  return ties.length === 0 ? usual : [`${usual}, but ${close ? 'in close combat: ' : ''}`, joined(ties, '; ')];
}
