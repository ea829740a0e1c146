import assert from 'node:assert/strict';
import { gunzipSync, gzipSync } from 'node:zlib';
import { fingerprint } from '@shared/base/records';
import { itemsOf, rebuild } from '../../shared/stored/items';
import { libraryLines, type LibraryHeader } from '../../shared/stored/backups/library-file';
import { FORMAT_VERSION } from '../../shared/stored/files/file';
import { keyText, partId, type Changes, type LibraryContent, type StoredRecord } from '../../shared/stored/records';
import { audit, recordOf } from '../../shared/campaign/audit';
import type { CampaignHistory } from '../../shared/campaign/history';
import type { TurnLog, StoredCampaign } from '../../shared/campaign/history-schema';
import { summariseCampaign } from '../../shared/campaign/summary';

/** The records of one item, with its summary. */
export function filed(kind: string, summaryKind: string, value: { id: string }, filing: object = { updatedAt: 1000 }) {
  const [item] = itemsOf([
    [kind, value.id, value],
    [summaryKind, value.id, filing],
  ]).values();
  const rebuilt = rebuild(item!);
  if (!rebuilt.ok) throw new Error(rebuilt.reason);
  return rebuilt.value;
}

export const filedList = (id: string, name: string, filing?: object) =>
  filed('lists', 'listSummaries', { id, text: `${name}\nC-in-C - Irr Cv (O) 1` } as { id: string }, filing);

export function filedCampaign(id: string, { charter, closed, open }: CampaignHistory): StoredRecord[] {
  const campaign = { id, charter, snapshot: open.campaign, undone: [], notes: {} };
  return [
    ['campaigns', id, campaign],
    ['campaignSummaries', id, { ...summariseCampaign(campaign), updatedAt: 1000 }],
    ...[...closed, open].flatMap(({ opening, log }): StoredRecord[] => [
      ['campaignOpenings', partId(id, log.turn), opening],
      ['campaignTurns', partId(id, log.turn), log],
    ]),
  ];
}

/** The turn of the one campaign among the records, which must be just what replaying its turns gives. */
export function replayedTurn(records: StoredRecord[]) {
  const all = (wanted: string) => records.flatMap(([kind, , value]) => (kind === wanted ? [value] : []));
  const { charter, snapshot } = all('campaigns')[0] as StoredCampaign;
  const { faults, history } = audit(recordOf(charter, all('campaignTurns') as TurnLog[]));
  const openings = [...history.closed, history.open].map(({ opening }) => opening);
  assert.deepEqual(faults, []);
  assert.equal(fingerprint([snapshot, all('campaignOpenings')]), fingerprint([history.campaign, openings]));
  return snapshot.turn;
}

export function libraryBytes(records: StoredRecord[], header: Partial<LibraryHeader> = {}, format = FORMAT_VERSION) {
  const whole: LibraryHeader = {
    id: '0123abcd',
    revision: 1,
    madeAt: Date.UTC(2026, 0, 1),
    reason: 'changes',
    items: itemsOf(records).size,
    damaged: false,
    records: records.length,
    ...header,
  };
  return gzipSync([...libraryLines({ header: whole, format, records })].join(''));
}

/** As any other program would read it. */
export function readLibrary(bytes: Uint8Array): LibraryContent {
  const [first, ...lines] = gunzipSync(bytes).toString().trimEnd().split('\n');
  const { version, library } = JSON.parse(first!);
  assert.equal(lines.length, library.records);
  return {
    id: library.id,
    revision: library.revision,
    format: version,
    records: lines.map((line) => JSON.parse(line)),
  };
}

export const libraryOf = (records: StoredRecord[], id = 'ffff0000'): LibraryContent => ({
  id,
  revision: 1,
  format: FORMAT_VERSION,
  records,
});

export function applied(library: StoredRecord[], { remove, put }: Changes) {
  const records = new Map(library.map((record) => [keyText(record), record]));
  for (const key of remove) records.delete(keyText(key));
  for (const record of put) records.set(keyText(record), record);
  return [...records.values()];
}
