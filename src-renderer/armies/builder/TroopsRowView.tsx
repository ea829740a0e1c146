import { CornerDownRight } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { FaultMark } from '../../ui/FaultMark';
import type { TroopsRow } from './grid-rows';

interface Props {
  row: TroopsRow;
  commands: readonly string[];
  /** The command whose cell Tab lands on, if it is in this row. */
  tabStop?: number;
  onEditRow: (id: string) => void;
}

function View({ row, commands, tabStop, onEditRow }: Props): ReactElement {
  const { source, name, remark, line, counts, faulty, locked } = row;
  const classes = [line && 'line-start', row.ap && 'in-use', faulty && 'faulty', source.role && 'general']
    .filter(Boolean)
    .join(' ');
  return (
    <tr className={classes} data-row={source.id} data-line={source.line} data-home={row.home}>
      <th scope="row" className="troop-name">
        {row.change && name && <CornerDownRight size={12} className="muted" />}
        {row.freehand ? (
          <button type="button" className="text-button" title="Edit or remove" onClick={() => onEditRow(source.id)}>
            {name}
          </button>
        ) : (
          name || <span className="or">or</span>
        )}
        {remark && <small> {remark}</small>}
        {!!row.unassigned && <small> {row.unassigned} in no command</small>}
      </th>
      <td className="troop-class">{row.troops}</td>
      <td className="figure">{row.price}</td>
      {line && (
        <td className="limit" rowSpan={line.rows}>
          {line.listLimit && <small title="As the list prints it">{line.listLimit} →</small>} <span>{line.limit}</span>
        </td>
      )}
      {commands.map((command, index) => (
        <td
          key={index}
          className="count"
          data-command={index}
          data-repeats
          tabIndex={index === tabStop ? 0 : -1}
          aria-label={`${row.label}, ${command}: ${counts[index]}${row.pairs ? ' pairs' : ''}${locked ? ', locked' : ''}`}
        >
          {counts[index] ? `${counts[index]}${row.pairs ? `+${counts[index]}` : ''}` : ''}
        </td>
      ))}
      {line && (
        <td className="figure taken" rowSpan={line.rows}>
          {faulty && <FaultMark />}
          {line.taken || (faulty ? 0 : '')}
        </td>
      )}
      <td className="figure">{row.ap}</td>
      <td className="lock">
        <button
          type="button"
          data-lock
          tabIndex={-1}
          aria-label={`Lock ${row.label}`}
          aria-pressed={locked}
          title={locked ? 'Locked: Complete, Repair and Arrange leave this row as it is (L)' : 'Lock this row (L)'}
        />
      </td>
    </tr>
  );
}

const shown = ({ row: { source, ...row }, commands, tabStop }: Props): string =>
  JSON.stringify([source.id, row, commands, tabStop]);

/** Rows are made afresh at each edit; only those that would look different are drawn again. */
export const TroopsRowView = memo(View, (before, after) => shown(before) === shown(after));
