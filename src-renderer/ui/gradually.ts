import { useEffect, useLayoutEffect, useState } from 'react';

/** The start of a long list, and more of it after each frame, so that no one render holds up the window. */
export function useGradually<T>(items: readonly T[], step: number): T[] {
  const [count, setCount] = useState(step);
  useEffect(() => {
    if (count >= items.length) return;
    const frame = requestAnimationFrame(() => setCount(count + step));
    return () => cancelAnimationFrame(frame);
  }, [count, items.length, step]);
  return items.slice(0, count);
}

/** Long enough for a screen to have drawn what it left out of its first frame. */
export const SETTLED_MS = 100;

/** False until the component's first frame has gone to the screen, and for `pauseMs` more. */
export function usePainted(pauseMs = 0): boolean {
  const [painted, setPainted] = useState(false);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setPainted(true), pauseMs));
    return () => cancelAnimationFrame(frame);
  }, [pauseMs]);
  return painted;
}
