import { makeRoll } from '../dice/dice';
import { makeHalves } from '../troops/halves';
import { bidding } from '../variants/bidding';
import { scoutingResult } from '../variants/scouting';
import { goingOf } from '../variants/variable-terrain';
import { inForce } from '../variants/variant';
import { listWords } from '../words';
import { SIDES, type Battle } from './battle';
import { resultOf } from './combat';
import { invasion, placementOf, PLACEMENT_NAMES } from './deployment';
import type { BattleEvent, Mark } from './events';
import { makeConditions, makeScale } from './field';
import { makeCharacter } from './generals';
import { pipAsks, pipsOf } from './pips';
import { reduce } from './reducer';
import { standings } from './standing';
import { allCommands, commandLabel, sideName, startingState, type BattleState } from './state';
import { makeStatus } from './summary';

const MARK_WORDS: Record<Mark, [off: string, on: string]> = {
  rerolled: ['keeps the first grade', 'rolls again for the grade'],
  unreliable: ['is reliable again', 'is unreliable'],
  gaveWay: ['holds without its general', 'gives way without its general'],
  ambushSprung: ['hides its ambush again', 'reveals its ambush'],
  standardFled: ['has not fled after all', 'flees'],
};

/** What an event was, given the state before it. It gives away no secret orders. */
export function describe(state: BattleState, event: BattleEvent): string {
  const commands = allCommands(state);
  const named = (id: string): string => {
    const command = commands.find((other) => other.id === id);
    const standards = state.sides.flatMap(({ forces }) => forces.flatMap((force) => force.standards));
    return command ? commandLabel(state, command) : (standards.find((other) => other.id === id)?.name ?? '');
  };
  switch (event.type) {
    case 'roll':
      return event.dice.map(({ label, roll }) => `${label} ${makeRoll(roll)}`).join('; ');
    case 'muster':
      return `${sideName(state, event.side)} fields ${event.force.name}`;
    case 'declare':
      return `${sideName(state, event.side)}: ${event.scouting === undefined ? `aggression ${event.aggression}` : `scouting ${event.scouting}`}`;
    case 'bid':
      return listWords(SIDES.map((side) => `${sideName(state, side)} bids ${event.bids[side]} AP`));
    case 'orders':
      return `${sideName(state, event.side)} writes secret orders`;
    case 'general':
      return `${named(event.command)}: the general is assigned ${event.general.grade ? 'a grade' : 'characteristics'}`;
    case 'invader':
      return `${sideName(state, event.side)} is chosen to attack`;
    case 'field': {
      const field = { ...state.field, ...event.field };
      return `The field: ${[makeConditions(field), makeScale(field)].filter(Boolean).join('; ')}`;
    }
    case 'addPiece':
      return `Terrain placed: ${event.piece.name}`;
    case 'removePiece':
      return `Terrain removed: ${state.pieces.find(({ id }) => id === event.piece)?.name}`;
    case 'begin':
      return `The battle begins, ${sideName(state, event.first)} moving first`;
    case 'share':
      return 'The dice are shared out';
    case 'givePip':
      return `${named(event.from)} gives a PIP to ${named(event.to)}`;
    case 'savePip':
      return `${named(event.command)} saves a PIP`;
    case 'spendPip':
      return `${named(event.to)} takes the saved PIP`;
    case 'activate': {
      const moved = reduce(state, event).thisBound.activations.at(-1)?.moved;
      return `${named(event.command)}: activation die ${makeRoll(event.roll)}, ${moved ? 'moves' : 'fails'}`;
    }
    case 'halt':
      return `${named(event.command)} stops moving`;
    case 'mark':
      return `${named(event.subject)} ${MARK_WORDS[event.mark][event.on ? 1 : 0]}`;
    case 'loss': {
      const command = commands.find(({ elements }) => elements.some(({ id }) => id === event.element));
      const element = command?.elements.find(({ id }) => id === event.element);
      const what =
        element && !element.name.startsWith(element.code) && element.equivalents > 0
          ? `${element.name}, ${element.code}`
          : element?.name;
      const fate = !event.loss ? 'restored' : event.loss.fate === 'fled' ? 'fled off the table' : 'lost';
      const counts = event.loss?.counts;
      return `${named(command?.id ?? '')}: ${what}${element?.general ? ' (general)' : ''} ${fate}${counts ? `, as ${makeHalves(counts.equivalents)} EE of ${named(counts.command)}` : ''}`;
    }
    case 'tally':
      return `${named(event.command)}: an element lost${state.game === 'DBA' ? '' : ` (${makeHalves(event.equivalents)} EE)`}`;
    case 'combat': {
      const result = resultOf([event.fought[0].total, event.fought[1].total]);
      const throws = event.fought.map(({ name, roll, total }) => `${name} rolls ${makeRoll(roll)} for ${total}`);
      return `${throws.join(', ')}: ${result ? `${event.fought[result.loser].name} ${result.how}` : 'a tie'}`;
    }
    case 'endBound':
      return 'The bound ends';
    case 'playOn':
      return `One more round, at the wish of ${sideName(state, event.askedBy)}`;
    case 'finish':
      return event.winner === null ? 'Time is called' : `The battle is conceded to ${sideName(state, event.winner)}`;
  }
}

/** What follows from the events so far. Each is logged when it first becomes true. */
function consequences(state: BattleState): string[] {
  const { invader } = invasion(state);
  const scouted = scoutingResult(state);
  const pips = state.bound > 0 && pipAsks(state).length === 0 ? pipsOf(state) : [];
  return [
    invader !== undefined && `${sideName(state, invader)} invades${inForce(state, bidding) ? ', by the auction' : ''}`,
    scouted?.ambushed && scouted.outscouted !== undefined && `${sideName(state, scouted.outscouted)} is ambushed`,
    ...allCommands(state).flatMap((command) => {
      const character = state.bound > 0 && makeCharacter(state, command);
      return [
        character && `${commandLabel(state, command)}: the general is ${character}`,
        state.arrived.includes(command.id) &&
          `${commandLabel(state, command)} arrives: ${PLACEMENT_NAMES[placementOf(state, command)].toLowerCase()}`,
      ];
    }),
    ...state.pieces.map(
      (piece) => goingOf(state, piece) && `${piece.name} proves to be ${goingOf(state, piece)?.name}`,
    ),
    pips.length > 0 && `PIPs: ${pips.map((hand) => `${hand.name} ${hand.pips}`).join(', ')}`,
    ...standings(state).flatMap(({ commands }) =>
      commands.map(({ command, broken }) => broken && `${commandLabel(state, command)} is demoralised`),
    ),
    state.ending && makeStatus(state),
  ].filter((line): line is string => Boolean(line));
}

export interface LogPart {
  title: string;
  lines: { text: string; /** A consequence, rather than something that a player did. */ follows: boolean }[];
}

/** The set-up and then each bound. */
export function logOf({ setup, events }: Battle): LogPart[] {
  let state = startingState(setup);
  let known = consequences(state);
  const parts: LogPart[] = [{ title: 'Set-up', lines: known.map((text) => ({ text, follows: true })) }];
  for (const event of events) {
    const next = reduce(state, event);
    const now = consequences(next);
    const { lines } = parts.at(-1) as LogPart;
    if (event.type !== 'endBound') lines.push({ text: describe(state, event), follows: false });
    lines.push(...now.filter((text) => !known.includes(text)).map((text) => ({ text, follows: true })));
    if (next.bound > state.bound) parts.push({ title: makeStatus(next), lines: [] });
    [state, known] = [next, now];
  }
  return parts;
}

export const makeLog = (battle: Battle): string =>
  [
    battle.name,
    ...logOf(battle).map(({ title, lines }) => [title, ...lines.map(({ text }) => `  ${text}`)].join('\n')),
  ].join('\n\n') + '\n';
