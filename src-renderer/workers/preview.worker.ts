import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { messageOf } from '@shared/base/result';
import { loadPdfReader, openPdf } from './open-pdf';

/** It comes with a port for the replies. Any message on that port stops the drawing. */
export type PreviewRequest = { bytes: Uint8Array; pixelWidth: number };
export type DrawnPage = { picture: ImageBitmap; number: number; pages: number };
export type PreviewReply = DrawnPage | { error: string } | 'done';

/** Safari leaves a larger canvas blank. */
const MAX_CANVAS_PIXELS = 2 ** 24;

async function drawPage(page: PDFPageProxy, pixelWidth: number): Promise<ImageBitmap> {
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = Math.min(pixelWidth / width, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
  const viewport = page.getViewport({ scale });
  const canvas = new OffscreenCanvas(Math.round(viewport.width), Math.floor(viewport.height));
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
  return canvas.transferToImageBitmap();
}

async function draw({ bytes, pixelWidth }: PreviewRequest, port: MessagePort): Promise<void> {
  let stopped = false;
  port.onmessage = () => (stopped = true);
  const pdf = await openPdf(bytes, { ownFonts: true });
  try {
    for (let number = 1; number <= pdf.numPages && !stopped; number++) {
      const picture = await drawPage(await pdf.getPage(number), pixelWidth);
      port.postMessage({ picture, number, pages: pdf.numPages } satisfies PreviewReply, [picture]);
    }
  } finally {
    await pdf.destroy();
  }
}

addEventListener('message', ({ data, ports }: MessageEvent<PreviewRequest>) => {
  const port = ports[0] as MessagePort;
  const reply = (message: PreviewReply): void => port.postMessage(message);
  draw(data, port).then(
    () => reply('done'),
    (error: unknown) => reply({ error: messageOf(error) }),
  );
});

// A failure is met again, and reported, with the first request.
loadPdfReader().catch(() => undefined);
