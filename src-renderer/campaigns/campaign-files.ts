import { auditing, recordOf } from '@shared/campaign/audit';
import { makeCampaignFile, parseCampaignFile } from '@shared/formats/campaign-file';
import { fail, ok, type Result } from '@shared/result';
import { downloadOwnFile } from '../ui/own-file';
import { showToast } from '../ui/toasts';
import { addCampaign } from './records';
import type { Session } from './session';

const BREATH_MS = 30;

/** Replays the file, and stores it as a new campaign so that an old file can never overwrite later play. */
export async function importCampaign(json: string): Promise<Result<string>> {
  const record = parseCampaignFile(json);
  if (!record.ok) return record;
  const run = auditing(record.value);
  for (let since = performance.now(); ;) {
    const { done, value } = run.next();
    if (done) {
      const [fault] = value.faults;
      return fault
        ? fail(`it does not agree with its replay. ${fault}`)
        : ok(addCampaign(value.chronicle, record.value.pictures));
    }
    if (performance.now() - since < BREATH_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}

export async function saveCampaignFile(session: Session): Promise<void> {
  const { log, campaign } = session.store.get().open;
  const turns = [...(await session.closedLogs(1, log.turn - 1)), log];
  const ids = turns.flatMap(({ steps }) =>
    steps.flatMap(({ event }) => (event.type === 'setPicture' && event.picture ? [event.picture.id] : [])),
  );
  const pictures = await Promise.all(ids.map(async (id) => [id, await session.picture(id)] as const));
  const file = makeCampaignFile(recordOf(session.charter, turns, Object.fromEntries(pictures)));
  downloadOwnFile('campaign', `${campaign.name}, turn ${log.turn}`, file);
  showToast(
    'This file holds the dice seed and every realm’s secrets. Keep it from the players until the campaign is over.',
  );
}
