import { z } from 'zod';
import { LOSSES, MARKS, MOST_EVENTS, PIECE_KINDS, PLACEMENTS } from './constants';
import { aggression, count, fieldSchema, forceSchema, generalSchema, pair, setupSchema, side } from './setup-schema';
import { EFFECTS } from './rulesets/figure';

const text = z.string();
const ids = z.array(text);
const face = z.int().min(1).max(6);
const roll = z.object({ value: face, typed: z.boolean() });

/** A line of the log takes the place of an earlier one on the same topic in the same bound. */
const line = z.object({
  text,
  /** The modifiers that went into its dice. */
  modifiers: text.optional(),
  topic: text.optional(),
  /** A consequence, rather than something that a player did. */
  follows: z.boolean().optional(),
});

const ending = z.object({
  /** Null for a draw. */
  winner: side.nullable(),
  how: z.enum(['defeat', 'concession', 'time']),
  /** In halves, as is `lost`. */
  equivalents: pair(z.int()),
  lost: pair(z.int()),
  demoralised: ids,
  /** Out of 10, in normal DBM only. */
  score: pair(count).optional(),
  prestige: pair(z.int()),
});

const factors = z.array(z.object({ name: text, value: z.int() }));
const pipModifiers = z.object({ factors, least: count });

const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<Shape & { type: z.ZodLiteral<Type>; lines: z.ZodArray<typeof line> }> =>
  z.object({ ...shape, type: z.literal(type), lines: z.array(line) });

/** What a player did, with what the rules made of it at the time (`facts`) and how the log told it (`lines`). */
const eventSchema = z.discriminatedUnion('type', [
  event('roll', {
    dice: z.array(z.object({ turn: count, purpose: text, subject: text, label: text, roll })),
    facts: z.object({ arrived: ids, pipModifiers: z.record(text, pipModifiers) }),
  }),
  event('changeArmy', { side, force: forceSchema }),
  /** A null scouting value takes back the one given. */
  event('declare', { side, aggression: aggression.optional(), scouting: count.nullish() }),
  event('bid', { bids: pair(count), facts: z.object({ aggression: pair(aggression).optional() }) }),
  /** By command. An ambush is who hides where, in the player's words. */
  event('orders', { side, orders: z.record(text, z.object({ placement: z.enum(PLACEMENTS), ambush: text })) }),
  event('general', { command: text, general: generalSchema }),
  event('invader', { side }),
  event('field', { field: fieldSchema.partial() }),
  event('addPiece', { piece: z.object({ id: text, kind: z.enum(PIECE_KINDS), name: text, feature: text.optional() }) }),
  event('removePiece', { piece: text }),
  event('begin', {
    first: side,
    facts: z.object({ invader: side.optional(), generals: z.record(text, generalSchema) }),
  }),
  /** `unsaved` holds the commands whose new share no longer covers the PIP that they had saved. */
  event('share', { shares: z.record(text, face), facts: z.object({ unsaved: ids }) }),
  event('givePip', { from: text, to: text }),
  event('savePip', { command: text }),
  event('spendPip', { command: text, to: text }),
  event('activate', {
    command: text,
    hard: z.boolean(),
    roll,
    facts: z.object({ moved: z.boolean(), factors: factors.optional() }),
  }),
  event('halt', { command: text }),
  event('mark', { mark: z.enum(MARKS), subject: text, on: z.boolean() }),
  event('loss', {
    element: text,
    /** Null restores it. `counts` is for DBM's baggage: the command that it counts against, and as how much (B3). */
    loss: z
      .object({ fate: z.enum(LOSSES), counts: z.object({ command: text, equivalents: count }).optional() })
      .nullable(),
    /** `revalued` holds the other losses whose worth a restoring changes. */
    facts: z.object({ worth: count, revalued: z.record(text, count).optional() }),
  }),
  event('tally', { command: text, equivalents: count }),
  /** `heroic` is whether it took a Heroic general's +1. */
  event('combat', {
    fought: pair(
      z.object({
        name: text,
        element: text.optional(),
        roll,
        /** All that was added to the die. */
        factors: factors.optional(),
        total: z.int(),
        heroic: z.boolean(),
        effect: z.enum(EFFECTS).optional(),
      }),
    ),
  }),
  event('endBound', { facts: z.object({ ending: ending.optional() }) }),
  /** K6's extra round. */
  event('playOn', { askedBy: side }),
  /** A concession, or with no winner, time called. */
  event('finish', { winner: side.nullable(), facts: z.object({ ending }) }),
]);

/** The set-up never changes; all that happens is in the events. */
export const battleSchema = z.object({
  id: text,
  name: text,
  setup: setupSchema,
  events: z.array(eventSchema).max(MOST_EVENTS),
});
