import { sum } from '../../base/arrays';
import { bySide, enemyOf, type Battle, type Command, type Element, type SideId } from '../../battle/battle';
import { reduce } from '../../battle/effects';
import { MOST_EVENTS, type BattleEvent, type Ending, type JudgedEvent, type LoggedEvent } from '../../battle/events';
import { judge } from '../../battle/judge';
import { linesFor } from '../../battle/log';
import { setupSchema } from '../../battle/setup-schema';
import { allElements, chiefOf, commandsOf, generalIsLost, startingState, type BattleState } from '../../battle/state';
import type { Migrations } from './chain';

// Format 1 stored only what the players did. The functions below are its rules for losses, victory and the score, which
// turn that into the facts that format 2 stores. They are a record of the past: never bring them into line with the rules.

type OldEvent = BattleEvent | (Omit<BattleEvent<'changeArmy'>, 'type'> & { type: 'muster' });

function setting({ rules }: BattleState, id: string, least: number, usual: number): number {
  const value = rules.settings?.[id];
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= 12 ? value : usual;
}

const isBaggage = ({ troop }: Element): boolean => troop.type === 'Bge';

function worthOf(state: BattleState, id: string): number {
  const element = allElements(state).find((other) => other.id === id);
  if (!element) return 0;
  return isBaggage(element) && state.game === 'DBA' ? 2 * setting(state, 'dba.camp', 0, 2) : element.equivalents;
}

interface Count {
  equivalents: number;
  lost: number;
  demoralised: string[];
  wipedOut: boolean;
  prestigeGivenUp: number;
}

function countCommand(state: BattleState, command: Command): Count {
  const { id, elements, unlisted } = command;
  const { game, losses, tallies, marks } = state;
  const gone = elements.filter((element) => element.id in losses);
  const equivalents = unlisted + sum(elements, (element) => element.equivalents);
  const lost =
    sum(gone, (element) => losses[element.id]?.worth ?? 0) +
    sum(Object.values(losses), ({ counts }) => (counts?.command === id ? counts.equivalents : 0)) +
    sum(tallies[id] ?? [], Number);
  const gaveWay = marks.gaveWay.includes(id) && generalIsLost(state, command);
  const broken = game === 'DBM' && ((lost > 0 && lost >= Math.ceil(equivalents / 3)) || gaveWay);
  const prestige = (element: Element): number =>
    isBaggage(element) ? 2 : element.general && losses[element.id]?.fate === 'lost' ? 3 : 1;
  return {
    equivalents,
    lost: broken ? Math.max(equivalents, lost) : lost,
    demoralised: broken ? [id] : [],
    wipedOut: lost >= equivalents && elements.every((element) => isBaggage(element) || element.id in losses),
    prestigeGivenUp: sum(gone, prestige) + (tallies[id]?.length ?? 0),
  };
}

/** Undefined if the battle went on. */
function endingOf(state: BattleState, called?: Pick<Ending, 'winner' | 'how'>): Ending | undefined {
  const { game } = state;
  const counts = bySide((side) => commandsOf(state, side).map((command) => countCommand(state, command)));
  const total = (key: 'equivalents' | 'lost' | 'prestigeGivenUp'): Ending['lost'] =>
    bySide((side) => sum(counts[side], (count) => count[key]));
  const [equivalents, lost, givenUp] = [total('equivalents'), total('lost'), total('prestigeGivenUp')];
  const limit = (halves: number): number =>
    game !== 'DBA'
      ? Math.ceil(halves / (game === 'DBM' ? 2 : 3))
      : 2 *
        (halves > 24 ? Math.floor(halves / 2 / setting(state, 'dba.share', 1, 3)) : setting(state, 'dba.losses', 1, 4));
  const beaten = bySide((side) => {
    const chief = chiefOf(state, side);
    const leaderless = game === 'DBA' && chief !== undefined && generalIsLost(state, chief);
    const enough = leaderless || (lost[side] > 0 && lost[side] >= limit(equivalents[side]));
    const worse = game === 'DBM' || lost[side] > lost[enemyOf(side)];
    return (enough && worse) || (lost[side] > 0 && counts[side].every(({ wipedOut }) => wipedOut));
  });
  if (!called && !beaten[0] && !beaten[1]) return undefined;
  const { winner, how } = called ?? { how: 'defeat', winner: beaten[0] && beaten[1] ? null : beaten[0] ? 1 : 0 };
  const demoralised = bySide((side) => counts[side].flatMap((count) => count.demoralised));
  const pointsLost = (side: SideId): number => {
    const worth = (id: string): number => (id === chiefOf(state, side)?.id ? Math.max(1, 6 - counts[side].length) : 1);
    return beaten[side] || winner === enemyOf(side) ? 5 : Math.min(5, sum(demoralised[side], worth));
  };
  return {
    winner,
    how,
    equivalents,
    lost,
    demoralised: demoralised.flat(),
    score: game === 'DBM' ? bySide((side) => 5 - pointsLost(side) + pointsLost(enemyOf(side))) : undefined,
    prestige: bySide((side) => givenUp[enemyOf(side)] - givenUp[side]),
  };
}

/** Where the two formats agree, as on arrivals, the engine is asked. The tests' old battles fail if they stop agreeing. */
function judgeAsFormat1(state: BattleState, event: OldEvent, armyChangedLater: boolean): JudgedEvent {
  switch (event.type) {
    case 'muster':
      return { ...event, type: 'changeArmy' };
    case 'bid':
      // It was the aggression of the army fielded last that counted.
      return armyChangedLater ? { ...event, facts: {} } : judge(state, event);
    case 'share':
      return { ...event, facts: { unsaved: [] } };
    case 'loss':
      return { ...event, facts: { worth: worthOf(state, event.element) } };
    case 'endBound':
      return { ...event, facts: { ending: endingOf(state) } };
    case 'finish': {
      const { winner } = event;
      const ending = endingOf(state, { winner, how: winner === null ? 'time' : 'concession' }) as Ending;
      return { ...event, facts: { ending } };
    }
    default:
      return judge(state, event);
  }
}

function battleTo2(old: unknown): unknown {
  const battle = old as Omit<Battle, 'events'> & { events: OldEvent[] };
  // The schema will say what is wrong with it, and no time is spent on replaying it.
  if (!setupSchema.safeParse(battle.setup).success || battle.events.length > MOST_EVENTS) return battle;
  const lastChange = battle.events.findLastIndex(({ type }) => type === 'muster');
  let state = startingState(battle.setup);
  const events = battle.events.map((event, at): LoggedEvent => {
    const before = state;
    const judged = judgeAsFormat1(before, event, at < lastChange);
    state = reduce(before, judged);
    // Format 1's log gave no modifiers.
    return { ...judged, lines: linesFor(before, judged, state).map(({ modifiers: _modifiers, ...line }) => line) };
  });
  return { ...battle, events };
}

export const BATTLE_MIGRATIONS: Migrations = { 2: { content: battleTo2 } };
