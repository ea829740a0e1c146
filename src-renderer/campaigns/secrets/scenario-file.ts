import { scenarioOf } from '@shared/campaign/scenarios/from-campaign';
import { makeFile } from '@shared/stored/files/file';
import { downloadOwnFile } from '../../ui/own-file';
import { showToast } from '../../ui/toasts';
import type { WholeCampaign } from './whole-campaign';

/** Saves the turn that is on view. */
export async function saveScenario(whole: WholeCampaign): Promise<void> {
  const { campaign } = whole.shown;
  const picture = campaign.picture ? await whole.picture(campaign.picture.id) : undefined;
  downloadOwnFile('scenario', campaign.name, makeFile('scenario', scenarioOf(campaign, picture)));
  showToast(
    'A scenario shows every realm’s armies, treasury and briefing, but not the dice seed or the players’ names.',
  );
}
