import type { DrawnPage, PreviewReply, PreviewRequest } from './preview.worker';

let worker: Worker | undefined;

/** One that has failed is forgotten, so that the next preview tries afresh. */
function forget(): void {
  worker?.terminate();
  worker = undefined;
}

/** Starting it takes longer than drawing a page, so it is kept, and may be started ahead of need. */
export function startPreviewer(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', forget);
  return worker;
}

/** Hands over each page as it is drawn, `pixelWidth` device pixels wide. It stops once `signal` aborts. */
export function drawPages(
  bytes: Uint8Array,
  pixelWidth: number,
  signal: AbortSignal,
  onPage: (page: DrawnPage) => void,
): Promise<void> {
  const { port1: port, port2 } = new MessageChannel();
  const previewer = startPreviewer();
  return new Promise<void>((resolve, reject) => {
    // A failure to load carries no message.
    previewer.onerror = ({ message }) => reject(new Error(message || 'a part of the app could not be loaded'));
    signal.addEventListener('abort', () => port.postMessage('stop'));
    port.onmessage = ({ data }: MessageEvent<PreviewReply>) => {
      if (data === 'done') resolve();
      else if ('error' in data) {
        forget();
        reject(new Error(data.error));
      } else if (!signal.aborted) onPage(data);
    };
    previewer.postMessage({ bytes, pixelWidth } satisfies PreviewRequest, [port2]);
  }).finally(() => port.close());
}
