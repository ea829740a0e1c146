import type { UnreadLine } from '@shared/lists/model/list';

/** What a command found, for scripts and for people. */
export interface Report<T> {
  json: T;
  lines: string[];
  /** No rule is broken, and every line was understood. */
  sound: boolean;
}

export const printJson = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);

/** Names come from other people's files, so control characters are kept from the terminal. */
export const printLines = (lines: readonly string[]): void =>
  void process.stdout.write(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ').trimEnd()}\n`).join(''));

/** Rows as indented columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`);
}

export const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];

export const unreadLines = (unread: readonly UnreadLine[]): string[] =>
  section(
    'Not understood',
    unread.map(({ line, text, reason }) => `line ${line}, “${text}”: ${reason}`),
  );
