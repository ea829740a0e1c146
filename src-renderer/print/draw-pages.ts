// The legacy build, because the other needs JavaScript that only the very latest browsers have.
import { getDocument, GlobalWorkerOptions, type PDFPageProxy, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

/** Safari leaves a larger canvas blank. */
const MAX_CANVAS_PIXELS = 2 ** 24;

GlobalWorkerOptions.workerSrc = workerUrl;
// Shared, since starting one takes longer than drawing a page.
const worker = new PDFWorker();

async function drawPage(page: PDFPageProxy, pixelWidth: number): Promise<HTMLCanvasElement> {
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = Math.min(pixelWidth / width, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
  const viewport = page.getViewport({ scale });
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(viewport.width);
  canvas.height = Math.floor(viewport.height);
  await page.render({ canvas, viewport }).promise;
  return canvas;
}

/** Hands over each page as it is drawn, `pixelWidth` device pixels wide. It stops once `signal` aborts. */
export async function drawPages(
  bytes: Uint8Array,
  pixelWidth: number,
  signal: AbortSignal,
  onPage: (canvas: HTMLCanvasElement, number: number, pages: number) => void,
): Promise<void> {
  // A copy, because pdf.js takes over the buffer and the caller still has to save or print it.
  const task = getDocument({ data: bytes.slice(), worker, isEvalSupported: false });
  try {
    const pdf = await task.promise;
    for (let number = 1; number <= pdf.numPages && !signal.aborted; number++) {
      const canvas = await drawPage(await pdf.getPage(number), pixelWidth);
      if (!signal.aborted) onPage(canvas, number, pdf.numPages);
    }
  } finally {
    await task.destroy();
  }
}
