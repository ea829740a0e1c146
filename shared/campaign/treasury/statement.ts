import { sum } from '../../base/arrays';
import { fold } from '../../base/words';
import type { Campaign } from '../campaign-schema';
import { accountsOf, type Accounts } from './ledger';
import type { Book, EntryKind } from '../constants';
import type { LedgerEntry } from './ledger-schema';
import type { Viewer } from '../map/sight';

/** As much of a turn's log as its accounts need. */
export interface LedgerTurn {
  turn: number;
  steps: readonly { label: string; entries: readonly LedgerEntry[] }[];
}

export interface StatementFilter {
  book: Book;
  /** A player, for his treasury or all his armies; or one army. */
  account?: string;
  kind?: EntryKind;
  firstTurn?: number;
  lastTurn?: number;
  words?: string;
}

export interface StatementRow {
  entry: LedgerEntry;
  /** The step that caused it, by its place in the entry's turn. */
  step: number;
  cause: string;
  /** With one account: what the entry did to it, and what that left. Entries that are filtered out still count. */
  change?: number;
  balance?: number;
}

interface Source extends Pick<StatementRow, 'step' | 'cause'> {
  entries: readonly LedgerEntry[];
}

/** A row is made only when it is asked for: an object for each of 100,000 entries would stall the window. */
export interface Statement {
  length: number;
  /** Oldest first. */
  rowAt: (index: number) => StatementRow;
}

export const allRows = ({ length, rowAt }: Statement): StatementRow[] =>
  Array.from({ length }, (_, index) => rowAt(index));

/** Whether an entry's reason and parties hold every word. Most come round each turn, so each is searched once. */
function searchFor(text: string, accounts: Accounts): (entry: LedgerEntry) => boolean {
  const tests = fold(text)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const parties = new Set([...accounts].flatMap(([id, { name }]) => (fold(name).includes(word) ? [id] : [])));
      const reasons = new Map<string, boolean>();
      return ({ reason, from, to }: LedgerEntry): boolean => {
        let found = reasons.get(reason);
        if (found === undefined) reasons.set(reason, (found = fold(reason).includes(word)));
        return found || (parties.size > 0 && (parties.has(from) || parties.has(to)));
      };
    });
  return tests.length > 0 ? (entry) => tests.every((test) => test(entry)) : () => true;
}

/**
 * Balances are worked back from the campaign's, so `logs` need only be its latest turns.
 * A player is shown only his own accounts.
 */
export function statement(
  campaign: Campaign,
  logs: readonly LedgerTurn[],
  viewer: Viewer,
  filter: StatementFilter,
): Statement {
  const { book, kind, firstTurn = 0, lastTurn = Infinity } = filter;
  const accounts = accountsOf(campaign);
  const asked = filter.account !== undefined && (viewer === null || accounts.get(filter.account)?.holder === viewer);
  const account = asked ? filter.account : (viewer ?? undefined);
  const own = new Set(
    [...accounts].flatMap(([id, { holder }]) => (account && (id === account || holder === account) ? [id] : [])),
  );
  const matches = searchFor(filter.words ?? '', accounts);
  const changeOf = ({ from, to, amount }: LedgerEntry): number =>
    (Number(own.has(to)) - Number(own.has(from))) * amount;
  // Newest first, in typed arrays: garbage would set off a collection, which copies every turn that has just been read.
  const sources: Source[] = [];
  const most = sum(logs, ({ steps }) => sum(steps, ({ entries }) => entries.length));
  const [sourceOf, placeOf, balanceOf] = [new Uint32Array(most), new Uint32Array(most), new Float64Array(most)];
  let length = 0;
  let held = sum(own, (id) => campaign.balances[book][id] ?? 0);
  for (const { turn, steps } of logs.toReversed()) {
    if (turn < firstTurn) break;
    for (const [step, { entries, label: cause }] of [...steps.entries()].reverse()) {
      const source = sources.push({ step, cause, entries }) - 1;
      for (let place = entries.length - 1; place >= 0; place--) {
        const entry = entries[place] as LedgerEntry;
        if (entry.book !== book || (account && !own.has(entry.from) && !own.has(entry.to))) continue;
        const balance = held;
        if (account) held -= changeOf(entry);
        if (turn > lastTurn || (kind && entry.kind !== kind) || !matches(entry)) continue;
        sourceOf[length] = source;
        placeOf[length] = place;
        balanceOf[length++] = balance;
      }
    }
  }
  const rowAt = (index: number): StatementRow => {
    const at = length - 1 - index;
    const { step, cause, entries } = sources[sourceOf[at] as number] as Source;
    const entry = entries[placeOf[at] as number] as LedgerEntry;
    return account ? { entry, step, cause, change: changeOf(entry), balance: balanceOf[at] } : { entry, step, cause };
  };
  return { length, rowAt };
}
