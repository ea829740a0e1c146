import { sum } from '../collections';
import { generalsHaveQuality } from '../variants/activation';
import { apLeft, auctionDefender, bidding } from '../variants/bidding';
import { characteristics, deviousAsk, hasTrait } from '../variants/characteristics';
import { condensedDeployment } from '../variants/condensed';
import { grades } from '../variants/grades';
import { AMBUSHED, isAmbushed, isUncounted, scouting, scoutingResult } from '../variants/scouting';
import { inForce } from '../variants/variant';
import { plural } from '../words';
import { SIDES, type Command, type SideId } from './battle';
import { invasion, ordersOf } from './deployment';
import type { Ask } from './events';
import { generalAsks } from './generals';
import {
  aggressionOf,
  allCommands,
  commandLabel,
  commandsOf,
  rolled,
  sideName,
  unrolled,
  type BattleState,
} from './state';

export type StepId =
  'auction' | 'paid' | 'generals' | 'scouting' | 'invader' | 'conditions' | 'table' | 'terrain' | 'secrets' | 'begin';

export interface Step {
  id: StepId;
  title: string;
  /** What must still be done before the battle can begin. */
  wanting?: string | false;
}

export const apLeftFor = (state: BattleState, side: SideId): number =>
  apLeft(
    state,
    side,
    commandsOf(state, side).map((command) => ordersOf(state, command).placement),
  );

function unpaid(state: BattleState, side: SideId): string | false {
  if (commandsOf(state, side).some(({ id }) => !state.orders[id]))
    return `${sideName(state, side)} has not placed its commands`;
  const cost = sum(state.sides[side].forces, ({ ap = 0 }) => ap);
  return cost > 2 * apLeftFor(state, side) && `${sideName(state, side)} costs more than the AP that it has left`;
}

const deviousCommands = (state: BattleState): Command[] =>
  allCommands(state).filter((command) => hasTrait(state, command, 'Devious'));

export const deviousAsks = (state: BattleState): Ask[] =>
  unrolled(
    state,
    deviousCommands(state).map((command) => deviousAsk(state, command)),
  );

/** All that bears on deployment, for the screen and the sheets. */
export function deploymentNotes(state: BattleState): string[] {
  return [
    ...(state.setup.remarks ?? []),
    ...(state.game === 'condensed' ? condensedDeployment(state) : []),
    ...SIDES.map((side) => isAmbushed(state, side) && `${sideName(state, side)} is ambushed. ${AMBUSHED.join(' ')}`),
    ...deviousCommands(state).map((command) => {
      const count = rolled(state, deviousAsk(state, command));
      return (
        count &&
        `${commandLabel(state, command)} (Devious) may deploy ${plural(count, 'element')} up to half way across the table, in ambush or in the open.`
      );
    }),
  ].filter((note): note is string => Boolean(note));
}

/** Only the steps that the game and its house rules call for. */
export function stepsOf(state: BattleState): Step[] {
  const auction = inForce(state, bidding);
  const steps: (Step | false)[] = [
    auction && {
      id: 'auction',
      title: 'Auction',
      wanting: auctionDefender(state) === undefined && 'The auction is not settled',
    },
    auction && {
      id: 'paid',
      title: 'Paid deployment',
      wanting: SIDES.map((side) => unpaid(state, side)).find(Boolean),
    },
    (inForce(state, grades) || inForce(state, characteristics) || generalsHaveQuality(state)) && {
      id: 'generals',
      title: 'Generals',
      wanting: generalAsks(state).length > 0 && 'Some generals have not been rolled for or assigned',
    },
    inForce(state, scouting) && {
      id: 'scouting',
      title: 'Scouting',
      wanting: SIDES.some((side) => isUncounted(state, side))
        ? 'A stand-in’s scouting value has not been given'
        : Boolean(scoutingResult(state)?.asks.length) && 'The ambush dice have not been rolled',
    },
    { id: 'invader', title: 'Invader', wanting: invasion(state).invader === undefined && 'The invader is not settled' },
    state.game !== 'DBA' && { id: 'conditions', title: 'Season and weather' },
    {
      id: 'table',
      title: 'Table and deployment',
      wanting: deviousAsks(state).length > 0 && 'A Devious general has not rolled for deployment',
    },
    { id: 'terrain', title: 'Terrain' },
    state.game !== 'DBA' && { id: 'secrets', title: 'Secret orders' },
    { id: 'begin', title: 'Begin' },
  ];
  return steps.filter((step) => step !== false);
}

/** The dice that the first unfinished step is waiting for. There are none if it is waiting for a player. */
export function setupAsks(state: BattleState): Ask[] {
  switch (stepsOf(state).find(({ wanting }) => wanting)?.id) {
    case 'generals':
      return generalAsks(state);
    case 'scouting':
      return scoutingResult(state)?.asks ?? [];
    case 'invader':
      return SIDES.every((side) => aggressionOf(state, side) !== undefined) ? invasion(state).asks : [];
    case 'table':
      return deviousAsks(state);
    default:
      return [];
  }
}
