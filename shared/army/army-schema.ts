import { z } from 'zod';
import { MAX_LIST_CHARACTERS } from '../base/text';
import { CLIMATES } from '../lists/model/list';
import { SCALES } from '../troops/element';
import { EDITIONS } from '../troops/published-prices';
import { elementKindSchema, priceChangesSchema } from '../troops/troop-schema';
import { MAX_AP_LIMIT, MAX_COMMANDS, MAX_COUNT, STANDARD_KINDS } from './bounds';
import { houseRulesSchema } from './house-rules-schema';
import { DBA_EDITIONS } from './dba-edition';
import { HOME_TERRAINS } from '../lists/model/dba-list';

const text = z.string();
const count = z.int().min(0).max(MAX_COUNT);

export const armyRowSchema = z.object({
  /** The id of the list's option, or any other for a freehand row. */
  id: text,
  name: text,
  /** The id of its list line. A freehand row has none. */
  line: text.optional(),
  ...elementKindSchema.shape,
  /** For each of the four commands: elements, or double bases. */
  counts: z.array(count).length(MAX_COMMANDS),
  /** Those in no command, as an imported army may have. They are still paid for. */
  unassigned: count.optional(),
});

export const carriedListSchema = z.object({
  /** The library's list that it was copied from. */
  id: text.nullable(),
  text: text.max(MAX_LIST_CHARACTERS),
  /** It holds just the elements of an imported DBA roster, and so proves nothing about them. */
  fromRoster: z.literal(true).optional(),
});

const standard = z.object({
  id: text,
  kind: z.enum(STANDARD_KINDS),
  name: text,
  /** The row and command of the element that it goes with. */
  row: text,
  command: z.int().min(0).lt(MAX_COMMANDS),
  /** For a sacred standard. Empty means the army's own. */
  faith: text,
});

const common = {
  id: text,
  name: text,
  player: text,
  tags: z.array(text),
  notes: text,
  /** Why its verdict or total differs from an earlier version's, until the player dismisses it. */
  sinceSaved: text.optional(),
  year: z
    .int()
    .min(-9999)
    .max(9999)
    .refine((year) => year !== 0, 'there is no year 0')
    .nullable(),
  details: z.object({
    book: text.optional(),
    region: text.optional(),
    leader: text.optional(),
    climate: z.enum(CLIMATES).optional(),
    home: z.enum(HOME_TERRAINS).optional(),
    aggression: z.int().min(0).max(4).optional(),
  }),
};

export const dbmArmySchema = z.object({
  game: z.literal('DBM'),
  ...common,
  /** Null for a freehand army. */
  list: carriedListSchema.nullable(),
  allies: z.array(carriedListSchema),
  /** The regions, leaders and provisos chosen. */
  choices: z.array(text),
  /** In whole AP. */
  apLimit: z.int().min(1).max(MAX_AP_LIMIT),
  edition: z.enum(EDITIONS),
  scale: z.enum(SCALES),
  prices: priceChangesSchema,
  houseRules: houseRulesSchema,
  commandNames: z.array(text).max(MAX_COMMANDS),
  rows: z
    .array(armyRowSchema)
    .refine((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, 'two rows have the same id'),
  /** The ids of the rows that the solver must leave as they are. */
  locked: z.array(text).optional(),

  standards: z.array(standard),
  /** By row or contingent id. Troops with none share the army's faith. */
  faiths: z.record(text, text),
});

export const dbaArmySchema = z.object({
  game: z.literal('DBA'),
  ...common,
  list: carriedListSchema,
  /** For each element, which of its group's options it is. */
  picks: z.array(z.int().min(0)),
  /** The general's element, where the list marks none. */
  general: z.int().min(0),
  dbaEdition: z.enum(DBA_EDITIONS).optional(),
  /** Each of an ally's elements by its code, with the army's own slot whose place it takes. */
  allies: z
    .array(
      z.object({
        list: carriedListSchema,
        elements: z.array(z.object({ code: text, replaces: z.int().min(0) })).max(3),
      }),
    )
    .max(2)
    .optional(),
  /** For Big Battle: the second and third twelves, and by "twelve/slot" the elements that serve in another's command. */
  big: z
    .object({
      twelves: z
        .array(
          z.object({ ally: carriedListSchema.optional(), picks: z.array(z.int().min(0)), general: z.int().min(0) }),
        )
        .length(2),
      commands: z.record(text, z.int().min(0).max(2)),
    })
    .optional(),
});

export const armySchema = z.discriminatedUnion('game', [dbmArmySchema, dbaArmySchema]);
