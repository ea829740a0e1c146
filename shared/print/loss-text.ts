import { markOf } from '../battle/rulesets/figure';
import { figureOf, numberOf, valueOf, type Ruleset } from '../battle/rulesets/ruleset';
import { makeHalves, type Halves } from '../troops/halves';

const makeStrength = (ruleset: Ruleset, halves: Halves): string => `${makeHalves(halves)} ${ruleset.strength}`;

/** When a command gives way. */
export const makeBreak = (ruleset: Ruleset, breakPoint: Halves): string =>
  `Demoralised on losing ${makeStrength(ruleset, breakPoint)}${valueOf(ruleset, 'big.general') ? ' or its general' : ''}.`;

/** When a side is beaten. The battle sheet and the command cards both say it, and so say it alike. */
export function makeDefeat(ruleset: Ruleset, breakPoint: Halves): string {
  const at = makeStrength(ruleset, breakPoint);
  if (ruleset.scored) return `Defeated on losing ${at}. All of a demoralised command counts as lost.`;
  const worse = figureOf(ruleset, ruleset.commands ? 'big.worse' : 'victory.worse');
  return [
    `Beaten on losing ${at}`,
    valueOf(ruleset, 'victory.general') && ' or its general',
    valueOf(ruleset, 'big.chief') && ', or when the C-in-C’s command is demoralised',
    (!worse || worse.value) && `, if it has lost more than the enemy${markOf(worse)}`,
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
