import { fold } from '../words';
import type { Campaign } from './campaign';
import type { TurnLog } from './chronicle';
import { accountsOf, shownAmount, type Book, type Entry, type EntryKind } from './ledger';
import type { Viewer } from './sight';

export interface Filter {
  book: Book;
  /** A player, for his treasury or all his armies; or one army. */
  account?: string;
  kind?: EntryKind;
  firstTurn?: number;
  lastTurn?: number;
  words?: string;
}

export interface StatementRow {
  entry: Entry;
  /** The step that caused it, by its place in the entry's turn. */
  step: number;
  cause: string;
  /** With one account: what the entry did to it, and what that left. Entries that are filtered out still count. */
  change?: number;
  balance?: number;
}

/** Oldest first. A player is shown only his own accounts. */
export function statement(
  campaign: Campaign,
  logs: readonly TurnLog[],
  viewer: Viewer,
  filter: Filter,
): StatementRow[] {
  const { book, kind, firstTurn = 0, lastTurn = Infinity } = filter;
  const accounts = accountsOf(campaign);
  const asked = filter.account !== undefined && (viewer === null || accounts.get(filter.account)?.holder === viewer);
  const account = asked ? filter.account : (viewer ?? undefined);
  const own = new Set(
    [...accounts].flatMap(([id, { holder }]) => (account && (id === account || holder === account) ? [id] : [])),
  );
  const words = fold(filter.words ?? '')
    .split(/\s+/)
    .filter(Boolean);
  // Most reasons come round every turn, so each is searched once.
  const searched = new Map<string, boolean>();
  const matches = ({ reason, from, to }: Entry): boolean => {
    const key = from + to + reason;
    let found = searched.get(key);
    if (found === undefined) {
      const text = fold(`${reason} ${accounts.get(from)?.name} ${accounts.get(to)?.name}`);
      searched.set(key, (found = words.every((word) => text.includes(word))));
    }
    return found;
  };
  const rows: StatementRow[] = [];
  let balance = 0;
  for (const { turn, steps } of logs) {
    steps.forEach(({ entries, label: cause }, step) => {
      for (const entry of entries) {
        if (entry.book !== book || (account && !own.has(entry.from) && !own.has(entry.to))) continue;
        const change = (Number(own.has(entry.to)) - Number(own.has(entry.from))) * entry.amount;
        balance += change;
        if (
          turn < firstTurn ||
          turn > lastTurn ||
          (kind && entry.kind !== kind) ||
          (words.length > 0 && !matches(entry))
        )
          continue;
        rows.push(account ? { entry, step, cause, change, balance } : { entry, step, cause });
      }
    });
  }
  return rows;
}

export interface Reading {
  turn: number;
  player: string;
  value: number;
}

/** Each realm's treasury or strength at the close of each turn, from the turn of its first entry. */
export function readings(campaign: Campaign, logs: readonly TurnLog[], book: Book): Reading[] {
  const accounts = accountsOf(campaign);
  const totals = new Map<string, number>();
  const add = (account: string, amount: number): void => {
    const holder = accounts.get(account)?.holder;
    if (holder) totals.set(holder, (totals.get(holder) ?? 0) + amount);
  };
  return logs.flatMap(({ turn, steps }) => {
    for (const { entries } of steps) {
      for (const entry of entries) {
        if (entry.book !== book) continue;
        add(entry.from, -entry.amount);
        add(entry.to, entry.amount);
      }
    }
    return [...totals].map(([player, total]) => ({ turn, player, value: shownAmount(campaign.game, book, total) }));
  });
}
