import { useEffect } from 'react';
import { warmPdfWorker } from '../workers/render-pdf';

/** Long enough for the screen to have been painted, and not started for one that is only passed through. */
const PAUSE_MS = 1000;

/** For a screen that is often printed from: its first preview is then as quick as any other. */
export function useWarmPrinting(): void {
  useEffect(() => {
    const timer = setTimeout(warmPdfWorker, PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
}
