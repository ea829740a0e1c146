import { useEffect, useReducer } from 'react';

const outcomes = new WeakMap<Promise<unknown>, { value: unknown } | { error: unknown }>();

/**
 * A promise's value, or undefined while it is awaited. A rejection is thrown to the error boundary.
 * Suspense is not used for this: once it has shown a fallback, React holds the content back for 300 ms.
 */
export function useAwaited<T>(promise: Promise<T>): { value: T } | undefined {
  const [, refresh] = useReducer((renders: number) => renders + 1, 0);
  const outcome = outcomes.get(promise);
  useEffect(() => {
    if (outcome) return;
    void promise
      .then(
        (value) => outcomes.set(promise, { value }),
        (error: unknown) => outcomes.set(promise, { error }),
      )
      .then(refresh);
  }, [promise, outcome]);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome as { value: T } | undefined;
}
