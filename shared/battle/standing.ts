import { breakPoint, defeatPoint } from '../army/break-point';
import { oncePer, sum } from '../base/arrays';
import { DBA_ELEMENTS } from '../lists/model/dba-list';
import { isBaggage } from '../troops/element';
import type { Halves } from '../troops/halves';
import { bySide, enemyOf, type Command, type Pair, type SideId } from './battle';
import { rulesetOf } from './rulesets/in-force';
import { numberOf, valueOf, type Ruleset } from './rulesets/ruleset';
import { chiefOf, commandsOf, forceWith, generalIsLost, isMarked, type BattleState } from './state';

/** Strength and losses in halves of an EE. In DBA an element is 1 EE. */
export interface Strength {
  equivalents: Halves;
  lost: Halves;
  breakPoint: Halves;
  /** Demoralised, of a command; meeting the conditions of defeat, of a side. */
  broken: boolean;
}
export interface CommandStanding extends Strength {
  command: Command;
  /** In Big Battle: it will be demoralised when its next bound starts. */
  wavering: boolean;
}
export interface Standing extends Strength {
  commands: CommandStanding[];
}

const strengthOf = ({ elements, unlisted }: Command): Halves =>
  unlisted + sum(elements, ({ equivalents }) => equivalents);

/** A player's figure of 0 must not divide. */
const oneIn = (ruleset: Ruleset, key: string): number => Math.max(1, numberOf(ruleset, key) ?? 1);

function lostBy(state: BattleState, ruleset: Ruleset, command: Command): Halves {
  const { losses, tallies } = state;
  return (
    sum(command.elements, ({ id }) => losses[id]?.worth ?? 0) +
    sum(Object.values(losses), ({ counts }) => (counts?.command === command.id ? counts.equivalents : 0)) +
    sum(tallies[command.id] ?? [], Number) +
    (isMarked(state, 'cityTaken', command) ? 2 * (numberOf(ruleset, 'loss.city') ?? 0) : 0)
  );
}

/** In Big Battle a command with no camp of its own is served by its C-in-C's. */
function sharedCampLoss(state: BattleState, command: Command): Halves {
  if (command.elements.some(isBaggage)) return 0;
  const camp = forceWith(state, command)
    ?.commands.find(({ role }) => role === 'cinc')
    ?.elements.find(isBaggage);
  return state.losses[camp?.id ?? '']?.worth ?? 0;
}

function bigCommandStanding(state: BattleState, ruleset: Ruleset, side: SideId, command: Command): CommandStanding {
  const equivalents = strengthOf(command);
  const at = 2 * Math.ceil(equivalents / 2 / oneIn(ruleset, 'big.command'));
  const lost = (then: BattleState): Halves => lostBy(then, ruleset, command) + sharedCampLoss(then, command);
  const fails = (then: BattleState): boolean =>
    lost(then) >= at ||
    ((valueOf(ruleset, 'big.general') === true || isMarked(then, 'gaveWay', command)) && generalIsLost(then, command));
  const broken = fails(state) && fails({ ...state, ...state.atOwnBound[side] });
  return { command, equivalents, lost: lost(state), breakPoint: at, broken, wavering: fails(state) && !broken };
}

function commandStanding(state: BattleState, ruleset: Ruleset, command: Command): CommandStanding {
  const lost = lostBy(state, ruleset, command);
  const equivalents = strengthOf(command);
  const at = breakPoint(equivalents);
  const gaveWay = isMarked(state, 'gaveWay', command) && generalIsLost(state, command);
  const broken = ruleset.commands && ((lost > 0 && lost >= at) || gaveWay);
  return { command, equivalents, lost, breakPoint: at, broken, wavering: false };
}

const isBig = ({ commands, strength }: Ruleset): boolean => commands && strength === 'elements';

/** The losses at which a side of this strength is beaten: B3, C11, A1 or Big Battle's. */
export function lossLimit(ruleset: Ruleset, equivalents: Halves): Halves {
  if (ruleset.strength === 'EE') return defeatPoint(equivalents, ruleset.commands ? 'normal' : 'condensed');
  const elements = equivalents / 2;
  if (isBig(ruleset)) return 2 * Math.ceil(elements / oneIn(ruleset, 'big.defeat'));
  return (
    2 *
    (elements > DBA_ELEMENTS
      ? Math.floor(elements / oneIn(ruleset, 'victory.share'))
      : oneIn(ruleset, 'victory.losses'))
  );
}

function sideStanding(state: BattleState, ruleset: Ruleset, side: SideId): Omit<Standing, 'broken'> {
  const big = isBig(ruleset);
  const commands = commandsOf(state, side).map((command) =>
    big ? bigCommandStanding(state, ruleset, side, command) : commandStanding(state, ruleset, command),
  );
  const equivalents = sum(commands, (command) => command.equivalents);
  const lost = sum(commands, (own) =>
    big ? lostBy(state, ruleset, own.command) : own.broken ? Math.max(own.equivalents, own.lost) : own.lost,
  );
  return { commands, equivalents, lost, breakPoint: lossLimit(ruleset, equivalents) };
}

/** Whether a side that has lost enough must also have lost more than the enemy. */
const mustLoseMore = (ruleset: Ruleset): boolean =>
  ruleset.strength === 'EE'
    ? !ruleset.commands
    : valueOf(ruleset, isBig(ruleset) ? 'big.worse' : 'victory.worse') === true;

export const standings = oncePer((state: BattleState): Pair<Standing> => {
  const ruleset = rulesetOf(state);
  const sides = bySide((side) => sideStanding(state, ruleset, side));
  return bySide((side) => {
    const own = sides[side];
    const chief = own.commands.find(({ command }) => command === chiefOf(state, side));
    const leaderless =
      chief !== undefined &&
      ((valueOf(ruleset, 'victory.general') === true && generalIsLost(state, chief.command)) ||
        (valueOf(ruleset, 'big.chief') === true && chief.broken));
    const enough = leaderless || (own.lost > 0 && own.lost >= own.breakPoint);
    // A small army can be wiped out without ever losing more than its enemy.
    const wipedOut = own.commands.every(
      ({ command, lost, equivalents }) =>
        (command.unlisted === 0 || lost >= equivalents) &&
        command.elements.every((element) => isBaggage(element) || element.id in state.losses),
    );
    const worse = !mustLoseMore(ruleset) || own.lost > sides[enemyOf(side)].lost;
    return { ...own, broken: (enough && worse) || (own.lost > 0 && wipedOut) };
  });
});

export const isDemoralised = (state: BattleState, command: Command): boolean =>
  standings(state).some(({ commands }) => commands.some((standing) => standing.command === command && standing.broken));
