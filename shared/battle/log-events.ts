import { unique } from '../base/arrays';
import { makeRoll, makeRolls } from '../base/dice';
import { isBaggage } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { SIDES } from './battle';
import { invasion } from './deployment';
import type { BattleEvent, EventType, LogLine, Mark } from './events';
import { makeField } from './field';
import { makeCharacter } from './generals';
import { diceLines, pipsLine } from './log-dice';
import { allCommands, commandLabel, commandWith, sideName, type BattleState } from './state';
import { rulesetOf } from './rulesets/in-force';
import { makeResult } from './combat-dice';
import { linesOf, makeFactor, withModifiers } from './variants/variant';

const MARK_WORDS: Record<Mark, [off: string, on: string]> = {
  rerolled: ['the general keeps his first grade', 'the general will roll again for his grade'],
  unreliable: ['reliable again', 'unreliable'],
  gaveWay: ['held without the general', 'gave way without the general'],
  ambushSprung: ['ambush hidden again', 'ambush revealed'],
  standardFled: ['not fled after all', 'fled'],
  cityTaken: ['city retaken', 'city lost'],
  highestDie: ['no longer takes the highest die', 'takes the highest die'],
  lowestDie: ['no longer takes the lowest die', 'takes the lowest die'],
};

/** A command or a standard. */
function nameOf(state: BattleState, id: string): string {
  const command = allCommands(state).find((other) => other.id === id);
  const standards = state.sides.flatMap(({ forces }) => forces.flatMap((force) => force.standards));
  return command ? commandLabel(state, command) : (standards.find((other) => other.id === id)?.name ?? '');
}

function makeLoss(state: BattleState, { element: id, loss }: BattleEvent<'loss'>): string {
  const command = commandWith(state, id);
  const element = command?.elements.find((other) => other.id === id);
  if (!command || !element) return 'An unknown element is marked';
  const { name, code, general } = element;
  const what = name.startsWith(code) || isBaggage(element) ? name : `${name}, ${code}`;
  const fate = !loss ? 'restored' : loss.fate === 'fled' ? 'fled off the table' : 'lost';
  const counts =
    loss?.counts && `, as ${makeHalves(loss.counts.equivalents)} EE of ${nameOf(state, loss.counts.command)}`;
  return `${commandLabel(state, command)}: ${what}${general ? ' (general)' : ''} ${fate}${counts ?? ''}`;
}

const makeAssignment = (character: string): string =>
  character ? `the players made the general ${character}` : 'the players gave the general no characteristic';

/** All of one player's rolls to move in this bound. */
function activationsLine(state: BattleState, command: string): LogLine {
  const own = state.thisBound.activations.filter((made) => made.command === command);
  const on = (moved: boolean): string => makeRolls(own.flatMap((made) => (made.moved === moved ? made.roll : [])));
  const results = [on(true) && `moved on ${on(true)}`, on(false) && `failed on ${on(false)}`];
  const each = own.map(({ factors, hard }) =>
    linesOf([...factors.map(makeFactor), hard && 'out of command or with elephants']).join(', '),
  );
  const modifiers =
    unique(each).length > 1 ? each.map((terms, at) => terms && `roll ${at + 1}: ${terms}`) : unique(each);
  return withModifiers(
    { topic: `moves ${command}`, text: `${nameOf(state, command)}: ${linesOf(results).join(', then ')}` },
    modifiers,
  );
}

function combatLine({ fought }: BattleEvent<'combat'>): LogLine {
  const throws = fought.map(({ name, roll, total }) => `${name} rolled ${makeRoll(roll)} for ${total}`);
  return withModifiers(
    { text: `${throws.join(', ')}: ${makeResult(fought)}` },
    fought.map(({ name, factors = [] }) => factors.length > 0 && `${name}: ${factors.map(makeFactor).join(', ')}`),
  );
}

type Telling<T extends EventType> = (state: BattleState, event: BattleEvent<T>, before: BattleState) => LogLine[];

const line = (text: string, topic?: string): LogLine[] => [topic === undefined ? { text } : { text, topic }];
const pips = (state: BattleState): LogLine[] => [pipsLine(state)];

/** None gives away secret orders. */
const TELLINGS: { [T in EventType]: Telling<T> } = {
  roll: (state, { dice }) => diceLines(state, dice),
  // Its name may well give its AP, and so what was paid to place its commands.
  changeArmy: (state, { side }) => line(`${sideName(state, side)}: army chosen`, `army ${side}`),
  declare: (state, { side, aggression, scouting }) =>
    line(
      `${sideName(state, side)}: ${scouting === undefined ? `aggression ${aggression}` : `scouting ${scouting ?? 'not given'}`}`,
    ),
  bid: (state, { bids }) =>
    line(`Bids: ${SIDES.map((side) => `${sideName(state, side)} ${bids[side]} AP`).join(', ')}`),
  orders: (state, { side }) => line(`${sideName(state, side)}: secret orders written`, `orders ${side}`),
  general: (state, event) =>
    allCommands(state)
      .filter(({ id }) => id === event.command)
      .map((command) => ({
        text: `${commandLabel(state, command)}: ${makeAssignment(makeCharacter(state, command))}`,
        topic: `assigned ${command.id}`,
      })),
  invader: (state, { side }) =>
    line(
      `Invader: ${sideName(state, side)}, by ${invasion(state).by === 'scout' ? 'the better scout’s choice' : 'agreement'}`,
      'invader',
    ),
  field: (state) => line(`The field: ${makeField(state).join('; ')}`, 'field'),
  addPiece: ({ pieces }) => line(`Terrain: ${pieces.map(({ name }) => name).join(', ')}`, 'terrain'),
  removePiece: (_, { piece }, before) => line(`Terrain removed: ${before.pieces.find(({ id }) => id === piece)?.name}`),
  begin: (state, { first }) => line(`First bound: ${sideName(state, first)}`),
  share: pips,
  givePip: pips,
  savePip: pips,
  spendPip: pips,
  activate: (state, { command }) => [activationsLine(state, command)],
  halt: (state, { command }) => line(`${nameOf(state, command)}: stopped moving`),
  mark: (state, { mark, subject, on }) =>
    line(
      `${nameOf(state, subject)}: ${MARK_WORDS[mark][on ? 1 : 0]}`,
      mark === 'rerolled' ? `again ${subject}` : undefined,
    ),
  loss: (state, event) => line(makeLoss(state, event)),
  tally: (state, { command, equivalents }) =>
    line(
      `${nameOf(state, command)}: an element lost${rulesetOf(state).strength === 'elements' ? '' : ` (${makeHalves(equivalents)} EE)`}`,
    ),
  combat: (_, event) => [combatLine(event)],
  endBound: () => line('The bound ends'),
  playOn: (state, { askedBy }) => line(`One more round, at the wish of ${sideName(state, askedBy)}`),
  finish: (state, { winner }) =>
    line(winner === null ? 'Time is called' : `The battle is conceded to ${sideName(state, winner)}`),
};

/** What an event was, given the states on either side of it. */
export const tell = (before: BattleState, event: BattleEvent, after: BattleState): LogLine[] =>
  (TELLINGS[event.type] as Telling<EventType>)(after, event, before);
