import { auditing, recordOf } from '@shared/campaign/audit';
import type { CampaignRecord } from '@shared/campaign/history-schema';
import type { CampaignHistory } from '@shared/campaign/history';
import { notesKey } from '@shared/campaign/summary';
import type { BattleNotes } from '@shared/campaign/battles/aftermath-schema';
import { makeCampaignFile, parseCampaignFile } from '@shared/stored/files/campaign-file';
import { fail, ok, type Result } from '@shared/base/result';
import { battles } from '../../storage/battles';
import { downloadOwnFile } from '../../ui/own-file';
import { showToast } from '../../ui/toasts';
import { addCampaign, originOf } from '../records';
import type { WholeCampaign } from './whole-campaign';

const BREATH_MS = 30;

/** Games on the battle screen become copies, which lead back to the new campaign. */
function adopt(history: CampaignHistory, { pictures, underWay = {}, pledges }: CampaignRecord): string {
  const id = crypto.randomUUID();
  const notes: Record<string, BattleNotes> = {};
  for (const battle of history.campaign.battles) {
    const key = notesKey(battle);
    const { game, ...entered } = underWay[key] ?? {};
    const copy = game && { ...game, id: crypto.randomUUID(), setup: { ...game.setup, origin: originOf(id, battle) } };
    if (copy) battles.add(copy);
    notes[key] = { ...entered, game: copy?.id };
  }
  return addCampaign(history, { id, pictures, notes, pledges });
}

/** Checks the file, and stores it as a new campaign so that an old file can never overwrite later play. */
export async function importCampaign(json: string): Promise<Result<string>> {
  const record = parseCampaignFile(json);
  if (!record.ok) return record;
  // A sealed file opens whatever today's rules would make of it. One that is not is replayed, to say where it was changed.
  const run = auditing(record.value, !record.value.seal);
  for (let since = performance.now(); ;) {
    const { done, value } = run.next();
    if (done) {
      const [fault] = value.faults;
      return fault ? fail(`it does not agree with its replay. ${fault}`) : ok(adopt(value.history, record.value));
    }
    if (performance.now() - since < BREATH_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}

export async function saveCampaignFile(whole: WholeCampaign): Promise<void> {
  const { open, notes, pledges } = whole.store.get();
  const { log, campaign } = open;
  const turns = [...(await whole.closedLogs(1, log.turn - 1)), log];
  const ids = turns.flatMap(({ steps }) =>
    steps.flatMap(({ event }) => (event.type === 'setPicture' && event.picture ? [event.picture.id] : [])),
  );
  const pictures = await Promise.all(ids.map(async (id) => [id, await whole.picture(id)] as const));
  const underWay: CampaignRecord['underWay'] = {};
  for (const key of campaign.battles.map(notesKey)) {
    const { game, ...entered } = notes[key] ?? {};
    if (notes[key]) underWay[key] = { ...entered, game: game ? await battles.read(game) : undefined };
  }
  const file = makeCampaignFile({
    ...recordOf(whole.charter, turns, Object.fromEntries(pictures)),
    underWay,
    pledges,
  });
  downloadOwnFile('campaign', `${campaign.name}, turn ${log.turn}`, file);
  showToast(
    'This file holds the dice seed and every realm’s secrets. Keep it from the players until the campaign is over.',
  );
}
