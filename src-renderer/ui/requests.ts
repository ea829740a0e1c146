import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { GameSheet } from '@shared/print/choices';
import { Store, useStore } from '../storage/store';

/** What a screen can be asked, from elsewhere, to do as it appears. */
export type ScreenRequest = 'new' | 'bin' | 'add' | 'scenario' | 'sample' | 'pack' | 'export' | GameSheet;

const waiting = new Store<{ path: string; request: ScreenRequest } | undefined>(undefined);

// A player who has gone elsewhere meanwhile must not meet it on a later visit.
addEventListener('hashchange', () => location.hash !== `#${waiting.get()?.path}` && waiting.set(undefined));

/** Goes to a screen, which carries out the request as soon as it has loaded. */
export function askScreen(path: string, request: ScreenRequest): void {
  navigate(path);
  waiting.set({ path, request });
}

export function useRequests<T extends ScreenRequest>(taken: readonly T[], carryOut: (request: T) => void): void {
  const asked = useStore(waiting);
  const [path] = useLocation();
  useEffect(() => {
    const request = taken.find((one) => one === waiting.get()?.request);
    if (!request || asked?.path !== path) return;
    waiting.set(undefined);
    carryOut(request);
  });
}
