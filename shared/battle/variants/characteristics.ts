import { TRAITS, type Command, type Trait } from '../battle';
import type { WantedDie, CombatRoll } from '../events';
import { makeDistance } from '../field';
import {
  allLedCommands,
  chiefOf,
  commandLabel,
  commandsOf,
  forceWith,
  generalIsLost,
  rolled,
  rollsOf,
  sideOf,
  unrolled,
  type BattleState,
} from '../state';
import { makeRolls } from '../../base/dice';
import { listWords, plural } from '../../base/words';
import { UNSETTLED_GENERALS } from './grades';
import { DBM_GAMES, diceTask, inForce, type Factor, type Variant } from './variant';

export const traitFor = (first: number, second: number): Trait[] =>
  first > 2 ? [] : TRAITS.filter((_, at) => at === second - 2);

const die = (state: BattleState, command: Command, purpose: string, label = purpose): WantedDie => ({
  turn: 0,
  purpose,
  subject: command.id,
  label: `${commandLabel(state, command)}: ${label}`,
});

function traitDice(state: BattleState, command: Command): WantedDie[] {
  const first = die(state, command, 'characteristic', 'characteristic die');
  return (rolled(state, first) ?? 6) <= 2
    ? [first, die(state, command, 'which characteristic', 'second characteristic die')]
    : [first];
}

const givenTraits = (state: BattleState, command: Command): Trait[] | undefined =>
  state.assigned[command.id]?.traits ?? command.general.traits;

const traitDiceWanted = (state: BattleState, command: Command): WantedDie[] =>
  givenTraits(state, command) ? [] : unrolled(state, traitDice(state, command));

/** Undefined until they have been rolled or assigned. */
export function traitsOf(state: BattleState, command: Command): Trait[] | undefined {
  const given = givenTraits(state, command);
  if (given || !inForce(state, characteristics)) return given;
  const [first, second] = traitDice(state, command).map((die) => rolled(state, die));
  return first && (first > 2 || second) ? traitFor(first, second ?? 1) : undefined;
}

/** Only while he is on the field. */
const hasTrait = (state: BattleState, command: Command, trait: Trait): boolean =>
  inForce(state, characteristics) &&
  !generalIsLost(state, command) &&
  (traitsOf(state, command)?.includes(trait) ?? false);

/** How many elements a Devious general may deploy forward. */
const deviousDie = (state: BattleState, command: Command): WantedDie => die(state, command, 'devious', 'Devious die');

/** Deployment is over by the time that he can be lost, so that makes no difference. */
const deviousCommands = (state: BattleState): Command[] =>
  allLedCommands(state).filter((command) => traitsOf(state, command)?.includes('Devious'));

function makeDevious(state: BattleState, command: Command): string | undefined {
  const count = rolled(state, deviousDie(state, command));
  if (count === undefined) return undefined;
  return `${commandLabel(state, command)} (Devious) may deploy ${plural(count, 'element')} up to half way across the table, in ambush or in the open.`;
}

export const maySavePip = (state: BattleState, command: Command): boolean =>
  hasTrait(state, command, 'Conservative') && !(command.id in state.saved);

/** Who may spend a PIP that he saved in an earlier bound: himself or, if he is a regular C-in-C, any regular general. */
export function savedPipTakers(state: BattleState, saver: Command): Command[] {
  if (!hasTrait(state, saver, 'Conservative') || (state.saved[saver.id] ?? Infinity) >= state.bound) return [];
  const shares = saver.role === 'cinc' && saver.regular;
  return forceWith(state, saver)?.commands.filter((command) => command === saver || (shares && command.regular)) ?? [];
}

/** A Tactician C-in-C's one long march, in hundreds of paces. It has one key, as it is rolled once a game. */
export const marchDie = (state: BattleState, command: Command): WantedDie =>
  die(state, command, 'march', 'Tactician’s march die');

export const mayLongMarch = (state: BattleState, command: Command): boolean =>
  command.role === 'cinc' && hasTrait(state, command, 'Tactician') && !rolled(state, marchDie(state, command));

/** What a Tactician's player should be told when an enemy general rolls low. */
function tacticianPrompts(state: BattleState, waiting: Command[], dice: Factor[]): string[] {
  const lowRollers = dice.filter(({ value }) => value <= 2).map(({ name }) => name);
  if (lowRollers.length === 0) return [];
  return waiting
    .filter((command) => hasTrait(state, command, 'Tactician'))
    .map(
      (command) =>
        `Tactician (${commandLabel(state, command)}): if he faces ${listWords(lowRollers, 'or')}, which rolled 1 or 2, his player sets the order of this bound’s combats against his command.`,
    );
}

function makeTraitRoll(state: BattleState, command: Command): string {
  const wanted = traitDice(state, command);
  const rolls = rollsOf(state, wanted);
  if (rolls.length === 0) return '';
  const [trait] = traitFor(rolls[0]?.value ?? 0, rolls[1]?.value ?? 0);
  const result = rolls.length === wanted.length ? `, and ${trait ? `is ${trait}` : 'has none'}` : '';
  return `rolled ${makeRolls(rolls, ' then ')} for a characteristic${result}`;
}

const ledThisBound = ({ thisBound }: BattleState): CombatRoll[] =>
  thisBound.combats.flat().filter(({ heroic }) => heroic);

const traitText = (distance: (paces: number) => string): Record<Trait, string> => ({
  Heroic:
    'An element entering its first close combat in a group with him, and touching his element, may add +1 that bound. His own may not. If he is eliminated, flees or recoils, all that took it that bound flee.',
  Devious:
    'At deployment roll his command’s die. That many elements may deploy up to half way across the table, in ambush or in the open.',
  Strategist:
    'Add 1 to the arrival roll of a march that he leads, or of any march if he is C-in-C. Two Strategists still add only 1.',
  Tactician: `When the general facing him rolls 1 or 2 for PIPs, his player picks the order of that bound’s combats against his command. As C-in-C he may, once a game, add d6 × ${distance(100)} to the march of a one-wide column that includes him, for 1 PIP.`,
  Conservative:
    'May hold one PIP over for a later turn. As C-in-C of a regular army he may give it to a regular sub-general or ally general.',
});

export const explainTrait = ({ field }: BattleState, trait: Trait): string =>
  traitText((paces) => makeDistance(field, paces))[trait];

/** Those that he still has: none once he is lost. */
export const activeTraits = (state: BattleState, command: Command): Trait[] =>
  TRAITS.filter((trait) => hasTrait(state, command, trait));

export const characteristics: Variant = {
  id: 'characteristics',
  rule: 'V2',
  title: 'General characteristics',
  summary: 'A general may be Heroic, Devious, a Strategist, a Tactician or Conservative.',
  credit: 'Adapted from SAGA magazine',
  topic: 'pips',
  games: DBM_GAMES,
  setup: (state) => [
    diceTask(
      'generals',
      allLedCommands(state).flatMap((command) => traitDiceWanted(state, command)),
      UNSETTLED_GENERALS,
    ),
    diceTask(
      'table',
      unrolled(
        state,
        deviousCommands(state).map((command) => deviousDie(state, command)),
      ),
      'A Devious general has not rolled for deployment',
    ),
  ],
  deployment: (state) => deviousCommands(state).map((command) => makeDevious(state, command)),
  general: {
    settled: (state, command) => ({ traits: traitsOf(state, command) }),
    character: (state, command) => traitsOf(state, command) ?? [],
    dice: makeTraitRoll,
  },
  marches: {
    // It counts once, whether he leads the march or the army.
    arrival: (state, command) =>
      [command, chiefOf(state, sideOf(state, command))].some((led) => led && hasTrait(state, led, 'Strategist')) && {
        name: 'a Strategist',
        value: 1,
      },
  },
  logDie: (state, { purpose, roll }, command) => {
    const [name, face] = [command && commandLabel(state, command), makeRolls([roll])];
    if (purpose === 'devious')
      return {
        text: `${name}: the Devious general rolled ${face}, so ${plural(roll.value, 'element')} may deploy forward`,
      };
    return (
      purpose === 'march' && {
        text: `${name}: the general rolled ${face} for his long march, which adds ${makeDistance(state.field, 100 * roll.value)}`,
      }
    );
  },
  prompts: tacticianPrompts,
  commandCard: (state, command) =>
    activeTraits(state, command).map((trait) => `${trait}: ${explainTrait(state, trait)}`),
  card: ({ state, distance }) =>
    TRAITS.map(
      (trait) =>
        (!state || allLedCommands(state).some((command) => traitsOf(state, command)?.includes(trait) ?? true)) &&
        `${trait}: ${traitText(distance)[trait]}`,
    ),
  reminders: (state) => {
    const led = ledThisBound(state).filter(
      ({ element }, at, all) => !element || all.findIndex((other) => other.element === element) === at,
    );
    return [
      led.length > 0 &&
        `Took the Heroic +1 this bound: ${listWords(led.map(({ name }) => name))}. They flee if their general is eliminated, flees or recoils.`,
    ];
  },
  combat: ({ state, side, own: { element }, part }) => [
    part === 'close' &&
      (!state.led.includes(element?.id ?? '') || ledThisBound(state).some((led) => led.element === element?.id)) &&
      commandsOf(state, side).some(
        (command) => hasTrait(state, command, 'Heroic') && !(element?.general && command.elements.includes(element)),
      ) && { id: 'heroic', heroic: true, name: 'Led into its first close combat by a Heroic general', value: 1 },
  ],
};
