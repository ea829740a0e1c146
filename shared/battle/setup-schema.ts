import { z } from 'zod';
import { houseRulesSchema } from '../army/house-rules-schema';
import { STANDARD_KINDS } from '../army/bounds';
import { ROLES } from '../troops/troop';
import { troopSchema } from '../troops/troop-schema';
import {
  BATTLE_GAMES,
  COUNTRIES,
  GENERAL_GRADES,
  SIDES,
  TRAITS,
  GROUND_SCALES,
  PIP_DICE,
  TABLES,
  UNITS,
} from './constants';
import { ownFiguresSchema } from './rule-book-schema';
import { HOME_TERRAINS } from '../lists/model/dba-list';

/** Far past a real command, and few enough to draw at once. */
const MOST_ELEMENTS = 1000;

const text = z.string();
const flag = z.boolean().optional();
export const count = z.int().min(0).max(20_000);
export const side = z.literal(SIDES);
export const pair = <T extends z.ZodType>(item: T): z.ZodTuple<[T, T], null> => z.tuple([item, item]);
export const aggression = z.int().min(0).max(4);

/** What is already known of a general. What is left out is rolled or assigned in set-up. */
export const generalSchema = z.object({
  name: text.optional(),
  grade: z.enum(GENERAL_GRADES).optional(),
  traits: z.array(z.enum(TRAITS)).optional(),
});

const element = z.object({
  id: text,
  name: text,
  troop: troopSchema,
  /** The code on the base. */
  code: text,
  general: flag,
  standard: flag,
  /** In halves. 0 for baggage and a camp, whose troop type is Bge. */
  equivalents: count,
  /** Where it came from: a DBM army's row and command, or a DBA army's place in the order fielded. */
  row: text.optional(),
  command: count.optional(),
  slot: count.optional(),
  /** Its place on a double base. `compulsory` is for V7. */
  double: z.object({ rank: z.enum(['front', 'rear']), compulsory: z.boolean() }).optional(),
  contingent: text.optional(),
  /** In DBA, the type that it may fight as on foot. */
  dismountsAs: troopSchema.optional(),
  dismountedCode: text.optional(),
});

const command = z.object({
  id: text,
  name: text,
  role: z.enum(ROLES),
  /** Whether its general is regular. */
  regular: z.boolean(),
  general: generalSchema,
  elements: z.array(element).max(MOST_ELEMENTS),
  /** The part of a stand-in's strength, in halves, that has no elements to show for it. */
  unlisted: count.max(2 * MOST_ELEMENTS),
});

/** One army as it took the field. Later edits to the army change nothing here. */
export const forceSchema = z.object({
  /** Unique in its battle. It starts the ids of its commands and elements. */
  id: text,
  /** The id of the army that it was taken from. A stand-in has none. */
  army: text.optional(),
  name: text,
  player: text,
  aggression: aggression.optional(),
  terrain: z.enum(HOME_TERRAINS).optional(),
  ap: z.int().optional(),
  /** Set for a campaign's contingent, which starts off the table: the least d6 score that brings it on. */
  arrivesOn: z.int().min(1).max(6).optional(),
  commands: z.array(command).min(1),
  /** `unmoved` holds the elements of another faith. */
  standards: z.array(
    z.object({ id: text, name: text, kind: z.enum(STANDARD_KINDS), bearer: text, unmoved: z.array(text) }),
  ),
});

/** What the players agree or report in set-up. */
export const fieldSchema = z.object({
  scale: z.enum(GROUND_SCALES),
  /** Figure size in millimetres. */
  figures: z.int().min(2).max(60),
  unit: z.enum(UNITS),
  table: z.enum(TABLES),
  season: text,
  time: text,
  weather: text,
  /** In paces, or null where nothing limits it. */
  visibility: count.nullable(),
  /** K4: one PIP die for the side, or one for each player's armies. */
  pipDice: z.enum(PIP_DICE),
  /** K4's option. */
  singleCostsTwo: z.boolean(),
  /** In place of the defender's own. */
  homeland: z.enum(HOME_TERRAINS).optional(),
});

export const setupSchema = z.object({
  game: z.enum(BATTLE_GAMES),
  seed: text,
  rules: houseRulesSchema,
  /** The player's own figures for losses and victory, as they were when the battle was made. */
  figures: ownFiguresSchema.optional(),
  /** A side's forces are in order of seniority (K3). */
  sides: pair(z.object({ name: text, forces: z.array(forceSchema).min(1) })),
  /** For scouting (V4). */
  country: z.enum(COUNTRIES).optional(),
  /** Settled beforehand, and so not diced for. */
  invader: side.optional(),
  /** The board, in words, in place of the choice of table. */
  board: text.optional(),
  /** Shown in set-up and printed on the sheets. */
  remarks: z.array(text).optional(),
  /** Starting values for what set-up asks, such as how PIP dice are shared. */
  field: fieldSchema.partial().optional(),
  /** Where the battle came from. The result has a button back to it. */
  origin: z.object({ label: text, path: text.regex(/^\/(?!\/)/, 'not a place in the app') }).optional(),
});
