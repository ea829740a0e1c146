import { z } from 'zod';
import type { DbmArmy } from '../../army/army';
import { carriedListSchema, dbaArmySchema, dbmArmySchema } from '../../army/army-schema';
import { followList, successorOf } from '../../army/follow-list';
import { withChangesSinceSaved, withDbaChangesSinceSaved } from '../../army/since-saved';
import { groupBy } from '../../base/arrays';
import { parseList } from '../../lists/read/parse-list';
import type { StoredRecord } from '../records';
import type { Migrations } from './chain';
import { dbaArmyTo2, dbaListTo2 } from './dba-picks';

// A format 1 army's rows have the ids that the reader of that time gave its list's options.

const oldSummarySchema = z
  .object({
    verdict: z.object({ legal: z.boolean(), toCheck: z.number().optional() }),
    points: z.object({ ap: z.number() }).optional(),
  })
  .transform(({ verdict, points }) => ({ ...verdict, ap: points?.ap }));

/** One that is damaged is left for the schema to name its fault. */
function armyTo2(old: unknown, summary?: unknown): unknown {
  const was = oldSummarySchema.safeParse(summary).data;
  const dba = dbaArmySchema.safeParse(old).data;
  if (dba) return withDbaChangesSinceSaved(dbaArmyTo2(dba), was);
  const army = dbmArmySchema.safeParse(old).data;
  return army ? withChangesSinceSaved(army, followList(army), was) : old;
}

function recordsTo2(records: StoredRecord[]): StoredRecord[] {
  const summary = records.find(([kind]) => kind === 'armySummaries')?.[2];
  return records.map(([kind, id, value]) => [kind, id, kind === 'armies' ? armyTo2(value, summary) : value]);
}

export const ARMY_MIGRATIONS: Migrations = { 2: { content: (old) => armyTo2(old), records: recordsTo2 } };

const mentionSchema = z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]);

/**
 * Takes every army inside a campaign, a tournament entry or a set of records to format 2, wherever it lies. Orders,
 * losses and bases that name one of its rows follow that row.
 */
export function armiesWithinTo2<T>(value: T): T {
  const armies: [saved: DbmArmy, now: DbmArmy][] = [];
  const mentions: { row?: unknown }[] = [];
  const copy = (part: unknown): unknown => {
    if (!part || typeof part !== 'object') return part;
    if (Array.isArray(part)) return part.map(copy);
    const dba = 'game' in part && 'picks' in part ? dbaArmySchema.safeParse(part).data : undefined;
    if (dba) return dbaArmyTo2(dba);
    const army = 'game' in part && 'rows' in part ? dbmArmySchema.safeParse(part).data : undefined;
    if (army) {
      const followed = followList(army);
      armies.push([army, followed]);
      return followed;
    }
    const copied = Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, copy(inner)]));
    const list = 'realm' in copied ? carriedListSchema.safeParse(copied.list).data : undefined;
    if (list && parseList(list.text).game === 'DBA') copied.list = { ...list, text: dbaListTo2(list.text) };
    if ('row' in copied) mentions.push(copied);
    return copied;
  };
  const migrated = copy(value) as T;
  for (const [id, same] of groupBy(mentions, ({ row }) => mentionSchema.safeParse(row).data)) {
    const row = id === undefined ? undefined : successorOf(id, armies);
    if (row) for (const mention of same) mention.row = typeof mention.row === 'string' ? row.id : row;
  }
  return migrated;
}
