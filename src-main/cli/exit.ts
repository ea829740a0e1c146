export const EXIT = {
  ok: 0,
  /** A rule is broken, or a line was not understood. */
  findings: 1,
  /** Bad usage, or an unreadable file. */
  usage: 2,
} as const;

/** Ends the command with status 2 and this message as one line on standard error. */
export class UsageError extends Error {}
