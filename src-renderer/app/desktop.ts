import type { DesktopBridge } from '@shared/bridge';
import { flush, saveState } from '../storage/writes';
import { onShortcut, runCommand } from './commands';
import { openFiles } from './open-files';

/** Ties the window to the desktop shell, or does its jobs where there is none. */
export function connectWindow(): void {
  const { strategikon: bridge } = window as { strategikon?: DesktopBridge };
  if (bridge) {
    bridge.connect({
      onCommand: runCommand,
      onFile: ({ name, bytes }) => void openFiles([new File([bytes.slice()], name)]),
      onClosing: flush,
    });
  } else {
    addEventListener('keydown', onShortcut);
    addEventListener('beforeunload', (event) => saveState.get().state !== 'saved' && event.preventDefault());
  }
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles(event.dataTransfer.files);
  });
}
