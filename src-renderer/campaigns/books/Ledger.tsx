import { useVirtualizer } from '@tanstack/react-virtual';
import { Download, Undo } from 'lucide-react';
import { memo, useMemo, useRef, useState, type ReactElement } from 'react';
import { byId, LIMITS } from '@shared/campaign/campaign';
import {
  accountsOf,
  KIND_NAMES,
  makeAmount,
  makeFigure,
  makeSigned,
  shownAmount,
  strengthUnit,
  type Entry,
  type EntryKind,
} from '@shared/campaign/ledger';
import { cannotReverse } from '@shared/campaign/payments';
import { knowsRealm } from '@shared/campaign/sight';
import { statement, type Filter, type StatementRow } from '@shared/campaign/statement';
import { fileName } from '@shared/formats/file';
import { ok } from '@shared/result';
import { capitalise } from '@shared/words';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Field, SearchBox, Segmented, Select } from '../../ui/fields';
import { download } from '../../ui/files';
import { ParsedInput, wholeNumber } from '../../ui/ParsedInput';
import { useDesk, useLogs } from '../context';
import { ActButton, EventDialog, type Closable } from '../parts/EventDialog';
import { ReasonField } from '../realms/money-dialogs';

const ROW_HEIGHT = 30;
const OVERSCAN = 3;
type Accounts = ReturnType<typeof accountsOf>;

function ReverseDialog({ entry, onClose }: Closable & { entry: Entry }): ReactElement {
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title="Reverse an entry"
      action="Post the reversal"
      event={{ type: 'reverse', entry, reason }}
      onClose={onClose}
    >
      <p>
        Turn {entry.turn}: {entry.reason}, {makeAmount(useDesk().campaign.game, entry)}. It stays in the books, and a
        new entry cancels it.
      </p>
      <p className="muted">
        {entry.kind === 'recruiting'
          ? 'Recruiting is in both books, and this cancels it in only one: mend the other too.'
          : 'If only the amount was wrong, post the right one afterwards under Realms.'}
      </p>
      <ReasonField value={reason} onChange={setReason} focus />
    </EventDialog>
  );
}

interface RowProps {
  row: StatementRow;
  index: number;
  accounts: Accounts;
  onReverse: (entry: Entry) => void;
}

const Row = memo(function Row({ row, index, accounts, onReverse }: RowProps): ReactElement {
  const { campaign, viewer, path } = useDesk();
  const { entry, step, cause, change, balance } = row;
  const { number, turn, book, kind, from, to, amount, reason } = entry;
  const figure = (value: number): number => shownAmount(campaign.game, book, value);
  const reversed = campaign.reversed.includes(number);
  return (
    <div role="row" aria-rowindex={index + 2} className="campaign-entry" style={{ top: (index + 1) * ROW_HEIGHT }}>
      {[viewer ? '' : number, turn, KIND_NAMES[kind], accounts.get(from)?.name, accounts.get(to)?.name].map(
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
function Rows({ rows, accounts }: { rows: StatementRow[]; accounts: Accounts }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: OVERSCAN,
  });
  const [reversing, reverse] = useState<Entry>();
  const items = virtual.getVirtualItems();
  // Rows are filled in again rather than made anew, which is what keeps dragging the scroll bar smooth.
  const pool = Math.max(items.length, Math.ceil((virtual.scrollRect?.height ?? 0) / ROW_HEIGHT) + 2 * OVERSCAN + 1);
  const heads = ['No.', 'Turn', 'Kind', 'From', 'To', 'Reason', 'Amount', 'Balance'];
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
                {head}
              </span>
            ))}
            <span role="columnheader">
              <span className="hidden-label">Reverse</span>
            </span>
          </div>
          {items.map(({ index }) => {
            const row = rows[rows.length - 1 - index] as StatementRow;
            return <Row key={index % pool} row={row} index={index} accounts={accounts} onReverse={reverse} />;
          })}
        </div>
      </div>
      {reversing && <ReverseDialog entry={reversing} onClose={() => reverse(undefined)} />}
    </>
  );
}

export function Ledger(): ReactElement {
  const { campaign, viewer, subject } = useDesk();
  const logs = useLogs();
  const [filter, setFilter] = useState<Filter>({
    book: byId(campaign.armies, subject) ? 'points' : 'crowns',
    account: subject,
  });
  const change = (changes: Partial<Filter>): void => setFilter({ ...filter, ...changes });
  const accounts = useMemo(() => accountsOf(campaign), [campaign]);
  const rows = useMemo(() => logs && statement(campaign, logs, viewer, filter), [campaign, logs, viewer, filter]);
  const { book, account = '', kind = '', words = '' } = filter;
  const choices = [...accounts].flatMap(([id, { name, holder }]): [string, string][] => {
    if (!holder || !knowsRealm(viewer, holder) || (id !== holder && book === 'crowns')) return [];
    return [[id, id === holder ? name : `${accounts.get(holder)?.name}: ${name}`]];
  });
  const save = async (): Promise<void> => {
    const { statementCsv } = await import('@shared/formats/statement-csv');
    download(
      fileName(`${campaign.name}, ${accounts.get(account)?.name ?? 'all'} ${book}`, 'csv'),
      statementCsv(campaign, rows ?? []),
      'text/csv',
    );
  };
  const turnField = (label: string, key: 'firstTurn' | 'lastTurn'): ReactElement => (
    <Field label={label}>
      <ParsedInput<number | undefined>
        inputMode="numeric"
        value={filter[key]?.toString() ?? ''}
        parse={(text) => (text.trim() ? wholeNumber(1, LIMITS.turn)(text) : ok(undefined))}
        onChange={(turn) => change({ [key]: turn })}
      />
    </Field>
  );
  return (
    <>
      <div className="campaign-filters">
        <Segmented
          label="Book"
          value={book}
          options={[
            ['crowns', 'Crowns'],
            ['points', capitalise(strengthUnit(campaign.game))],
          ]}
          onChange={(to) => change({ book: to, account: accounts.get(account)?.holder })}
        />
        <Select
          label="Account"
          value={account}
          options={[['', viewer ? 'All of yours' : 'All'], ...choices.sort((a, b) => a[1].localeCompare(b[1]))]}
          onChange={(id) => change({ account: id || undefined })}
        />
        <Select
          label="Kind"
          value={kind}
          options={[['', 'All'], ...Object.entries(KIND_NAMES)]}
          onChange={(one) => change({ kind: (one || undefined) as EntryKind | undefined })}
        />
        {turnField('From turn', 'firstTurn')}
        {turnField('To turn', 'lastTurn')}
        <SearchBox label="Search entries" value={words} onChange={(text) => change({ words: text })} />
        <Button
          icon={Download}
          disabledBecause={!rows?.length && 'There are no entries to save'}
          onClick={() => void save()}
        >
          CSV
        </Button>
      </div>
      {!rows && <p className="muted">Reading the books…</p>}
      {rows?.length === 0 && (
        <EmptyState title="No entries">
          {campaign.lastEntry === 0
            ? 'Add players and end a turn, and every crown will be written here.'
            : 'Nothing matches. Widen the filters.'}
        </EmptyState>
      )}
      {rows && rows.length > 0 && (
        <>
          <Rows rows={rows} accounts={accounts} />
          <p className="muted" role="status">
            {makeFigure(rows.length)} {rows.length === 1 ? 'entry' : 'entries'}. A reason leads to the step that caused
            it, and the arrow at the end of a row reverses it.
            {!account && !viewer && ' Choose an account to see its balance.'}
          </p>
        </>
      )}
    </>
  );
}
