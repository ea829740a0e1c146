import type { ReactElement } from 'react';
import { armyName, type Army } from '@shared/army/army';
import { sideBySide } from '@shared/tournament/side-by-side';
import './tournament.css';

export function SideBySide({ left, right }: { left: Army; right: Army }): ReactElement {
  return (
    <div className="side-by-side" tabIndex={0} role="group" aria-label="Comparison">
      <table className="table">
        <thead>
          <tr>
            <td />
            {[left, right].map((army, side) => (
              <th key={side}>
                <span title={armyName(army)}>{armyName(army)}</span> <small className="muted clip">{army.player}</small>
              </th>
            ))}
          </tr>
        </thead>
        {sideBySide(left, right).map(({ title, rows }) => (
          <tbody key={title}>
            <tr>
              <th colSpan={3} scope="rowgroup">
                {title}
              </th>
            </tr>
            {rows.map(({ subject, values }) => (
              <tr key={subject}>
                <th scope="row">{subject}</th>
                {values.map((value, side) => (
                  <td key={side}>{value || '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
