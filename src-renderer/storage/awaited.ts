import { useEffect, useReducer } from 'react';

const outcomes = new WeakMap<Promise<unknown>, { value: unknown } | { error: unknown }>();

/** Once this has resolved, `useAwaited` gives the promise's outcome at its first render. It never rejects. */
export const awaitAhead = (promise: Promise<unknown>): Promise<unknown> =>
  promise.then(
    (value) => outcomes.set(promise, { value }),
    (error: unknown) => outcomes.set(promise, { error }),
  );

/**
 * A promise's value, or undefined while it is awaited. A rejection is thrown to the error boundary.
 * Suspense is not used for this: once it has shown a fallback, React holds the content back for 300 ms.
 */
export function useAwaited<T>(promise: Promise<T>): { value: T } | undefined {
  const [, refresh] = useReducer((renders: number) => renders + 1, 0);
  const outcome = outcomes.get(promise);
  useEffect(() => {
    if (!outcome) void awaitAhead(promise).then(refresh);
  }, [promise, outcome]);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome as { value: T } | undefined;
}
