import { sum } from '../collections';
import { fold } from '../words';
import type { Campaign } from './campaign';
import type { TurnLog } from './chronicle';
import { accountsOf, type Accounts, type Book, type Entry, type EntryKind } from './ledger';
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

/** Whether an entry's reason and parties hold every word. Most come round each turn, so each is searched once. */
function searchFor(text: string, accounts: Accounts): (entry: Entry) => boolean {
  const tests = fold(text)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const parties = new Set([...accounts].flatMap(([id, { name }]) => (fold(name).includes(word) ? [id] : [])));
      const reasons = new Map<string, boolean>();
      return ({ reason, from, to }: Entry): boolean => {
        let found = reasons.get(reason);
        if (found === undefined) reasons.set(reason, (found = fold(reason).includes(word)));
        return found || (parties.size > 0 && (parties.has(from) || parties.has(to)));
      };
    });
  return (entry) => tests.every((test) => test(entry));
}

/**
 * Oldest first. Balances are worked back from the campaign's, so `logs` need only be its latest turns.
 * A player is shown only his own accounts.
 */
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
  const matches = searchFor(filter.words ?? '', accounts);
  const rows: StatementRow[] = [];
  let held = sum(own, (id) => campaign.balances[book][id] ?? 0);
  for (const { turn, steps } of logs.toReversed()) {
    if (turn < firstTurn) break;
    for (const [step, { entries, label: cause }] of [...steps.entries()].reverse()) {
      for (const entry of entries.toReversed()) {
        if (entry.book !== book || (account && !own.has(entry.from) && !own.has(entry.to))) continue;
        const change = account ? (Number(own.has(entry.to)) - Number(own.has(entry.from))) * entry.amount : 0;
        const balance = held;
        held -= change;
        if (turn > lastTurn || (kind && entry.kind !== kind) || !matches(entry)) continue;
        rows.push(account ? { entry, step, cause, change, balance } : { entry, step, cause });
      }
    }
  }
  return rows.reverse();
}
