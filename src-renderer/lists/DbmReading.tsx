import { Pencil } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { describeRule } from '@shared/lists/shelf/describe-line';
import { makeLimit } from '@shared/lists/model/limit';
import { limitsAtScale } from '@shared/lists/resolve/limits-at-scale';
import { groupedHeader, meaningOf } from '@shared/lists/shelf/line-meaning';
import type { DbmList, Placed } from '@shared/lists/model/list';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { capitalise } from '@shared/base/words';
import { Button } from '../ui/Button';
import { LineLink } from './LineLink';
import { conditionHeading } from '../shelf/condition-heading';

interface Props {
  list: DbmList;
  shelf: readonly ShelvedList[];
  onShowLine: (line: number) => void;
  /** Opens the form for a line, in a list that can be changed. */
  onExplain?: (placed: Placed) => void;
}

export function DbmReading({ list, shelf, onShowLine, onExplain }: Props): ReactElement {
  const { header, lines, notes } = list;
  const condensed = limitsAtScale(list, { scale: 'condensed', asAlly: false, year: null }).map(({ limit }) =>
    makeLimit(limit),
  );
  return (
    <>
      <ul className="muted">
        {groupedHeader(header).map(([condition, text]) => (
          <li key={condition}>{condition ? `${capitalise(condition)}: ${text}` : text}</li>
        ))}
      </ul>
      {lines.length > 0 && (
        <table className="table reading-lines">
          <thead>
            <tr>
              <th>Line</th>
              <th>Read as</th>
              <th className="figure">Limit</th>
              <th className="figure">Condensed</th>
              {onExplain && (
                <th>
                  <span className="hidden-label">Change</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {lines.map((line, index) => (
              <Fragment key={line.id}>
                {line.condition?.text !== lines[index - 1]?.condition?.text && (
                  <tr className="reading-condition">
                    <td colSpan={onExplain ? 5 : 4}>{conditionHeading(line.condition)}</td>
                  </tr>
                )}
                <tr>
                  <td>
                    <LineLink line={line.line} onShowLine={onShowLine} />
                  </td>
                  <th scope="row">
                    <strong>{line.name}</strong>{' '}
                    <span className="muted">{meaningOf(line, list, shelf).join('; ')}</span>
                  </th>
                  <td className="limit">{makeLimit(line.limit)}</td>
                  <td className="limit muted">{condensed[index]}</td>
                  {onExplain && (
                    <td>
                      <Button
                        kind="quiet"
                        small
                        icon={Pencil}
                        label={`Change how line ${line.line} is read`}
                        onClick={() => onExplain(line)}
                      />
                    </td>
                  )}
                </tr>
              </Fragment>
            ))}
          </tbody>
        </table>
      )}
      {notes.length > 0 && <h3>Notes</h3>}
      <ul className="reading-notes">
        {notes.map(({ line, text, rule, uncheckedBecause }, index) => (
          <li key={index}>
            <LineLink line={line} onShowLine={onShowLine} />
            <span>
              <strong className={rule ? 'good' : 'warn'}>{rule ? 'Checked: ' : 'For you to check: '}</strong>
              {rule ? describeRule(rule, lines) : text}
              {uncheckedBecause && <span className="muted"> ({uncheckedBecause})</span>}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
