import type { ReactElement } from 'react';
import { capitalise } from '@shared/base/words';
import { SIDES, type Pair } from '@shared/battle/battle';
import { percent, type Odds } from '@shared/battle/rulesets/fight';

const SHOWN = ['destroyed', 'flees', 'recoils'] as const;

export const OddsTable = ({ names, odds }: { names: Pair<string>; odds: Pair<Odds> }): ReactElement => (
  <table className="odds" aria-label="Odds">
    <thead className="hidden-label">
      <tr>
        <th>{names[0]}</th>
        <th>Outcome</th>
        <th>{names[1]}</th>
      </tr>
    </thead>
    <tbody>
      {SHOWN.map((effect) => {
        const [first, second] = SIDES.map((side) => (
          <td key={side} data-none={odds[side][effect] === 0}>
            <strong>{percent(odds[side][effect])}%</strong> <small>{odds[side][effect]}/36</small>
          </td>
        ));
        return (
          <tr key={effect}>
            {first}
            <th scope="row">{capitalise(effect)}</th>
            {second}
          </tr>
        );
      })}
    </tbody>
  </table>
);
