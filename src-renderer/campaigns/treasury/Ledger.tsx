import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { byId } from '@shared/campaign/campaign';
import { LIMITS, KIND_NAMES } from '@shared/campaign/constants';
import { accountsOf, makeFigure, strengthUnit, unitOf } from '@shared/campaign/treasury/ledger';
import { knowsRealm } from '@shared/campaign/map/sight';
import { statement, type StatementFilter } from '@shared/campaign/treasury/statement';
import { fileName } from '@shared/base/files';
import { ok } from '@shared/base/result';
import { capitalise, compareNames } from '@shared/base/words';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Field, SearchBox, Segmented, Select } from '../../ui/fields';
import { download } from '../../ui/files';
import { ParsedInput, wholeNumber } from '../../ui/ParsedInput';
import { useOpenCampaign, useLatestFirst } from '../context';
import { Rows } from './Rows';
import { kindsInUse } from '@shared/campaign/treasury/kinds';
import { uses } from '@shared/campaign/rules/switches';

export function Ledger(): ReactElement {
  const { campaign, viewer, subject } = useOpenCampaign();
  const crowns = uses(campaign, 'crowns');
  const { logs, complete } = useLatestFirst();
  const [filter, setFilter] = useState<StatementFilter>({
    book: byId(campaign.armies, subject) || !crowns ? 'points' : 'crowns',
    account: subject,
  });
  const change = (changes: Partial<StatementFilter>): void => setFilter({ ...filter, ...changes });
  const accounts = useMemo(() => accountsOf(campaign), [campaign]);
  // A keystroke shows at once, and the rows follow it.
  const asked = useDeferredValue(filter);
  const rows = useMemo(() => logs && statement(campaign, logs, viewer, asked), [campaign, logs, viewer, asked]);
  const { book, account = '', kind = '', words = '' } = filter;
  const choices = [...accounts].flatMap(([id, { name, holder }]): [string, string][] => {
    if (!holder || !knowsRealm(viewer, holder) || (id !== holder && book === 'crowns')) return [];
    return [[id, id === holder ? name : `${accounts.get(holder)?.name}: ${name}`]];
  });
  const save = async (): Promise<void> => {
    if (!rows) return;
    const { statementCsv } = await import('@shared/export/statement-csv');
    download(
      fileName(`${campaign.name}, ${accounts.get(account)?.name ?? 'all'} ${book}`, 'csv'),
      statementCsv(campaign, rows),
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
      <div className={crowns ? 'campaign-filters' : 'campaign-filters campaign-no-crowns'}>
        {crowns && (
          <Segmented
            label="Counting"
            value={book}
            options={[
              ['crowns', 'Crowns'],
              ['points', capitalise(strengthUnit(unitOf(campaign)))],
            ]}
            onChange={(to) => change({ book: to, account: accounts.get(account)?.holder })}
          />
        )}
        <Select
          label="Account"
          value={account}
          options={[['', viewer ? 'All of yours' : 'All'], ...choices.sort((a, b) => compareNames(a[1], b[1]))]}
          onChange={(id) => change({ account: id || undefined })}
        />
        <Select
          label="Kind"
          value={kind}
          options={[['', 'All'], ...kindsInUse(campaign).map((one) => [one, KIND_NAMES[one]] as const)]}
          onChange={(one) => change({ kind: one || undefined })}
        />
        {turnField('From turn', 'firstTurn')}
        {turnField('To turn', 'lastTurn')}
        <SearchBox label="Search entries" value={words} onChange={(text) => change({ words: text })} />
        <Button
          icon={Download}
          disabledBecause={
            !complete ? 'The earlier turns are still being read' : !rows?.length && 'There are no entries to save'
          }
          onClick={() => void save()}
        >
          CSV
        </Button>
      </div>
      {!complete && !rows?.length && <p className="muted">Reading the ledger…</p>}
      {complete && rows?.length === 0 && (
        <EmptyState title="No entries">
          {campaign.players.length === 0
            ? 'Once you have added players, every change to a treasury or an army is listed here.'
            : 'No entry matches these filters.'}
        </EmptyState>
      )}
      {rows && rows.length > 0 && (
        <>
          <Rows topAt={filter} rows={rows} accounts={accounts} />
          <p className="muted" role="status">
            {complete
              ? `${makeFigure(rows.length)} ${rows.length === 1 ? 'entry' : 'entries'}.`
              : 'Reading earlier turns…'}{' '}
            Click a reason to see it in the history. To cancel an entry, click the arrow at the end of its row.
            {!account && !viewer && ' Choose an account to see its balance.'}
          </p>
        </>
      )}
    </>
  );
}
