import { sum } from '../../base/arrays';
import { capitalise, fold, listWords, plural } from '../../base/words';
import type { Campaign } from '../campaign-schema';
import { KIND_NAMES } from '../constants';
import type { TurnLog } from '../history-schema';
import { accountsOf, makeFigure, makeSigned, shownAmount, strengthUnit, unitOf } from '../treasury/ledger';
import type { LedgerEntry } from '../treasury/ledger-schema';
import { allRows, statement, type StatementRow } from '../treasury/statement';
import type { ReportTable } from './reports';

// Reasons that differ only in the middle: "Income from York", or "The battle of Pola: 4Sp no. 8 of the Host caught".
const INCOME = /^(Income from )(.+)$/;
const LOSS = /^(.+?: )(.+?)( of .+)$/;
const MOST_PLACES_NAMED = 12;

function partsOf({ entry: { kind, book, reason } }: StatementRow): [start: string, middle: string, end: string] {
  const [, start = reason, middle = '', end = ''] =
    (kind === 'income' ? INCOME : book === 'points' ? LOSS : undefined)?.exec(reason) ?? [];
  return [start, middle, end];
}

/** One line for each run of entries that are alike. */
function gathered(rows: readonly StatementRow[]): StatementRow[] {
  const runs: { key: string; rows: StatementRow[] }[] = [];
  for (const row of rows) {
    const [start, middle, end] = partsOf(row);
    const { turn, kind, from, to } = row.entry;
    const key = JSON.stringify([turn, kind, from, to, start, end]);
    const last = runs.at(-1);
    if (middle && row.change && last?.key === key) last.rows.push(row);
    else runs.push({ key, rows: [row] });
  }
  return runs.map(({ rows: run }) => {
    const last = run.at(-1) as StatementRow;
    const [start, , end] = partsOf(last);
    const middles =
      last.entry.kind === 'income' && run.length > MOST_PLACES_NAMED
        ? plural(run.length, 'place')
        : listWords(run.map((row) => partsOf(row)[1]));
    return {
      ...last,
      entry: { ...last.entry, reason: start + middles + end },
      change: sum(run, ({ change = 0 }) => change),
    };
  });
}

/** Entries are not numbered here: the gaps would tell how busy the other realms had been. */
export function statementTable(
  campaign: Campaign,
  player: string,
  logs: readonly TurnLog[],
  book: LedgerEntry['book'],
): ReportTable {
  const accounts = accountsOf(campaign);
  const own = (account: string): boolean => accounts.get(account)?.holder === player;
  const shown = (amount: number): number => shownAmount(unitOf(campaign), book, amount);
  // A reason that was typed may not say who the other realm was.
  const withParty = (reason: string, way: 'to' | 'from', id: string): string => {
    const { name = '', holder } = accounts.get(id) ?? {};
    return (holder || id === 'bankers') && !fold(reason).includes(fold(name)) ? `${reason} (${way} ${name})` : reason;
  };
  const lines = gathered(allRows(statement(campaign, logs, player, { book })));
  return {
    head: ['Turn', 'Kind', 'Reason', capitalise(book === 'crowns' ? book : strengthUnit(unitOf(campaign))), 'Balance'],
    figures: [0, 3, 4],
    rows: lines.map(({ entry: { turn, kind, from, to, amount, reason }, change, balance = 0 }) => [
      String(turn),
      KIND_NAMES[kind],
      withParty(reason, own(from) ? 'to' : 'from', own(from) ? to : from),
      change ? makeSigned(shown(change)) : makeFigure(shown(amount)),
      makeFigure(shown(balance)),
    ]),
  };
}
