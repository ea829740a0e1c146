import { markOf } from '../battle/rulesets/figure';
import { figureOf, numberOf, valueOf, type Ruleset } from '../battle/rulesets/ruleset';
import { makeHalves, type Halves } from '../troops/halves';

const makeStrength = (ruleset: Ruleset, halves: Halves): string => `${makeHalves(halves)} ${ruleset.strength}`;

/** When a command gives way. */
export const makeBreak = (ruleset: Ruleset, breakPoint: Halves): string =>
  `Demoralised at ${makeStrength(ruleset, breakPoint)}${valueOf(ruleset, 'big.general') ? ' or the general' : ''}.`;

/** When a side is beaten. The battle sheet and the command cards both say it, and so say it alike. */
export function makeDefeat(ruleset: Ruleset, breakPoint: Halves): string {
  const at = makeStrength(ruleset, breakPoint);
  if (ruleset.scored) return `Defeated at ${at}. A demoralised command counts whole.`;
  const worse = figureOf(ruleset, ruleset.commands ? 'big.worse' : 'victory.worse');
  return [
    `Beaten at ${at}`,
    valueOf(ruleset, 'victory.general') && ' or the general',
    valueOf(ruleset, 'big.chief') && ', or with the C-in-C’s command demoralised',
    (!worse || worse.value) && `, if more than the enemy${markOf(worse)}`,
    '.',
  ]
    .filter(Boolean)
    .join('');
}

/** What the general and the camp count as, where the ruleset gives them figures of their own. */
export function makeWorths(ruleset: Ruleset): string {
  const worths = [
    ['general', 'loss.general'],
    ['camp', ruleset.commands ? 'big.camp' : 'loss.camp'],
  ].flatMap(([name, key = '']) => {
    const worth = numberOf(ruleset, key);
    return worth === undefined ? [] : `The ${name} counts as ${worth}${markOf(figureOf(ruleset, key))}.`;
  });
  return worths.join(' ');
}
