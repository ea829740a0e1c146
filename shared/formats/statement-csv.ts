import Papa from 'papaparse';
import type { Campaign } from '../campaign/campaign';
import { accountsOf, KIND_NAMES, shownAmount, strengthUnit } from '../campaign/ledger';
import type { StatementRow } from '../campaign/statement';

/** The byte order mark tells Excel that it is UTF-8. Text that a spreadsheet would take for a formula is escaped. */
export function statementCsv(campaign: Campaign, rows: readonly StatementRow[]): string {
  const { game } = campaign;
  const accounts = accountsOf(campaign);
  const data = rows.map(
    ({ entry: { number, turn, book, kind, from, to, amount, reason, reverses }, cause, change, balance }) => [
      number,
      turn,
      KIND_NAMES[kind],
      accounts.get(from)?.name,
      accounts.get(to)?.name,
      shownAmount(game, book, amount),
      book === 'crowns' ? 'crowns' : strengthUnit(game),
      ...[change, balance].map((figure) => figure && shownAmount(game, book, figure)),
      reason,
      cause,
      reverses,
    ],
  );
  const fields = [
    'Entry',
    'Turn',
    'Kind',
    'From',
    'To',
    'Amount',
    'Unit',
    'Change',
    'Balance',
    'Reason',
    'Cause',
    'Reverses',
  ];
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
}
