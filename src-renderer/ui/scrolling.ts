import { useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * For a scrolling panel that shows one thing after another, as under tabs: each starts at its top.
 * With `within`, it is the panels that match it inside the element that scroll.
 */
export function useTopAt<T extends HTMLElement = HTMLDivElement>(shown: unknown, within?: string): RefObject<T | null> {
  const box = useRef<T>(null);
  const last = useRef(shown);
  useLayoutEffect(() => {
    if (last.current === shown || !box.current) return;
    last.current = shown;
    for (const panel of within ? box.current.querySelectorAll(within) : [box.current]) panel.scrollTo(0, 0);
  }, [shown, within]);
  return box;
}
