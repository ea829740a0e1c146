import { useVirtualizer } from '@tanstack/react-virtual';
import { Undo } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { LIMITS, KIND_NAMES } from '@shared/campaign/constants';
import {
  makeAmount,
  makeFigure,
  makeSigned,
  shownAmount,
  type Accounts,
  unitOf,
} from '@shared/campaign/treasury/ledger';
import type { LedgerEntry } from '@shared/campaign/treasury/ledger-schema';
import { cannotReverse } from '@shared/campaign/treasury/payments';
import type { Statement } from '@shared/campaign/treasury/statement';
import { NumberField } from '../../ui/NumberField';
import { useTopAt } from '../../ui/scrolling';
import { useOpenCampaign } from '../context';
import { ActButton, EventDialog, type Closable } from '../parts/EventDialog';
import { ReasonField } from '../parts/fields';

const ROW_HEIGHT = 30;
const OVERSCAN = 3;

function ReverseDialog({ entry, onClose }: Closable & { entry: LedgerEntry }): ReactElement {
  const [reason, setReason] = useState('');
  const [instead, setInstead] = useState<number>();
  const unit = unitOf(useOpenCampaign().campaign);
  const each = 1 / shownAmount(unit, entry.book, 1);
  return (
    <EventDialog
      title="Reverse an entry"
      action="Reverse it"
      event={{ type: 'reverse', entry, reason, instead: instead && Math.round(instead * each) }}
      onClose={onClose}
    >
      <p>
        Turn {entry.turn}: {entry.reason}, {makeAmount(unit, entry)}. It stays in the ledger, and a new entry cancels
        it.
      </p>
      {entry.kind === 'recruiting' && (
        <p className="warn">
          Recruiting makes two entries: one for the crowns and one for the troops. Reverse the other too.
        </p>
      )}
      <ReasonField value={reason} onChange={setReason} focus />
      <NumberField
        label="The right amount, if only the amount was wrong"
        value={instead}
        range={[0, LIMITS.crowns]}
        onChange={setInstead}
        onClear={() => setInstead(undefined)}
      />
    </EventDialog>
  );
}

interface RowProps {
  rows: Statement;
  /** From the newest. */
  index: number;
  accounts: Accounts;
  onReverse: (entry: LedgerEntry) => void;
}

const Row = memo(function Row({ rows, index, accounts, onReverse }: RowProps): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const row = rows.rowAt(rows.length - 1 - index);
  const { entry, step, cause, change, balance } = row;
  const { number, turn, book, kind, from, to, amount, reason } = entry;
  const figure = (value: number): number => shownAmount(unitOf(campaign), book, value);
  const reversed = campaign.reversed.includes(number);
  return (
    <div role="row" aria-rowindex={index + 2} className="campaign-entry" style={{ top: (index + 1) * ROW_HEIGHT }}>
      {[viewer ? '' : number, turn, KIND_NAMES[kind], accounts.get(from)?.title, accounts.get(to)?.title].map(
        (text, column) => (
          <span key={column} role="cell" className={column < 2 ? 'clip muted' : 'clip'}>
            {text}
          </span>
        ),
      )}
      <span role="cell" className="clip">
        {reversed && <span className="chip">reversed</span>}{' '}
        <a
          href={`#${path('history', `${turn}.${step}`)}`}
          className="campaign-link"
          title={`${reason}. Caused by: ${cause}`}
        >
          {reason}
        </a>
      </span>
      <span role="cell">{change ? makeSigned(figure(change)) : makeFigure(figure(amount))}</span>
      <span role="cell">{balance !== undefined && makeFigure(figure(balance))}</span>
      <span role="cell">
        <ActButton
          kind="quiet"
          small
          icon={Undo}
          label={`Reverse “${reason}”`}
          disabledBecause={cannotReverse(campaign, entry)}
          onClick={() => onReverse(entry)}
        />
      </span>
    </div>
  );
});

/** Newest first. Only the rows in view are drawn. */
export function Rows({ rows, accounts, topAt }: { rows: Statement; accounts: Accounts; topAt: unknown }): ReactElement {
  const scroller = useTopAt(topAt);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: OVERSCAN,
  });
  const [reversing, reverse] = useState<LedgerEntry>();
  const items = virtual.getVirtualItems();
  // Rows are filled in again rather than made anew, which is what keeps dragging the scroll bar smooth.
  const pool = Math.max(items.length, Math.ceil((virtual.scrollRect?.height ?? 0) / ROW_HEIGHT) + 2 * OVERSCAN + 1);
  const heads = ['No.', 'Turn', 'Kind', 'From', 'To', 'Reason', 'Amount', 'Balance'];
  const { viewer } = useOpenCampaign();
  const blank = [Boolean(viewer) && 'No.', rows.rowAt(0).balance === undefined && 'Balance'];
  return (
    <>
      <div
        ref={scroller}
        className="panel campaign-ledger"
        role="table"
        aria-label="Entries"
        aria-rowcount={rows.length + 1}
      >
        <div role="rowgroup" style={{ height: (rows.length + 1) * ROW_HEIGHT }}>
          <div role="row" className="campaign-entry campaign-entry-head">
            {heads.map((head) => (
              <span key={head} role="columnheader">
                {blank.includes(head) ? <span className="hidden-label">{head}</span> : head}
              </span>
            ))}
            <span role="columnheader">
              <span className="hidden-label">Reverse</span>
            </span>
          </div>
          {items.map(({ index }) => (
            <Row key={index % pool} rows={rows} index={index} accounts={accounts} onReverse={reverse} />
          ))}
        </div>
      </div>
      {reversing && <ReverseDialog entry={reversing} onClose={() => reverse(undefined)} />}
    </>
  );
}
