import { asking, goingTo, type Action } from '../app/action';
import { readKept } from '../storage/kept';
import { campaignPath, campaigns } from './records';
import { VIEWS, type View } from './views';

export const words = 'treasury map turns orders realms umpire';

export const actions: Action[] = [
  {
    name: 'New campaign',
    words: 'start a campaign create run',
    command: 'new-campaign',
    run: asking('/campaigns', 'new'),
  },
  { name: 'Play a scenario', words: 'start a campaign solo regents map', run: asking('/campaigns', 'scenario') },
  { name: 'Explore the sample campaign', words: 'example demo', run: asking('/campaigns', 'sample') },
  { name: 'Deleted campaigns', words: 'bin trash restore undelete', run: asking('/campaigns', 'bin') },
];

const TABS: Record<View, [name: string, words: string]> = {
  overview: ['Campaign overview', 'standings'],
  map: ['Map', 'places routes march'],
  turn: ['Orders for this turn', 'end the turn replies'],
  battles: ['Battles to fight', 'results'],
  realms: ['Realms', 'players regents raise an army'],
  treasury: ['Treasury', 'books ledger accounts money crowns loans'],
  reports: ['Reports', 'gazette briefings mail email turn pages print PDF'],
  history: ['History', 'log earlier turns'],
  settings: ['Campaign settings', 'rules options'],
};

export async function actionsOnLatest(): Promise<Action[]> {
  const kept = await readKept(campaigns);
  const campaign = kept.find(({ id }) => location.hash.includes(id)) ?? kept[0];
  if (!campaign) return [];
  return VIEWS.map((view) => {
    const [name, more] = TABS[view];
    return { name, detail: campaign.name, words: `${more} campaign`, run: goingTo(campaignPath(campaign.id, view)) };
  });
}
