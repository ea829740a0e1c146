// The legacy build, because the other needs JavaScript that only the very latest browsers have.
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import pdfWorkerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { once } from '@shared/base/arrays';

/** The build copies these folders. See `vite.reader-assets.ts`. */
export const readerFolder = (name: string): string => new URL(`/readers/${name}/`, location.href).href;

interface Surface {
  canvas: OffscreenCanvas;
}

// pdf.js's own factories make elements, and a worker has no document.
class CanvasFactory {
  create(width: number, height: number): Surface & { context: unknown } {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) };
  }

  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(surface: Surface): void {
    this.reset(surface, 0, 0);
  }
}

class FilterFactory {
  addFilter = (): string => 'none';
  addHCMFilter = this.addFilter;
  addAlphaFilter = this.addFilter;
  addLuminosityFilter = this.addFilter;
  destroy = (): void => undefined;
}

export const loadPdfReader = once(async () => {
  const port = new Worker(pdfWorkerUrl, { type: 'module' });
  const { getDocument, PDFWorker } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  return { getDocument, worker: PDFWorker.create({ port }) };
});

/** For use in a worker. With `ownFonts` the browser sets the text, which is sharper than drawing each letter's outline. */
export async function openPdf(data: Uint8Array, { ownFonts = false } = {}): Promise<PDFDocumentProxy> {
  const { getDocument, worker } = await loadPdfReader();
  return getDocument({
    data,
    worker,
    CanvasFactory,
    FilterFactory,
    disableFontFace: !ownFonts,
    // A worker has its own `fonts`, which is all that is asked of the document.
    ownerDocument: self as unknown as HTMLDocument,
    isEvalSupported: false,
    useWorkerFetch: true,
    wasmUrl: readerFolder('pdf'),
    standardFontDataUrl: readerFolder('pdf'),
  }).promise;
}
