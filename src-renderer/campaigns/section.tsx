import { Crown } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

const CampaignLibrary = loadedLater(async () => (await import('./CampaignLibrary')).CampaignLibrary);
const CampaignScreen = loadedLater(async () => (await import('./CampaignScreen')).CampaignScreen);

export const section: Section = {
  path: '/campaigns',
  label: 'Campaigns',
  Icon: Crown,
  order: 40,
  Screen: ({ id, view }) => (id ? <CampaignScreen key={id} id={id} view={view} /> : <CampaignLibrary />),
  opens: {
    campaign: async (json) => (await import('./secrets/campaign-files')).importCampaign(json),
    scenario: async (json) => (await import('./scenario-files')).openScenario(json),
  },
};
