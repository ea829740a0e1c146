import type { z } from 'zod';
import { armySchema } from '../../army/army-schema';
import { houseRuleSetSchema } from '../../army/house-rules-schema';
import { battleSchema } from '../../battle/battle-schema';
import { mergeRuleBooks } from '../../battle/rule-book';
import { ruleBookSchema } from '../../battle/rule-book-schema';
import { campaignSchema } from '../../campaign/campaign-schema';
import { campaignPictureSchema, storedCampaignSchema, turnLogSchema } from '../../campaign/history-schema';
import { holdingsNewTo, MAX_HOLDINGS } from '../../collection/collection';
import { collectionSchema } from '../../collection/collection-schema';
import { storedBookSchema } from '../../lists/shelf/book-schema';
import { TOURNAMENT, TOURNAMENT_ENTRIES } from '../../tournament/stored-tournament';
import { importItemSchema } from '../../import/import-item-schema';
import { storedTournamentSchema } from '../../tournament/tournament-schema';
import { ARMY_MIGRATIONS } from '../migrations/army';
import { BATTLE_MIGRATIONS } from '../migrations/battle';
import { CAMPAIGN_MIGRATIONS } from '../migrations/campaign';
import type { Migrations } from '../migrations/chain';
import { RULE_BOOK_MIGRATIONS } from '../migrations/rule-book';
import { TOURNAMENT_MIGRATIONS } from '../migrations/tournament';
import { partId, type RecordKey } from '../records';
import { settingsSchema, storedListSchema } from '../schemas';
import { ARMIES } from './armies';
import { BATTLES } from './battles';
import { BOOKS } from './books';
import { CAMPAIGNS, type CampaignParts } from './campaigns';
import { HOUSE_RULE_SETS } from './house-rules';
import type { DocumentKind, SingleKind } from './kind';
import { LISTS } from './lists';
import { SETTINGS } from './settings';
import { COLLECTION, RULE_BOOK } from './singles';

interface Handling<T> {
  schema: z.ZodType<T>;
  migrations?: Migrations;
  /** The schemas of further records, by kind. Each is stored under a `partId`. */
  parts?: Record<string, z.ZodType>;
  /** The parts without which it is damaged. */
  needs?(value: T): RecordKey[];
  /** Ours, with what only another library's has. */
  combine?(ours: T, theirs: T): T;
}

/** Something that the player would restore by itself, and the records that it is stored as. */
export type ItemKind = Handling<unknown> &
  Partial<DocumentKind<unknown, { name: string }> & SingleKind<unknown>> & { kind: string; noun: string };

const itemKind = <T>(
  kind: DocumentKind<T, { name: string }> | SingleKind<T>,
  handling: Handling<NoInfer<T>>,
): ItemKind => ({
  ...kind,
  ...handling,
});

// Every kind of record, in the database and in a library file. Values are plain JSON.
//
// Kind                                  Id                          Holds
// armies, armySummaries                 the army's                  an army, as in its file
// lists, listSummaries                  the list's                  `id` and `text`
// books, bookSummaries                  the book's                  its lists as they were read, added or waiting
// battles, battleSummaries              the battle's                a battle, as in its file
// campaigns, campaignSummaries          the campaign's              its charter, its present state and what was undone
// campaignTurns, campaignOpenings       campaign/turn               a turn's log, and the state in which it began
// campaignPictures                      campaign/picture            a map picture, as a data URL
// houseRuleSets, houseRuleSetSummaries  the set's                   a set, as in its file
// collection                            collection                  the collection, as in its file
// tournament                            tournament                  its terms, its entries' order and its unread files
// tournamentEntries                     tournament/entry            an entry, as it was read and mended
// ruleBook                              mine                        the rule-book tables, as in their file
// settings                              settings                    the player's preferences and changed prices
// settings                              format, identity, revision  the database's bookkeeping, never backed up
// setAside                              the item's key and a time   a damaged item

/** A kind that is missing here is still backed up and restored, but whole and unchecked. */
export const ITEM_KINDS: readonly ItemKind[] = [
  itemKind(CAMPAIGNS, {
    schema: storedCampaignSchema,
    migrations: CAMPAIGN_MIGRATIONS,
    parts: {
      campaignTurns: turnLogSchema,
      campaignOpenings: campaignSchema,
      campaignPictures: campaignPictureSchema,
    } satisfies { [Kind in keyof CampaignParts]: z.ZodType<CampaignParts[Kind]> },
    needs: ({ id, charter, snapshot }) =>
      Array.from({ length: snapshot.turn - charter.turn + 1 }, (_, index) => partId(id, charter.turn + index)).flatMap(
        (turn): RecordKey[] => [
          ['campaignTurns', turn],
          ['campaignOpenings', turn],
        ],
      ),
  }),
  itemKind(BATTLES, { schema: battleSchema, migrations: BATTLE_MIGRATIONS }),
  itemKind(ARMIES, { schema: armySchema, migrations: ARMY_MIGRATIONS }),
  itemKind(LISTS, { schema: storedListSchema }),
  itemKind(BOOKS, { schema: storedBookSchema }),
  itemKind(HOUSE_RULE_SETS, { schema: houseRuleSetSchema }),
  {
    kind: TOURNAMENT,
    id: TOURNAMENT,
    noun: 'tournament entries',
    name: 'Tournament entries',
    schema: storedTournamentSchema,
    migrations: TOURNAMENT_MIGRATIONS,
    parts: { [TOURNAMENT_ENTRIES]: importItemSchema },
    needs: ({ entries }: z.infer<typeof storedTournamentSchema>) =>
      entries.map((id) => [TOURNAMENT_ENTRIES, partId(TOURNAMENT, id)]),
  },
  itemKind(COLLECTION, {
    schema: collectionSchema,
    combine: (ours, theirs) => {
      const holdings = [...ours.holdings, ...holdingsNewTo(ours, theirs)];
      return holdings.length > MAX_HOLDINGS ? ours : { ...ours, holdings };
    },
  }),
  itemKind(RULE_BOOK, {
    schema: ruleBookSchema,
    migrations: RULE_BOOK_MIGRATIONS,
    combine: (ours, theirs) => mergeRuleBooks(theirs, ours),
  }),
  itemKind(SETTINGS, {
    schema: settingsSchema,
    combine: (ours, theirs) => ({ ...ours, prices: { ...theirs.prices, ...ours.prices } }),
  }),
];
