import { dbaEdition, withDbaGame } from '../battle/dba-rules';
import type { RuleBook } from '../battle/rule-book';
import { isUnconfirmed, TOPICS, type Figure } from '../battle/rulesets/figure';
import { playOf, rulesetOf } from '../battle/rulesets/in-force';
import { allFigures, type RulesetId } from '../battle/rulesets/ruleset';
import type { Base } from '../troops/bases';
import { includes } from './game';

/** Every figure that the player's book could settle, Big Battle's too, with the player's own laid over them. */
export function bookFigures(id: RulesetId, ruleBook: RuleBook): Figure[] {
  const { game, rules } = playOf(id);
  const both = [rules, withDbaGame(rules, dbaEdition(rules), true)].map((own) =>
    rulesetOf({ game, rules: own }, ruleBook),
  );
  const topics = Object.keys(TOPICS);
  return [...new Map(both.flatMap(allFigures).map((figure) => [figure.id, figure])).values()]
    .filter(({ from }) => !from)
    .sort((a, b) => topics.indexOf(a.topic) - topics.indexOf(b.topic));
}

/** Whether it was shipped as recalled or as a blank, whatever the player has done since. */
const wantsChecking = (figure: Figure): boolean => isUnconfirmed({ ...figure, ...figure.shipped } as Figure);

export interface FigureGroup {
  title: string;
  figures: Figure[];
}

/** Those of the player's own troops first, then those that every game needs, then the rest. */
export function checkList(id: RulesetId, ruleBook: RuleBook, troops: readonly Base[]): FigureGroup[] {
  const ruleset = rulesetOf(playOf(id), ruleBook);
  const titles = ['Your troops', 'All troops', troops.length > 0 ? 'Other troops' : 'By type'];
  const placeOf = ({ troops: set }: Figure): number => (set === 'any' ? 1 : includes(ruleset, troops, set) ? 0 : 2);
  const figures = bookFigures(id, ruleBook).filter(wantsChecking);
  return titles
    .map((title, place) => ({ title, figures: figures.filter((figure) => placeOf(figure) === place) }))
    .filter((group) => group.figures.length > 0);
}
