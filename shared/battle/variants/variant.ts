import type { ArmyVariant } from '../../army/army-variant';
import type { BattleGame, Command, Element, Force, General, Pair, SideId } from '../battle';
import type { WantedDie, Ending, LogLine, Piece, RolledDie } from '../events';
import { signed, type Figure, type Topic } from '../rulesets/figure';
import type { Ruleset } from '../rulesets/ruleset';
import type { BattleState } from '../state';
import type { StepId, Task } from '../tasks';
import type { Base } from '../../troops/bases';
import type { TroopType } from '../../troops/troop';
import type { Circumstance } from '../rulesets/circumstances';
import { isOn, type HouseRules, type SettingValue } from '../../army/house-rules';

export interface Setting<T extends SettingValue = SettingValue> {
  id: string;
  label: string;
  usual: T;
  /** Where the default depends on other settings. */
  usualIn?: (rules: HouseRules) => T;
  /** Chosen with the armies, and so not among the house rules. */
  comesWithArmies?: boolean;
  /** For a number. */
  range?: readonly [min: number, max: number];
  /** For a choice. */
  options?: readonly (readonly [value: string, label: string])[];
}

/** A stored value that the setting does not allow gives way to the default. */
export function settingOf<T extends SettingValue>(
  rules: HouseRules,
  { id, usual, usualIn, range, options }: Setting<T>,
): T {
  const value = rules.settings?.[id];
  const allowed =
    typeof value === typeof usual &&
    (!range || (Number.isInteger(value) && Number(value) >= range[0] && Number(value) <= range[1])) &&
    (!options || options.some(([option]) => option === value));
  return allowed ? (value as T) : (usualIn?.(rules) ?? usual);
}

export interface Factor {
  name: string;
  value: number;
}

export { signed };

/** "+1 Superior general". */
export const makeFactor = ({ name, value }: Factor): string => `${signed(value)} ${name}`;

export interface Combatant extends Base {
  /** Missing for a stand-in's troops. */
  element?: Element;
}

export interface CombatView {
  state: BattleState;
  side: SideId;
  own: Combatant;
  enemy: Combatant;
  part: 'close' | 'shooting' | 'shotAt';
}

export interface RulesInPlay {
  game: BattleGame;
  rules: HouseRules;
}

export interface CardView extends RulesInPlay {
  /** Missing where cards are printed with no battle, and then every line is wanted. */
  state?: BattleState;
  onTable: (test: (combatant: Pick<Combatant, 'troop' | 'element'>) => boolean) => boolean;
  distance: (paces: number) => string;
}

/** False leaves a line out. */
export type Lines = (string | false | undefined)[];

export const linesOf = (lines: Lines): string[] => lines.filter((line): line is string => Boolean(line));

/** A line of the log, with whatever went into its dice. */
export function withModifiers(line: LogLine, parts: Lines): LogLine {
  const modifiers = linesOf(parts).join('; ');
  return modifiers ? { ...line, modifiers } : line;
}

/** A task that only dice stand in the way of. */
export const diceTask = (step: StepId, wanted: WantedDie[], toDo: string): Task => ({
  step,
  wanted,
  toDo: wanted.length > 0 && toDo,
});

/** How an army's commands may share out their PIP dice. */
export interface SharingRule {
  /** Whether points are moved one at a time, rather than dice swapped whole. */
  pooled: boolean;
  takesPart: (force: Force, command: Command, demoralised: boolean) => boolean;
  /** Why these shares of these dice are not allowed, if they are not. */
  fault: (rolls: readonly number[], shares: readonly number[]) => string | undefined;
}

export interface ActivationRoll {
  /** Added to the die. */
  factors: Factor[];
  /** The highest face that moves, once they are allowed for. */
  highest: number;
}

export interface PipRule {
  /** In place of PIPs, each move has a die. */
  activation?: (state: BattleState, commands: readonly Command[], hard: boolean) => ActivationRoll;
  /** Added to a general's die or share. */
  factors?: (state: BattleState, command: Command) => (Factor | false)[];
  /** The fewest that he can have, where that is more than 0. */
  least?: (state: BattleState, command: Command) => number;
  /** Where two variants in force have one, the later in the registry wins. */
  sharing?: SharingRule;
  /** Commands that take their side's dice from the highest down, whichever of them rolled which. */
  order?: (state: BattleState, side: SideId) => Command[];
}

/** What a piece of terrain turns out to be. */
export interface Going {
  name: string;
  effect: string;
  /** What was added to its die. */
  factors?: Factor[];
  /** In combat, and the types that it spares. */
  penalty?: { value: number; spares: readonly TroopType[] };
}

/** Undefined until the piece has been diced for. */
export type GoingRule = (state: BattleState, piece: Piece) => Going | undefined;

export interface MarchRule {
  /** Commands may also come on from their own base edge. */
  fromBaseEdge?: boolean;
  barsFlank?: (state: BattleState, side: SideId) => boolean;
  barsAmbush?: (state: BattleState, side: SideId) => boolean;
  /** Added to a command's arrival die. */
  arrival?: (state: BattleState, command: Command) => Factor | false;
}

export interface GeneralRule {
  /** What has been assigned or rolled. It is fixed when the battle begins. */
  settled?: (state: BattleState, command: Command) => General;
  /** That, in a word or two each. */
  character: (state: BattleState, command: Command) => Lines;
  /** Its part of the log's line on his dice. */
  dice?: (state: BattleState, command: Command) => string;
}

/** A house rule: its switch, and the places where it takes part. */
export interface Variant extends ArmyVariant {
  /** Its id in the manual. */
  rule: string;
  credit?: string;
  games: readonly BattleGame[];
  /** Part of the game itself, and so without a switch. */
  always?: boolean;
  /** Part of only one way of playing that game. */
  onlyIf?: (play: RulesInPlay) => boolean;
  settings?: readonly Setting[];
  /** What is wrong with the settings taken together. */
  fault?: (rules: HouseRules) => string | false;
  /** The ruleset's figures as it leaves them. Those that it adds or changes say that they come `from` it. */
  amend?: (ruleset: Ruleset, rules: HouseRules) => readonly Figure[];
  /** Where its card's lines go on a play sheet. It has none if `amend` says it all. */
  topic?: Topic;
  /** What it asks for before the battle. A step of the set-up is shown if it has a task. */
  setup?: (state: BattleState) => Task[];
  /** What bears on deployment, for the screen and the sheets. */
  deployment?: (state: BattleState) => Lines;
  general?: GeneralRule;
  /** In place of the invasion dice. Where two variants in force give one, the later in the registry wins. */
  invasion?: (state: BattleState) => { by: 'auction' | 'scout'; invader: SideId | undefined } | false;
  marches?: MarchRule;
  /** For the kinds of terrain that it dices for. */
  going?: Partial<Record<Piece['kind'], GoingRule>>;
  pips?: PipRule;
  /** The log's line for a die of its own, given the state after the roll and the command that the die is about. */
  logDie?: (state: BattleState, die: RolledDie, command: Command | undefined) => LogLine | false | undefined;
  /** What has come of the set-up so far. Each is logged when it first becomes true. */
  consequences?: (state: BattleState) => Lines;
  /** To act on in this very bound, given the waiting side's commands on the table and the moving side's PIP dice. */
  prompts?: (state: BattleState, waiting: Command[], dice: Factor[]) => Lines;
  /** No lines, no card. */
  card?: (view: CardView) => Lines;
  commandCard?: (state: BattleState, command: Command) => Lines;
  /** Under a side's commands on the battle sheet. */
  sheetNotes?: (state: BattleState, side: SideId) => { title: string; text: string }[];
  scoreColumn?: { name: string; of: (ending: Ending) => Pair<number> };
  /** For the side whose bound it is. */
  reminders?: (state: BattleState) => Lines;
  combat?: (view: CombatView) => (Circumstance | false)[];
}

export const DBM_GAMES: readonly BattleGame[] = ['DBM', 'condensed'];

export const inForce = (play: RulesInPlay, { id, games, always, onlyIf }: Variant): boolean =>
  games.includes(play.game) && (always === true || isOn(play.rules, id)) && (onlyIf?.(play) ?? true);
