import { navigate } from 'wouter/use-hash-location';
import { auditing, recordOf } from '@shared/campaign/audit';
import {
  CAMPAIGN_TOO_BIG,
  makeCampaignFile,
  MAX_CAMPAIGN_BYTES,
  parseCampaignFile,
} from '@shared/formats/campaign-file';
import { MAX_FILE_BYTES } from '@shared/formats/file';
import { fail, ok, type Result } from '@shared/result';
import { openFiles } from '../app/open-files';
import { downloadOwnFile } from '../ui/own-file';
import { showError, showToast } from '../ui/toasts';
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

/** A campaign of many years is past the limit for other files. */
export async function openCampaignFiles(files: File[]): Promise<void> {
  for (const file of files) {
    if (file.size <= MAX_FILE_BYTES) await openFiles([file]);
    else {
      showToast(`Replaying “${file.name}”…`);
      const opened = file.size > MAX_CAMPAIGN_BYTES ? fail(CAMPAIGN_TOO_BIG) : await importCampaign(await file.text());
      if (opened.ok) navigate(opened.value);
      else showError(`“${file.name}” was not opened: ${opened.reason}.`);
    }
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
