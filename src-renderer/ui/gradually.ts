import { useEffect, useState } from 'react';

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

/** False until the component's first frame has gone to the screen. */
export function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => setPainted(true))));
    return () => cancelAnimationFrame(frame);
  }, []);
  return painted;
}
