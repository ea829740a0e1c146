import { oncePer } from '../../base/arrays';
import type { Campaign } from '../campaign-schema';
import type { LedgerTurn } from './statement';
import { accountsOf, shownAmount, unitOf } from './ledger';
import type { Book } from '../constants';

/** What a turn did to each account. */
const changesIn = oncePer(({ steps }: LedgerTurn): Record<Book, Map<string, number>> => {
  const changes = { crowns: new Map<string, number>(), points: new Map<string, number>() };
  for (const { entries } of steps) {
    for (const { book, from, to, amount } of entries) {
      const moved = changes[book];
      moved.set(from, (moved.get(from) ?? 0) - amount).set(to, (moved.get(to) ?? 0) + amount);
    }
  }
  return changes;
});

export interface Balance {
  turn: number;
  value: number;
}

/** By player: his treasury or strength at the close of each turn, from the turn of his first entry. */
export function balances(campaign: Campaign, logs: readonly LedgerTurn[], book: Book): Map<string, Balance[]> {
  const accounts = accountsOf(campaign);
  const totals = new Map<string, number>();
  const series = new Map<string, Balance[]>();
  for (const log of logs) {
    for (const [account, change] of changesIn(log)[book]) {
      const holder = accounts.get(account)?.holder;
      if (holder) totals.set(holder, (totals.get(holder) ?? 0) + change);
    }
    for (const [player, total] of totals) {
      const own = series.get(player) ?? [];
      own.push({ turn: log.turn, value: shownAmount(unitOf(campaign), book, total) });
      series.set(player, own);
    }
  }
  return series;
}
