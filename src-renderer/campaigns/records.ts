import { CAMPAIGNS, type CampaignParts } from '@shared/stored/kinds/campaigns';
import { partId } from '@shared/stored/records';
import type { BattleSetup } from '@shared/battle/battle';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import type { CampaignHistory } from '@shared/campaign/history';
import type { StoredCampaign } from '@shared/campaign/history-schema';
import type { CampaignSummary } from '@shared/campaign/summary';
import { recordKeys } from '../storage/database';
import { Library } from '../storage/library';
import { flush, write } from '../storage/writes';
import type { View } from './views';

const PARTS: readonly (keyof CampaignParts)[] = ['campaignTurns', 'campaignOpenings', 'campaignPictures'];

export const writePart = <Kind extends keyof CampaignParts>(
  kind: Kind,
  campaign: string,
  key: number | string,
  part: CampaignParts[Kind] | undefined,
): void => write(kind, partId(campaign, key), part);

class CampaignLibrary extends Library<StoredCampaign, CampaignSummary> {
  /** The parts are found first, so that they and the campaign go in one transaction. */
  override destroy(id: string): void {
    void flush().then(async () => {
      const keys = await Promise.all(PARTS.map((kind) => recordKeys(kind, `${id}/`)));
      super.destroy(id);
      for (const [kind, key] of keys.flat()) write(kind, key, undefined);
    });
  }
}

export const campaigns = new CampaignLibrary(CAMPAIGNS);

/** `subject` picks something out, such as a battle. */
export const campaignPath = (id: string, view?: View, subject?: string): string =>
  `/campaigns/${id}${view ? `/${view}` : ''}${subject ? `~${subject}` : ''}`;

/** The way back from the battle screen. */
export const originOf = (id: string, battle: PendingBattle): BattleSetup['origin'] => ({
  label: 'Back to the campaign, for the aftermath',
  path: campaignPath(id, 'battles', battle.id),
});

interface Belongings extends Partial<Pick<StoredCampaign, 'id' | 'notes' | 'pledges'>> {
  pictures?: Record<string, string>;
}

/** Stores a whole campaign as a new one, and gives its path. */
export function addCampaign(
  { charter, closed, open }: CampaignHistory,
  { id = crypto.randomUUID(), pictures = {}, notes = {}, pledges }: Belongings = {},
): string {
  for (const { opening, log } of [...closed, open]) {
    writePart('campaignOpenings', id, log.turn, opening);
    writePart('campaignTurns', id, log.turn, log);
  }
  for (const [key, url] of Object.entries(pictures)) writePart('campaignPictures', id, key, { id: key, url });
  campaigns.add({ id, charter, snapshot: open.campaign, undone: [], notes, pledges });
  return campaignPath(id);
}

/** 128 bits, so that the seed cannot be found from its hash or from the rolls. */
export const newSeed = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
