import { ROLE_NAMES } from '../troops/troop';
import type { Command, General } from './battle';
import { allCommands, commandLabel, isContingent, type BattleState } from './state';
import { variantsInForce } from './variants/registry';
import { linesOf, type GeneralRule } from './variants/variant';
import { rulesetOf } from './rulesets/in-force';

const generalRules = (state: BattleState): GeneralRule[] =>
  variantsInForce(state).flatMap(({ general }) => general ?? []);

/** By command, what has been assigned or rolled for each general. */
export const generalsOf = (state: BattleState): Record<string, General> =>
  Object.fromEntries(
    allCommands(state).map((command) => [
      command.id,
      generalRules(state).reduce(
        (general, { settled }) => ({ ...general, ...settled?.(state, command) }),
        state.assigned[command.id] ?? {},
      ),
    ]),
  );

/** "Superior, Heroic, Tactician", as far as the rules in force care. */
export const makeCharacter = (state: BattleState, command: Command): string =>
  linesOf(generalRules(state).flatMap(({ character }) => character(state, command))).join(', ');

/** A line for each general who has anything to be said of him. */
export const characterNotes = (state: BattleState): string[] =>
  allCommands(state).flatMap((command) => {
    const character = makeCharacter(state, command);
    return character ? `${commandLabel(state, command)}: the general is ${character}` : [];
  });

/** "Belisarius · Reg C-in-C · Superior". */
export const makeGeneral = (state: BattleState, command: Command): string =>
  [
    command.general.name,
    rulesetOf(state).graded &&
      !isContingent(state, command) &&
      `${command.regular ? 'Reg' : 'Irr'} ${ROLE_NAMES[command.role]}`,
    makeCharacter(state, command),
  ]
    .filter(Boolean)
    .join(' · ');
