import type { z } from 'zod';
import { summariseArmy } from '../army/summary';
import { summariseBattle } from '../battle/summary';
import { summariseCampaign } from '../campaign/summary';
import { EVENT, EVENT_ENTRIES } from '../event/stored-event';
import { armySchema } from '../formats/army-file';
import { battleSchema } from '../formats/battle-file';
import { campaignPictureSchema, campaignSchema, storedCampaignSchema, turnLogSchema } from '../formats/campaign-schema';
import { arrivalSchema, storedEventSchema } from '../formats/event-schema';
import { houseRuleSetSchema } from '../formats/house-rules-file';
import { collectionSchema } from '../formats/collection-file';
import { ruleBookSchema } from '../formats/rule-book-file';
import { settingsSchema, storedListSchema } from '../formats/stored-schemas';
import { parseList } from '../lists/parse-list';
import { shelve } from '../lists/shelf';
import { partId, type RecordKey } from './records';

/** Something that the player would restore by itself, and the records that it is stored as. */
export interface ItemKind<T = unknown> {
  kind: string;
  /** Set where there is only ever one. */
  sole?: { id: string; name: string };
  noun: string;
  nouns: string;
  schema: z.ZodType<T>;
  /** Stored under the item's id. It names the item. */
  summary?: { kind: string; make(value: T): { name: string } };
  /** The schemas of further records, by kind. Each is stored under a `partId`. */
  parts?: Record<string, z.ZodType>;
  /** The parts without which it is damaged. */
  needs?(value: T): RecordKey[];
}

const itemKind = <T>(kind: ItemKind<T>): ItemKind => kind;
const single = <T>(kind: string, id: string, noun: string, name: string, schema: z.ZodType<T>): ItemKind<T> => ({
  kind,
  sole: { id, name },
  noun,
  nouns: noun,
  schema,
});

/** A kind that is missing here is still backed up and restored, but whole and unchecked. */
export const ITEM_KINDS: readonly ItemKind[] = [
  itemKind({
    kind: 'campaigns',
    noun: 'campaign',
    nouns: 'campaigns',
    schema: storedCampaignSchema,
    summary: { kind: 'campaignSummaries', make: summariseCampaign },
    parts: { campaignTurns: turnLogSchema, campaignOpenings: campaignSchema, campaignPictures: campaignPictureSchema },
    needs: ({ id, charter, snapshot }) =>
      Array.from({ length: snapshot.turn - charter.turn + 1 }, (_, index) => partId(id, charter.turn + index)).flatMap(
        (turn): RecordKey[] => [
          ['campaignTurns', turn],
          ['campaignOpenings', turn],
        ],
      ),
  }),
  itemKind({
    kind: 'battles',
    noun: 'battle',
    nouns: 'battles',
    schema: battleSchema,
    summary: { kind: 'battleSummaries', make: summariseBattle },
  }),
  itemKind({
    kind: 'armies',
    noun: 'army',
    nouns: 'armies',
    schema: armySchema,
    summary: { kind: 'armySummaries', make: summariseArmy },
  }),
  itemKind({
    kind: 'lists',
    noun: 'list',
    nouns: 'lists',
    schema: storedListSchema,
    summary: { kind: 'listSummaries', make: ({ id, text }) => shelve(id, text, parseList(text)) },
  }),
  itemKind({
    kind: 'houseRuleSets',
    noun: 'set of house rules',
    nouns: 'sets of house rules',
    schema: houseRuleSetSchema,
    summary: { kind: 'houseRuleSetSummaries', make: (set) => set },
  }),
  itemKind({
    ...single(EVENT, EVENT, 'tournament entries', 'Tournament entries', storedEventSchema),
    parts: { [EVENT_ENTRIES]: arrivalSchema },
    needs: ({ entries }) => entries.map((id) => [EVENT_ENTRIES, partId(EVENT, id)]),
  }),
  single('collection', 'collection', 'the collection', 'Collection of figures', collectionSchema),
  single('ruleBook', 'mine', 'rule-book tables', 'From my rule book', ruleBookSchema),
  single('settings', 'settings', 'settings', 'Prices and preferences', settingsSchema),
];
