import recogniserUrl from 'tesseract.js/dist/worker.min.js?url';
import type { BookTools, Recogniser } from '@shared/import/book/tools';
import { openPdf, readerFolder } from './open-pdf';

async function startRecogniser(): Promise<Recogniser> {
  const { createWorker, OEM } = await import('tesseract.js');
  return createWorker('eng', OEM.LSTM_ONLY, {
    workerPath: recogniserUrl,
    workerBlobURL: false,
    corePath: readerFolder('tesseract'),
    langPath: readerFolder('tesseract'),
    cacheMethod: 'none',
    // Without a handler it throws its faults a second time, outside the promise that reports them.
    errorHandler: () => undefined,
  });
}

/** For use in a worker. */
export const bookTools: BookTools = {
  openPdf,
  startRecogniser,
  createCanvas: (width, height) => new OffscreenCanvas(width, height),
  decodePicture: (bytes) => createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])),
  cores: navigator.hardwareConcurrency,
};
