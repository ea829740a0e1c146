import { createContext, useContext, useMemo, useSyncExternalStore } from 'react';
import type { StepRequest } from '@shared/campaign/keeper/requests';
import type { SeenLog, SeenStep } from '@shared/campaign/keeper/seen-steps';
import type { Viewer } from '@shared/campaign/map/sight';
import { useAwaited } from '../storage/awaited';
import { usePainted } from '../ui/gradually';
import type { CampaignSession, SeenTurn } from './session';
import type { View } from './views';

/** What every view of a campaign works from: the present, or the turn that is being looked back on. */
export interface OpenCampaign extends SeenTurn {
  session: CampaignSession;
  viewer: Viewer;
  /** Why nothing can be changed, when nothing can. */
  locked: string | false;
  /** Takes a step, or says why not. */
  act: (request: StepRequest) => SeenStep | undefined;
  /** `subject` picks something out, such as a battle. */
  path: (view: View, subject?: string) => string;
  subject: string | undefined;
}

export const OpenCampaignContext = createContext<OpenCampaign | undefined>(undefined);
export const useOpenCampaign = (): OpenCampaign => useContext(OpenCampaignContext) as OpenCampaign;

/** Something that the session holds, kept up to date. `read` must give the same value until that changes. */
export function useSession<T>(read: (session: CampaignSession) => T): T {
  const { session } = useOpenCampaign();
  return useSyncExternalStore(session.subscribe, () => read(session));
}

/** The turn that is shown and so many before it, oldest first. Undefined while they are being read. */
export function useLogs(before = Infinity): SeenLog[] | undefined {
  const { session, log } = useOpenCampaign();
  const closed = useAwaited(session.closedLogs(log.turn - before, log.turn - 1))?.value;
  return useMemo(() => closed && [...closed, log], [closed, log]);
}

/** The last turn at once, and every turn once that has been painted and the rest are read. */
export function useLatestFirst(): { logs: SeenLog[] | undefined; complete: boolean } {
  const latest = useLogs(1);
  const painted = usePainted();
  const all = useLogs(latest && painted ? Infinity : 1);
  return { logs: all ?? latest, complete: Boolean(latest && painted && all) };
}
