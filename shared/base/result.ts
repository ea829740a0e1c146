/** Bad input is an expected outcome, so readers return its reason instead of throwing. */
export type Result<T> = { ok: true; value: T } | Failure;
export interface Failure {
  ok: false;
  reason: string;
}

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (reason: string): Failure => ({ ok: false, reason });

/** What was thrown, in words. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
