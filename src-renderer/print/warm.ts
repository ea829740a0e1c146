import { useEffect } from 'react';

/** Long enough for the screen to have been painted, and not started for one that is only passed through. */
const PAUSE_MS = 1000;

/** A failure is met again, and reported, when the player prints. */
const warm = async (): Promise<void> => (await import('../workers/render-pdf')).warmPdfWorker();

/** For a screen that is often printed from: its first preview is then as quick as any other. */
export function useWarmPrinting(): void {
  useEffect(() => {
    const timer = setTimeout(() => void warm().catch(() => undefined), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
}
