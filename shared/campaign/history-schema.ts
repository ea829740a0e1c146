import { z } from 'zod';
import { DICE } from '../base/dice';
import { battleSchema } from '../battle/battle-schema';
import { battleNotesSchema, pledgeSchema } from './battles/aftermath-schema';
import { campaignSchema, charterSchema } from './campaign-schema';
import { NEWS_KINDS } from './constants';
import { eventSchema } from './event-schema';
import { count, flag, id, ids, text, turn } from './field-schemas';
import { ledgerEntrySchema } from './treasury/ledger-schema';
import { settingsSchema } from './settings-schema';

/** What news is ranked and headed by, so that its words are free to say anything. */
const topicSchema = z.object({
  kind: z.enum(NEWS_KINDS),
  /** The realms for which it is good, and those for which it is bad. */
  gainers: ids.optional(),
  losers: ids.optional(),
  place: id.optional(),
  /** With its name, as a battle that has been settled is no longer in the campaign. */
  battle: z.object({ id, name: text, diced: flag.optional() }).optional(),
});
export type Topic = z.infer<typeof topicSchema>;

/** `to` is the players who may read it. Left out, it goes in the gazette. Only older campaigns' news has no kind. */
const newsSchema = z.object({ text, to: ids.optional(), ...topicSchema.partial().shape });
export type News = z.infer<typeof newsSchema>;

/** `key` is "purpose/subject". With `turn` it is all that is needed to check the roll against the seed. */
export const loggedRollSchema = z.object({
  key: text,
  turn: count,
  die: z.enum(DICE),
  label: text,
  value: count,
  typed: flag,
});
export type LoggedRoll = z.infer<typeof loggedRollSchema>;

/** An event and all that came of it, kept as facts: only `verify` ever puts it to the rules again. */
export const stepSchema = z.object({
  event: eventSchema,
  label: text,
  entries: z.array(ledgerEntrySchema),
  news: z.array(newsSchema),
  rolls: z.array(loggedRollSchema),
  /** What it did to the campaign, as a `Patch`. */
  changes: z.record(text, z.unknown()),
});
export type Step = z.infer<typeof stepSchema>;

/** One turn's steps. The last step of a turn that is over is its ending. */
export const turnLogSchema = z.object({ turn, date: text, steps: z.array(stepSchema) });
export type TurnLog = z.infer<typeof turnLogSchema>;

/** By `pledgeKey`. */
const pledges = z.record(text, pledgeSchema).optional();

/** Changes that have been made on the settings form, but not yet decreed. */
const unrecorded = settingsSchema.partial().optional();

/** The part of a stored campaign that opening it needs. Its turns, their openings and its pictures are stored apart. */
export const storedCampaignSchema = z.object({
  id,
  charter: charterSchema,
  snapshot: campaignSchema,
  /** What has been undone, the next to be redone last. */
  undone: z.array(stepSchema),
  /** By `notesKey`. */
  notes: z.record(text, battleNotesSchema),
  pledges,
  unrecorded,
});
export type StoredCampaign = z.infer<typeof storedCampaignSchema>;

const pictureUrl = text.regex(/^data:image\/(?:png|jpeg|webp);base64,/, 'a picture is a PNG, JPEG or WebP data URL');
export const campaignPictureSchema = z.object({ id, url: pictureUrl });

/** A whole campaign, as its file holds it. */
export const campaignRecordSchema = z.object({
  charter: charterSchema,
  seedHash: text,
  turns: z.array(turnLogSchema).min(1),
  /** `sealOf` the charter and turns as they were saved. Reading a file drops one that no longer fits. */
  seal: text.optional(),
  pictures: z.record(id, pictureUrl),
  /** Battles that have been begun but not posted, by `notesKey`. */
  underWay: z.record(text, battleNotesSchema.extend({ game: battleSchema.optional() })).optional(),
  pledges,
});
export type CampaignRecord = z.infer<typeof campaignRecordSchema>;
