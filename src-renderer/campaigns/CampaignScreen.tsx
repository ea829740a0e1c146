import { useEffect, useMemo, useState, useSyncExternalStore, type ComponentType, type ReactElement } from 'react';
import { Link } from 'wouter';
import { realmOf } from '@shared/campaign/campaign';
import { fail } from '@shared/base/result';
import { capitalise, plural, sentence } from '@shared/base/words';
import { useAwaited } from '../storage/awaited';
import { Button } from '../ui/Button';
import { NotInLibrary } from '../ui/NotInLibrary';
import { loadedLater } from '../ui/loaded-later';
import { showError } from '../ui/toasts';
import { UnlessBinned } from '../ui/UnlessBinned';
import { CampaignHeader } from './CampaignHeader';
import './campaigns.css';
import { OpenCampaignContext, type OpenCampaign } from './context';
import { Overview } from './overview/Overview';
import { RealmsView } from './realms/RealmsView';
import { campaignPath, campaigns } from './records';
import { openSession, type CampaignSession } from './session';
import { DroppedReplies } from './turn/DroppedReplies';
import { TurnView } from './turn/TurnView';
import { viewNamed, VIEWS, type View } from './views';

const MapView = loadedLater(async () => (await import('./map/MapView')).MapView);

/** Gets the map ready while the player is reading something else. If that fails, its own screen will say so. */
function useMapAhead(session: CampaignSession): void {
  useEffect(() => {
    const { campaign } = session.present;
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
  settings: loadedLater(async () => (await import('./settings/SettingsView')).SettingsView),
};

function CampaignTabs({ session, address }: { session: CampaignSession; address: string }): ReactElement {
  const shown = useSyncExternalStore(session.subscribe, () => session.shown);
  const past = shown === session.present ? undefined : shown;
  const [wanted, subject] = address.split('~');
  const view = viewNamed(wanted);
  const openCampaign = useMemo((): OpenCampaign => {
    const locked = past !== undefined && 'You are looking at an earlier turn. Go back to the present first';
    const act: OpenCampaign['act'] = (request) => {
      const step = locked ? fail(locked) : session.act(request);
      if (!step.ok) showError(sentence(step.reason));
      return step.ok ? step.value : undefined;
    };
    const path: OpenCampaign['path'] = (to, about) => campaignPath(session.id, to, about);
    return { ...shown, session, viewer: session.viewer, locked, act, path, subject };
  }, [session, shown, past, subject]);
  const { undone } = session;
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
          <span className="chip">Only what {realmOf(session.present.campaign, openCampaign.viewer)} may know</span>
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
      {!past && undone.endsTurn && (
        <p className="banner" role="status">
          You have undone the end of a turn. Redo can bring back {plural(undone.count, 'step')}, but only until you
          change something. If you only want to mend one entry, redo them all, and then reverse that entry under
          Treasury.
        </p>
      )}
      <Screen />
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
