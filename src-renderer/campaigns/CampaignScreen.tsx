import { useEffect, useMemo, useState, type ComponentType, type ReactElement } from 'react';
import { Link } from 'wouter';
import { realmOf } from '@shared/campaign/campaign';
import { keeperView } from '@shared/campaign/map/keeper-view';
import { capitalise, plural } from '@shared/base/words';
import { useAwaited } from '../storage/awaited';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { NotInLibrary } from '../ui/NotInLibrary';
import { loadedLater } from '../ui/loaded-later';
import { showError } from '../ui/toasts';
import { UnlessBinned } from '../ui/UnlessBinned';
import { CampaignHeader } from './CampaignHeader';
import './campaigns.css';
import { OpenCampaignContext, type OpenCampaign } from './context';
import { Overview } from './Overview';
import { sentence } from './parts/Effects';
import { RealmsView } from './realms/RealmsView';
import { campaignPath, campaigns } from './records';
import { openSession, type CampaignSession } from './session';
import { DroppedReplies } from './turn/DroppedReplies';
import { TurnView } from './turn/TurnView';
import { viewNamed, VIEWS, type View } from './views';
import { WholeCampaign } from './WholeCampaign';

const MapView = loadedLater(async () => (await import('./map/MapView')).MapView);

/** Gets the map ready while the player is reading something else. If that fails, its own screen will say so. */
function useMapAhead(session: CampaignSession): void {
  useEffect(() => {
    const { campaign } = session.store.get().open;
    if (campaign.places.length === 0) return;
    const idle = requestIdleCallback(
      () =>
        void Promise.allSettled([
          MapView.preload(),
          import('./map/prepare').then(({ prepareMap }) => prepareMap(campaign)),
        ]),
    );
    return () => cancelIdleCallback(idle);
  }, [session]);
}

const SCREENS: Record<View, ComponentType> = {
  overview: Overview,
  map: MapView,
  turn: TurnView,
  battles: loadedLater(async () => (await import('./battles/BattlesView')).BattlesView),
  realms: RealmsView,
  treasury: loadedLater(async () => (await import('./treasury/TreasuryView')).TreasuryView),
  reports: loadedLater(async () => (await import('./ReportsView')).ReportsView),
  history: loadedLater(async () => (await import('./HistoryView')).HistoryView),
  settings: loadedLater(async () => (await import('./SettingsView')).SettingsView),
};

/** The keeper writes every player's report, and the settings give the seed's hash. Neither shows an army. */
const WHOLE_VIEWS: View[] = ['reports', 'settings'];

function CampaignTabs({ session, address }: { session: CampaignSession; address: string }): ReactElement {
  const { open, past, undone } = useStore(session.store);
  const [wanted, subject] = address.split('~');
  const view = viewNamed(wanted);
  const [shown, { keeper }] = [(past ?? open).campaign, open.campaign];
  const campaign = useMemo(() => (keeper ? keeperView(shown, keeper) : shown), [shown, keeper]);
  const openCampaign = useMemo((): OpenCampaign => {
    const { campaign: whole, log } = past ?? open;
    const locked = past !== undefined && 'An earlier turn is on view: go back to the present first';
    const act: OpenCampaign['act'] = (event) => {
      const step = locked ? { ok: false, reason: locked } : session.act(event);
      if ('reason' in step) showError(sentence(step.reason));
      return step.ok;
    };
    const path: OpenCampaign['path'] = (to, about) => campaignPath(session.id, to, about);
    return { session, campaign, whole, log, viewer: open.campaign.keeper, locked, act, path, subject };
  }, [session, open, past, subject, campaign]);
  useMapAhead(session);
  const Screen = SCREENS[view];
  const battles = openCampaign.campaign.battles.length;
  return (
    <OpenCampaignContext value={openCampaign}>
      <CampaignHeader />
      <nav className="campaign-tabs" aria-label="Campaign">
        {VIEWS.map((tab) => (
          <Link key={tab} href={openCampaign.path(tab)} aria-current={tab === view ? 'page' : undefined}>
            {capitalise(tab)}
            {tab === 'battles' && battles > 0 && <span className="campaign-count">{battles}</span>}
          </Link>
        ))}
        {openCampaign.viewer && (
          <span className="chip">Only what {realmOf(open.campaign, openCampaign.viewer)} may know</span>
        )}
      </nav>
      {past && (
        <div className="banner" role="status">
          <span>
            This is turn {past.log.turn}, {past.log.date}, just before it was ended. Nothing can be changed here.
          </span>
          <Button small onClick={() => void session.view()}>
            Back to the present
          </Button>
        </div>
      )}
      {!past && undone.some(({ event }) => event.type === 'endTurn') && (
        <p className="banner" role="status">
          You have undone the end of a turn. Redo can bring back {plural(undone.length, 'step')}, but not once you
          change anything. To mend an old entry and keep what followed, redo and then reverse it under Treasury.
        </p>
      )}
      {WHOLE_VIEWS.includes(view) ? (
        <WholeCampaign>
          <Screen />
        </WholeCampaign>
      ) : (
        <Screen />
      )}
      <DroppedReplies />
    </OpenCampaignContext>
  );
}

export function CampaignScreen({ id, view = '' }: { id: string; view?: string }): ReactElement | null {
  const [opening] = useState(() => openSession(id));
  const opened = useAwaited(opening);
  if (!opened) return null;
  if (opened.value)
    return (
      <UnlessBinned library={campaigns} id={id}>
        <CampaignTabs session={opened.value} address={view} />
      </UnlessBinned>
    );
  return <NotInLibrary noun="campaign" section="campaigns" />;
}
