import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { drawPages } from './draw-pages';
import type { PdfReply, PdfRequest } from './pdf.worker';

const waiting = new Map<number, { resolve(bytes: Uint8Array): void; reject(error: Error): void }>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  const started = new Worker(new URL('./pdf.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<PdfReply>) => {
    const caller = waiting.get(data.id);
    waiting.delete(data.id);
    if ('bytes' in data) caller?.resolve(data.bytes);
    else caller?.reject(new Error(data.error));
  });
  started.addEventListener('error', (event) => {
    // Forgetting the worker lets the next call try afresh. A failure to load carries no message.
    started.terminate();
    worker = undefined;
    for (const caller of waiting.values())
      caller.reject(new Error(event.message || 'The PDF maker could not be loaded.'));
    waiting.clear();
  });
  return started;
}

/** The definition must be plain data; shared/print/layouts.ts holds what has to be a function. */
export function renderPdf(definition: TDocumentDefinitions): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    worker ??= startWorker();
    worker.postMessage({ id, definition } satisfies PdfRequest);
    waiting.set(id, { resolve, reject });
  });
}

/** Has text in each font. */
const TRIAL: TDocumentDefinitions = {
  content: [
    { text: 'Aa', font: 'Serif' },
    { table: { body: [['Aa', { text: 'Aa', bold: true }, { text: 'Aa', italics: true }]] } },
  ],
};

/** Loads the PDF maker, its fonts and the previewer ahead of need: one after another, to leave the window a processor. */
export async function warmPdfWorker(): Promise<void> {
  if (worker) return;
  await drawPages(await renderPdf(TRIAL), 64, new AbortController().signal, () => undefined);
}
