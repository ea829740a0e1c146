import type { Campaign } from '../campaign/campaign-schema';
import { accountsOf, shownAmount, strengthUnit, unitOf } from '../campaign/treasury/ledger';
import { KIND_NAMES } from '../campaign/constants';
import { allRows, type Statement } from '../campaign/treasury/statement';
import { makeCsv } from './csv';

const HEADINGS = 'Entry Turn Kind From To Amount Unit Change Balance Reason Cause Reverses'.split(' ');

export function statementCsv(campaign: Campaign, statement: Statement): string {
  const accounts = accountsOf(campaign);
  const lines = allRows(statement).map(
    ({ entry: { number, turn, book, kind, from, to, amount, reason, reverses }, cause, change, balance }) => [
      number,
      turn,
      KIND_NAMES[kind],
      ...[from, to].map((id) => accounts.get(id)?.title ?? ''),
      shownAmount(unitOf(campaign), book, amount),
      book === 'crowns' ? 'crowns' : strengthUnit(unitOf(campaign)),
      ...[change, balance].map((figure) => (figure === undefined ? '' : shownAmount(unitOf(campaign), book, figure))),
      reason,
      cause,
      reverses ?? '',
    ],
  );
  return makeCsv([HEADINGS, ...lines].map((cells) => ({ cells })));
}
