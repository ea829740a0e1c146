import { sum } from '../base/arrays';
import { makeRoll } from '../base/dice';
import { variantsInForce } from './variants/registry';
import { signed, type Factor, type MarchRule } from './variants/variant';
import { bySide, type Command, type Pair, type SideId } from './battle';
import { PLACEMENTS, type WantedDie, type Placement, type RolledDie } from './events';
import {
  aggressionOf,
  dieKey,
  commandLabel,
  commandsOf,
  forceWith,
  isContingent,
  ordersOf,
  rolled,
  sideName,
  sideOf,
  unrolled,
  type BattleState,
} from './state';
import { rulesetOf } from './rulesets/in-force';

export const PLACEMENT_NAMES: Record<Placement, string> = {
  table: 'On the table',
  base: 'Own base edge',
  left: 'Left flank march',
  right: 'Right flank march',
};

const marchRules = (state: BattleState): MarchRule[] => variantsInForce(state).flatMap(({ marches }) => marches ?? []);

const mayUseBaseEdge = (state: BattleState): boolean => marchRules(state).some(({ fromBaseEdge }) => fromBaseEdge);

export const mayFlankMarch = (state: BattleState, side: SideId): boolean =>
  rulesetOf(state).flankMarches && !marchRules(state).some(({ barsFlank }) => barsFlank?.(state, side));

/** Places are paid for (V5) before the scouting is known, so a flank can be bought and then barred. */
export const placementsFor = (state: BattleState, side: SideId, paying = false): Placement[] =>
  PLACEMENTS.filter((placement) =>
    placement === 'base'
      ? mayUseBaseEdge(state)
      : placement === 'table' || (paying ? rulesetOf(state).flankMarches : mayFlankMarch(state, side)),
  );

/** Where it really starts: an outscouted side's flank march comes on at its base edge if paid for (V5), or else deploys. */
export function placementOf(state: BattleState, command: Command): Placement {
  const { placement } = ordersOf(state, command);
  if (placement === 'table' || placement === 'base' || mayFlankMarch(state, sideOf(state, command))) return placement;
  return mayUseBaseEdge(state) ? 'base' : 'table';
}

/** Neither a command that starts off the table (V5) nor an army that is itself ambushed (V4) has deployed. */
export const maySetAmbush = (state: BattleState, side: SideId, placement: Placement): boolean =>
  placement === 'table' && !marchRules(state).some(({ barsAmbush }) => barsAmbush?.(state, side));

export const isOffTable = (state: BattleState, command: Command): boolean =>
  (isContingent(state, command) || placementOf(state, command) !== 'table') && !state.arrived.includes(command.id);

const arrivalFactors = (state: BattleState, command: Command): Factor[] =>
  marchRules(state).flatMap(({ arrival }) => arrival?.(state, command) || []);

const arrivalScore = (state: BattleState, command: Command): number =>
  forceWith(state, command)?.arrivesOn ?? (placementOf(state, command) === 'base' ? 5 : 6);

export const arrives = (state: BattleState, command: Command, { purpose, subject, roll }: RolledDie): boolean =>
  purpose === 'arrival' &&
  subject === command.id &&
  roll.value + sum(arrivalFactors(state, command), ({ value }) => value) >= arrivalScore(state, command);

const arrivalDie = (state: BattleState, command: Command): WantedDie => ({
  turn: state.bound,
  purpose: 'arrival',
  subject: command.id,
  label: `${commandLabel(state, command)}: arrival die`,
});

export const arrivalDiceWanted = (state: BattleState): WantedDie[] =>
  unrolled(
    state,
    commandsOf(state, state.active)
      .filter((command) => isOffTable(state, command))
      .map((command) => arrivalDie(state, command)),
  );

/** How this bound's arrival roll went, if it has been made. Where it is marching stays secret until it arrives. */
export function makeArrival(state: BattleState, command: Command): string | undefined {
  const roll = state.rolls[dieKey(arrivalDie(state, command))];
  if (!roll) return undefined;
  const contingent = isContingent(state, command);
  const where = contingent ? '' : ` (${PLACEMENT_NAMES[placementOf(state, command)].toLowerCase()})`;
  const away = isOffTable(state, command);
  const factors = arrivalFactors(state, command).map(({ name, value }) => `${signed(value)} for ${name}`);
  const result = [`${away ? 'not arrived' : `arrived${where}`} on a ${makeRoll(roll)}`, ...factors].join(', ');
  return away && contingent ? `${result}; it needs a ${arrivalScore(state, command)}` : result;
}

/** That a command is marching, and not lying in ambush, is a secret until its first arrival roll. */
export const isSeenToBeAway = (state: BattleState, command: Command): boolean =>
  isOffTable(state, command) &&
  (isContingent(state, command) ||
    [1, 2].some((turn) => rolled(state, { ...arrivalDie(state, command), turn }) ?? state.bound > 2));

export interface Invasion {
  invader?: SideId;
  by: 'preset' | 'auction' | 'scout' | 'dice' | 'agreement';
  /** The dice still to be rolled. */
  wanted: WantedDie[];
  /** Each throw's totals, ties included. */
  totals: number[][];
}

export const invasionDice = (state: BattleState, ties: number): Pair<WantedDie> =>
  bySide((side) => ({
    turn: 0,
    purpose: 'invasion',
    subject: `${side}/${ties}`,
    label: `${sideName(state, side)}: invasion die`,
  }));

function dicedInvasion(state: BattleState): Invasion {
  const totals: number[][] = [];
  for (;;) {
    const wanted = invasionDice(state, totals.length);
    const waiting = unrolled(state, wanted);
    if (waiting.length > 0) return { by: 'dice', wanted: waiting, totals };
    const [first, second] = bySide((side) => (rolled(state, wanted[side]) ?? 0) + (aggressionOf(state, side) ?? 0));
    totals.push([first, second]);
    if (first !== second) return { invader: first > second ? 0 : 1, by: 'dice', wanted: [], totals };
  }
}

export function invasion(state: BattleState): Invasion {
  const settled = (by: Invasion['by'], invader: SideId | undefined): Invasion => ({
    by,
    invader,
    wanted: [],
    totals: [],
  });
  if (state.invader !== undefined) return settled('preset', state.invader);
  const ruled = variantsInForce(state)
    .map((variant) => variant.invasion?.(state))
    .findLast(Boolean);
  if (ruled) return settled(ruled.by, ruled.invader);
  return state.chosenInvader === undefined ? dicedInvasion(state) : settled('agreement', state.chosenInvader);
}
