import { type ReactElement, useEffect, useRef, useState } from 'react';
import { messageOf } from '@shared/base/result';
import { drawPages } from '../workers/draw-pages';
import type { DrawnPage } from '../workers/preview.worker';

/** Long enough that dragging the window's edge does not redraw at every step. */
const RESIZE_PAUSE_MS = 120;

function showPage(holder: HTMLElement, { picture, number, pages }: DrawnPage): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
  canvas.className = 'pdf-page';
  canvas.style.cssText = 'display: block; width: 100%; height: auto';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', `Preview of page ${number} of ${pages}`);
  const old = holder.children[number - 1];
  if (old) old.replaceWith(canvas);
  else holder.append(canvas);
  while (holder.children.length > pages) holder.lastElementChild?.remove();
}

/** Previews a PDF at its container's width. Each old page stays until its new one is drawn, so a change never flickers. */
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
    const element = holder.current;
    if (!element || pixelWidth === 0) return;
    const controller = new AbortController();
    const finish = (error?: string): void => {
      if (controller.signal.aborted) return;
      if (error !== undefined) element.replaceChildren();
      setDrawn({ bytes, error });
    };
    drawPages(bytes, pixelWidth, controller.signal, (page) => showPage(element, page)).then(
      () => finish(),
      (error: unknown) => finish(messageOf(error)),
    );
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
