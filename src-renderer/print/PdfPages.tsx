import { type ReactElement, useEffect, useRef, useState } from 'react';
import { messageOf } from '@shared/base/result';

/** Long enough that dragging the window's edge does not redraw at every step. */
const RESIZE_PAUSE_MS = 120;

function dressPage(canvas: HTMLCanvasElement, index: number, all: HTMLCanvasElement[]): HTMLCanvasElement {
  canvas.className = 'pdf-page';
  canvas.style.cssText = 'display: block; width: 100%; height: auto';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', `Preview of page ${index + 1} of ${all.length}`);
  return canvas;
}

/** Previews a PDF at its container's width. The old pages stay until the new are drawn, so a change never flickers. */
export function PdfPages({ bytes }: { bytes: Uint8Array }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [pixelWidth, setPixelWidth] = useState(0);
  const [drawn, setDrawn] = useState<{ bytes: Uint8Array; error?: string }>();

  useEffect(() => {
    const element = holder.current;
    if (!element) return;
    const measure = (): void => setPixelWidth(Math.round(element.clientWidth * devicePixelRatio));
    let timer: number | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(measure, RESIZE_PAUSE_MS);
    });
    measure();
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, []);

  useEffect(() => {
    if (pixelWidth === 0) return;
    const controller = new AbortController();
    const show = (canvases: HTMLCanvasElement[], error?: string): void => {
      if (controller.signal.aborted) return;
      holder.current?.replaceChildren(...canvases.map(dressPage));
      setDrawn({ bytes, error });
    };
    import('./draw-pages')
      .then(({ drawPages }) => drawPages(bytes, pixelWidth, controller.signal))
      .then(show, (error) => show([], messageOf(error)));
    return () => controller.abort();
  }, [bytes, pixelWidth]);

  return (
    <>
      {drawn?.error !== undefined && (
        <p role="alert" className="pdf-error">
          The preview could not be drawn: {drawn.error}
        </p>
      )}
      <div ref={holder} className="pdf-pages" style={{ width: '100%' }} aria-busy={drawn?.bytes !== bytes} />
    </>
  );
}
