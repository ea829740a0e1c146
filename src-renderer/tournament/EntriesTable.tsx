import { X } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { plural } from '@shared/base/words';
import { nameOf, openQuestions, type ImportItem } from '@shared/import/import-item';
import type { CheckedEntry } from '@shared/tournament/check-entry';
import { Button } from '../ui/Button';
import { VerdictBadge } from '../ui/VerdictBadge';
import { entries } from './stored-tournament';

const SHOWN_FINDINGS = 4;

interface Handlers {
  onOpen: (id: string) => void;
  onPick: (id: string) => void;
}

const RemoveCell = ({ item }: { item: ImportItem }): ReactElement => (
  <td>
    <Button
      small
      kind="quiet"
      icon={X}
      label={`Remove ${item.file}`}
      onClick={() => entries.discard([item], `Removed “${item.file}”.`)}
    />
  </td>
);

interface ListRowProps extends Pick<Handlers, 'onOpen'> {
  item: ImportItem;
  /** How many entries are held to it. */
  held: number;
  correction?: ImportItem;
}

/** A list has a row like any other file, since it may be an entry that was taken for one. */
export const ListRow = ({ item, held, correction, onOpen }: ListRowProps): ReactElement => (
  <tr>
    <td />
    <th scope="row">
      <button type="button" className="text-button" title="See how it was read" onClick={() => onOpen(item.id)}>
        {item.file}
      </button>
    </th>
    <td>{nameOf(item)}</td>
    <td colSpan={5} />
    <td>
      {['Read as a list', openQuestions(item)].filter(Boolean).join(', with ')}
      <small className="muted">
        {correction
          ? `Not used: “${correction.file}” was added later.`
          : held > 0
            ? `${plural(held, 'entry is', 'entries are')} checked against it.`
            : 'No entry uses this list. If it is really a player’s entry, click its name and choose “An army”.'}
      </small>
    </td>
    <RemoveCell item={item} />
  </tr>
);

const EntryRow = memo(function EntryRow({
  checked,
  picked,
  onOpen,
  onPick,
}: Handlers & { checked: CheckedEntry; picked: boolean }): ReactElement {
  const { item, row } = checked;
  const findings = row.findings.filter(({ severity, rule }) => severity === 'error' || rule === 'roster');
  return (
    <tr>
      <td>
        <input type="checkbox" aria-label={`Compare ${row.file}`} checked={picked} onChange={() => onPick(item.id)} />
      </td>
      <th scope="row">
        <button type="button" className="text-button" title="See how it was read" onClick={() => onOpen(item.id)}>
          {row.player || row.file}
        </button>
        {row.player && <small className="muted">{row.file}</small>}
      </th>
      <td>
        {row.army}
        <small className="muted">{row.list}</small>
      </td>
      {[row.ap, row.elements, row.equivalents, row.breakPoint].map((figure, column) => (
        <td key={column} className="figure">
          {figure}
        </td>
      ))}
      <td className="entries-commands">
        {row.commands.map((command, index) => (
          <span key={index} className="chip">
            {command}
          </span>
        ))}
      </td>
      <td>
        <VerdictBadge verdict={row.verdict} />
        {findings.slice(0, SHOWN_FINDINGS).map(({ severity, message }, index) => (
          <small key={index} className={severity === 'error' ? undefined : 'muted'}>
            {severity === 'error' ? 'Fault' : 'Check'}: {message}
          </small>
        ))}
        {findings.length > SHOWN_FINDINGS && (
          <small className="muted">and {findings.length - SHOWN_FINDINGS} more</small>
        )}
      </td>
      <RemoveCell item={item} />
    </tr>
  );
});

export function EntriesTable({
  rows,
  picked,
  none,
  children,
  ...handlers
}: Handlers & {
  rows: readonly CheckedEntry[];
  picked: readonly string[];
  none: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="panel entries">
      <table className="table" aria-label="Entries">
        <thead>
          <tr>
            <td />
            <th>Player</th>
            <th>Army</th>
            {['AP', 'Elements', 'EE', 'Break'].map((title) => (
              <th key={title} className="figure">
                {title}
              </th>
            ))}
            <th>Commands: EE / break</th>
            <th>Verdict</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((checked) => (
            <EntryRow key={checked.item.id} checked={checked} picked={picked.includes(checked.item.id)} {...handlers} />
          ))}
          {children}
        </tbody>
      </table>
      {rows.length === 0 && <p className="muted">{none}</p>}
    </div>
  );
}
