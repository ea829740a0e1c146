import type { DownloadItem, Session } from 'electron';

/** Electron has no download bar, so a file that a full or unplugged disk refused would seem to have been saved. */
export function reportFailedSaves(session: Session, report: (path: string) => void): void {
  session.on('will-download', (_event, item: DownloadItem) => {
    let reported = false;
    const check = (_event: unknown, state: string): void => {
      if (state !== 'interrupted' || reported) return;
      reported = true;
      report(item.getSavePath() || item.getFilename());
    };
    // One that could be resumed is only updated, and never done.
    item.on('updated', check);
    item.once('done', check);
  });
}
