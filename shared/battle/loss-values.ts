import { isBaggage } from '../troops/element';
import type { Halves } from '../troops/halves';
import type { Element } from './battle';
import type { BattleEvent, Facts } from './events';
import { rulesetOf } from './rulesets/in-force';
import { figureOf, isOneOf, numberOf, type Ruleset } from './rulesets/ruleset';
import { commandWith, elementsOf, sideOf, type BattleState } from './state';

/** What one of a stand-in's elements may be worth. */
export const tallySizes = ({ strength }: Ruleset): Halves[] => (strength === 'elements' ? [2] : [1, 2, 4]);

/** Big Battle asks too, while its rule for a lost general is a blank. */
export const asksIfCommandHolds = (ruleset: Ruleset): boolean =>
  ruleset.generalIsTested || figureOf(ruleset, 'big.general')?.standing === 'doubtful';

/** What the player must say when an element is lost (B3). Baggage works at condensed scale as it does at normal (C3). */
export function lossQuestion(state: BattleState, element: Element): 'worth' | 'holds' | undefined {
  const ruleset = rulesetOf(state);
  if (isBaggage(element)) return ruleset.strength === 'EE' ? 'worth' : undefined;
  return element.general && asksIfCommandHolds(ruleset) ? 'holds' : undefined;
}

/** What losing it counts as. What DBM's baggage counts as is the player's to say. */
export function lossValue(ruleset: Ruleset, element: Element, firstDouble: boolean): Halves {
  if (ruleset.strength === 'EE') return element.equivalents;
  const counted = (...keys: string[]): number =>
    keys.map((key) => numberOf(ruleset, key)).find((value) => value !== undefined) ?? 1;
  if (isBaggage(element)) return 2 * counted('big.camp', 'loss.camp');
  const type = ['Hd', 'SCh'].find((name) => isOneOf(ruleset, element, name));
  const double = isOneOf(ruleset, element, 'double');
  const own = double ? counted(...(firstDouble ? ['loss.firstDouble'] : []), 'loss.double') : counted(`loss.${type}`);
  return 2 * (element.general ? counted('loss.general') + Math.max(0, own - 1) : own);
}

export function lossFacts(state: BattleState, { element: id, loss }: BattleEvent<'loss'>): Facts<'loss'> {
  const command = commandWith(state, id);
  const element = command?.elements.find((other) => other.id === id);
  if (!command || !element) return { worth: 0 };
  const ruleset = rulesetOf(state);
  const doubles = elementsOf(state, sideOf(state, command)).filter((other) => isOneOf(ruleset, other, 'double'));
  // Losses are kept in the order that they were marked.
  const [first] = Object.keys(state.losses).flatMap((lost) =>
    doubles.filter((other) => other.id === lost && other !== element),
  );
  const worth = lossValue(ruleset, element, !first);
  // With one restored, another may have become the first to be lost.
  return !loss && first && doubles.includes(element)
    ? { worth, revalued: { [first.id]: lossValue(ruleset, first, true) } }
    : { worth };
}
