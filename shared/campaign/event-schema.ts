import { z } from 'zod';
import { carriedListSchema, dbmArmySchema } from '../army/army-schema';
import { ruleBookSchema } from '../battle/rule-book-schema';
import { generalSchema } from '../battle/setup-schema';
import { marksSchema, typedDiceSchema } from './battles/aftermath-schema';
import {
  pendingBattleSchema,
  pictureSchema,
  placeDetailsSchema,
  playerDetailsSchema,
  postSchema,
  regentSchema,
} from './campaign-schema';
import { AUTHORS, OFFICES, PAYMENTS, ROUTE_KINDS, STANCES } from './constants';
import { count, edge, flag, id, idPair, ids, text, whole } from './field-schemas';
import { landSchema } from './geography/land-schema';
import { realmOrdersSchema, strengthSchema, troopsSchema } from './orders/order-schema';
import { settingsSchema } from './settings-schema';
import { ledgerEntrySchema } from './treasury/ledger-schema';

/** One row of a spreadsheet: a realm, and perhaps one of its armies. */
const openingRowSchema = z
  .object({
    player: text,
    charisma: whole,
    crowns: whole,
    list: carriedListSchema,
    army: text,
    points: whole,
    roster: dbmArmySchema,
    place: text,
    /** Where the place goes, if it is new. */
    at: placeDetailsSchema.pick({ x: true, y: true }),
  })
  .partial()
  .extend({ line: count, realm: text });
export type OpeningRow = z.infer<typeof openingRowSchema>;

/** The player's own figures for any battle that the step dices, so that it replays alike on every machine. */
const ruleBook = ruleBookSchema.optional();
const typed = typedDiceSchema.optional();
const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<Shape & { type: z.ZodLiteral<Type>; typed: typeof typed }> =>
  z.object({ ...shape, type: z.literal(type), typed });

/** Everything that can happen. One that is added here does not compile until `events.ts` has its handler. */
export const eventSchema = z.discriminatedUnion('type', [
  event('rename', { name: text }),
  event('decree', { settings: settingsSchema, author: z.enum(AUTHORS) }),
  event('keepFile', { keeper: id.nullable() }),
  event('announce', { text, to: ids.optional() }),
  event('join', { details: playerDetailsSchema, crowns: whole }),
  event('editPlayer', { id, details: playerDetailsSchema }),
  event('leave', { id }),
  event('appointRegent', { players: ids, regent: regentSchema.nullable() }),
  event('moveIn', { rows: z.array(openingRowSchema) }),
  event('ally', { id: id.optional(), name: text, members: ids }),
  // No winner leaves the office vacant. Votes are by voter.
  event('elect', { office: z.enum(OFFICES), winner: id.nullable(), votes: z.record(id, id) }),
  event('setPlace', { id: id.optional(), details: placeDetailsSchema, reason: text.optional() }),
  event('removePlace', { id }),
  // Opening a route that is there already changes its kind.
  event('setRoute', { ends: idPair, open: flag, kind: z.enum(ROUTE_KINDS).optional() }),
  event('editMap', {
    /** Null takes the land away, and left out it stays. */
    land: landSchema.nullable().optional(),
    places: z.array(z.object({ id: id.optional(), details: placeDetailsSchema })),
    routes: z.array(z.tuple([text, text, z.enum(ROUTE_KINDS).optional()])),
  }),
  event('setPicture', { picture: pictureSchema.nullable() }),
  event('raise', {
    owner: id,
    name: text,
    place: id.nullable(),
    points: whole.optional(),
    roster: dbmArmySchema.optional(),
    /** False for an army that the realm starts with. */
    paid: flag,
  }),
  event('recruit', { army: id, ...strengthSchema.shape }),
  event('amendRoster', { army: id, troops: z.array(troopsSchema), reason: text }),
  event('split', { army: id, name: text, ...strengthSchema.shape }),
  event('merge', {
    army: id,
    into: id,
    /** DBM: each command of the army, and the command that it joins. Left out, the app chooses. */
    commands: z.array(z.tuple([count, count])).optional(),
  }),
  event('disband', { army: id }),
  event('editArmy', { army: id, name: text, place: id.nullable(), reason: text.optional() }),
  event('setReserve', { army: id, reserve: z.array(count), reason: text }),
  event('setStance', { army: id, stance: z.enum(STANCES), hungry: count, reason: text }),
  event('setSiege', { place: id, turns: count, reason: text }),
  event('setOverlord', { player: id, overlord: id.nullable(), reason: text }),
  event('award', { player: id, prestige: whole, reason: text }),
  event('setGeneral', { army: id, command: count, general: generalSchema }),
  event('pay', { kind: z.enum(PAYMENTS), from: id, to: id, crowns: whole, reason: text }),
  event('correct', { account: id, amount: whole, reason: text }),
  event('reverse', { entry: ledgerEntrySchema, reason: text, instead: count.optional() }),
  event('giveOrders', {
    dispatches: z.array(realmOrdersSchema),
    /** Messages that were not taken, and why, for their senders' next reports. */
    refused: z.array(z.object({ player: id, reason: text })).optional(),
  }),
  event('withdrawOrders', { player: id }),
  event('endTurn', { ruleBook }),
  event('sendReports', {}),
  // Addresses are by player, and only those that change.
  event('setPost', { post: postSchema, addresses: z.record(id, text) }),
  event('arrangeBattle', pendingBattleSchema.pick({ name: true, country: true, sides: true }).shape),
  event('openBattle', { battle: id }),
  event('callOff', { battle: id }),
  event('chooseElements', { army: id, picks: z.array(count) }),
  event('layOut', { battle: id, spare: z.tuple([edge, edge]) }),
  event('settleBattle', { battle: id, marks: marksSchema }),
  event('diceBattle', { battle: id, ruleBook }),
]);
export type CampaignEvent = z.infer<typeof eventSchema>;

/** What the handler of one type of event is given. */
export type EventOf<Type extends CampaignEvent['type']> = Omit<
  Extract<CampaignEvent, { type: Type }>,
  'type' | 'typed'
>;
