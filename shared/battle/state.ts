import type { Roll } from '../base/dice';
import type { Halves } from '../troops/halves';
import type { HouseRules } from '../army/house-rules';
import {
  generalOf,
  type BattleGame,
  type BattleSetup,
  type Command,
  type Element,
  type Force,
  type General,
  type Pair,
  type Side,
  type SideId,
} from './battle';
import type { WantedDie, Ending, CombatRoll, Loss, Mark, Orders, Piece, PipModifiers } from './events';
import { usualField, type Field } from './field';

/** What is forgotten when a bound ends. */
export interface ThisBound {
  /** By command, as they stood when its die was rolled. */
  pipModifiers: Record<string, PipModifiers>;
  /** Dice as they were shared out, by command. */
  shares: Record<string, number>;
  /** PIPs given, received and saved. */
  transfers: { command: string; value: number; name: string }[];
  activations: { command: string; roll: Roll; moved: boolean; hard: boolean; factors: PipModifiers['factors'] }[];
  halted: string[];
  combats: Pair<CombatRoll>[];
}

export interface BattleState {
  setup: BattleSetup;
  game: BattleGame;
  rules: HouseRules;
  sides: Pair<Side>;
  field: Field;
  rolls: Record<string, Roll>;
  declared: Pair<{ aggression?: number; scouting?: number }>;
  bids?: Pair<number>;
  /** Settled before the battle, or fixed when it began. */
  invader?: SideId;
  chosenInvader?: SideId;
  orders: Record<string, Orders>;
  assigned: Record<string, General>;
  pieces: Piece[];
  /** 0 during set-up. */
  bound: number;
  /** Whose bound it is. */
  active: SideId;
  thisBound: ThisBound;
  marks: Record<Mark, string[]>;
  arrived: string[];
  /** The commands whose generals hold a saved PIP, and the bound in which they saved it. */
  saved: Record<string, number>;
  /** The elements that have had their Heroic +1. */
  led: string[];
  /** `worth` is what each counted as when it was lost. */
  losses: Record<string, Loss & { worth: Halves }>;
  /** A stand-in's losses by command, an entry for each element. */
  tallies: Record<string, Halves[]>;
  /** Each side's losses as they stood when its latest bound began. */
  atOwnBound: Pair<Pick<BattleState, 'losses' | 'tallies' | 'marks'>>;
  ending?: Ending;
  extraRound?: { firstWinner: SideId | null; askedBy: SideId };
}

export const NEW_BOUND: ThisBound = {
  pipModifiers: {},
  shares: {},
  transfers: [],
  activations: [],
  halted: [],
  combats: [],
};

const UNHARMED: BattleState['atOwnBound'][SideId] = {
  marks: {
    rerolled: [],
    unreliable: [],
    gaveWay: [],
    ambushSprung: [],
    standardFled: [],
    cityTaken: [],
    highestDie: [],
    lowestDie: [],
  },
  losses: {},
  tallies: {},
};

export const startingState = (setup: BattleSetup): BattleState => ({
  setup,
  game: setup.game,
  rules: setup.rules,
  sides: setup.sides,
  field: { ...usualField(setup.game), ...setup.field },
  invader: setup.invader,
  rolls: {},
  declared: [{}, {}],
  orders: {},
  assigned: {},
  pieces: [],
  bound: 0,
  active: 0,
  thisBound: NEW_BOUND,
  arrived: [],
  saved: {},
  led: [],
  ...UNHARMED,
  atOwnBound: [UNHARMED, UNHARMED],
});

export const dieKey = ({ turn, purpose, subject }: Omit<WantedDie, 'label'>): string => `${turn} ${purpose} ${subject}`;
export const rolled = ({ rolls }: BattleState, die: Omit<WantedDie, 'label'>): number | undefined =>
  rolls[dieKey(die)]?.value;
export const rollsOf = ({ rolls }: BattleState, wanted: WantedDie[]): Roll[] =>
  wanted.flatMap((die) => rolls[dieKey(die)] ?? []);
export const unrolled = (state: BattleState, wanted: WantedDie[]): WantedDie[] =>
  wanted.filter((die) => !rolled(state, die));

export const isAbout = ({ subject }: WantedDie, { id }: Command): boolean =>
  subject === id || subject.startsWith(`${id}/`);

/** Keyed to no bound, so that entering the piece later finds the same ground. */
export const pieceDie = ({ id, name }: Piece): WantedDie => ({
  turn: 0,
  purpose: 'terrain',
  subject: id,
  label: `${name}: terrain die`,
});

export const sideName = ({ sides }: BattleState, side: SideId): string => sides[side].name;

export const commandsOf = ({ sides }: BattleState, side: SideId): Command[] =>
  sides[side].forces.flatMap(({ commands }) => commands);
export const allCommands = (state: BattleState): Command[] => [...commandsOf(state, 0), ...commandsOf(state, 1)];
export const elementsOf = (state: BattleState, side: SideId): Element[] =>
  commandsOf(state, side).flatMap(({ elements }) => elements);
export const allElements = (state: BattleState): Element[] => allCommands(state).flatMap(({ elements }) => elements);

export const isStandIn = (state: BattleState, side: SideId): boolean =>
  commandsOf(state, side).some(({ unlisted }) => unlisted > 0);

export const sideOf = (state: BattleState, command: Command): SideId =>
  commandsOf(state, 0).includes(command) ? 0 : 1;

export const forceWith = ({ sides }: BattleState, command: Command): Force | undefined =>
  sides.flatMap(({ forces }) => forces).find(({ commands }) => commands.includes(command));

/** Troops sent by a campaign ally. They have no general and no orders, and dice to arrive. */
export const isContingent = (state: BattleState, command: Command): boolean =>
  forceWith(state, command)?.arrivesOn !== undefined;

/** The commands that have a general to grade and a place to be given: all but contingents. */
export const ledCommandsOf = (state: BattleState, side: SideId): Command[] =>
  commandsOf(state, side).filter((command) => !isContingent(state, command));
export const allLedCommands = (state: BattleState): Command[] => [
  ...ledCommandsOf(state, 0),
  ...ledCommandsOf(state, 1),
];

export const commandWith = (state: BattleState, element: string): Command | undefined =>
  allCommands(state).find(({ elements }) => elements.some(({ id }) => id === element));

export const ordersOf = ({ orders }: BattleState, { id }: Command): Orders =>
  orders[id] ?? { placement: 'table', ambush: '' };

/** The command of the side's C-in-C: that of its senior army, where it has several. */
export function chiefOf(state: BattleState, side: SideId): Command | undefined {
  const commands = commandsOf(state, side);
  return commands.find(({ role }) => role === 'cinc') ?? commands[0];
}

/** Names a command among those of both sides. */
export function commandLabel(state: BattleState, command: Command): string {
  const side = sideOf(state, command);
  return commandsOf(state, side).length > 1 ? `${sideName(state, side)}, ${command.name}` : sideName(state, side);
}

export const isMarked = ({ marks }: BattleState, mark: Mark, { id }: { id: string }): boolean =>
  marks[mark].includes(id);

export function generalIsLost({ losses }: BattleState, command: Command): boolean {
  const general = generalOf(command);
  return general !== undefined && general.id in losses;
}

export const aggressionOf = ({ declared, sides }: BattleState, side: SideId): number | undefined =>
  declared[side].aggression ?? sides[side].forces[0]?.aggression;

export function makeStatus(state: BattleState): string {
  const { ending, bound, active } = state;
  if (ending) return ending.winner === null ? 'Drawn' : `Victory for ${sideName(state, ending.winner)}`;
  return bound === 0 ? 'Setting up' : `Bound ${bound}: ${sideName(state, active)}`;
}
