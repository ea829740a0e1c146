import type { ReactElement, ReactNode } from 'react';
import type { Review } from '@shared/army/review';
import type { Totals } from '@shared/army/roster';
import { BAGGAGE_PER_COMMAND } from '@shared/lists/resolve/scale-limit';
import { makeHalves } from '@shared/troops/halves';

function BreakPoint({ breakPoint, nearlyHigher }: Totals): ReactElement {
  const higher = makeHalves(breakPoint + 1);
  return (
    <>
      {makeHalves(breakPoint)}
      {nearlyHigher && (
        <small className="hint" title={`Half an element equivalent more would raise this break point to ${higher}`}>
          {higher} with <br />½ EE more
        </small>
      )}
    </>
  );
}

export function GridTotals({
  review: { army, commands, totals },
  columns,
}: {
  review: Review;
  columns: number;
}): ReactElement {
  const condensed = army.scale === 'condensed';
  const line = (label: string, remark: string, show: (totals: Totals) => ReactNode): ReactElement => (
    <tr>
      <th scope="row" colSpan={4}>
        {label} <small>{remark}</small>
      </th>
      {Array.from({ length: columns }, (_, index) => {
        const command = commands.find((candidate) => candidate.index === index);
        return (
          <td key={index} className="command-total">
            {command && show(condensed ? totals : command)}
          </td>
        );
      })}
      <td colSpan={2} className="figure">
        {!condensed && show(totals)}
      </td>
      <td className="lock" />
    </tr>
  );
  return (
    <tfoot>
      {line('AP', '', ({ ap }) => makeHalves(ap))}
      {line(
        'Elements',
        `plus ${BAGGAGE_PER_COMMAND} baggage${condensed ? '' : ' for each command'}`,
        ({ elements }) => elements,
      )}
      {line('EE', 'element equivalents', ({ equivalents }) => makeHalves(equivalents))}
      {line(
        'Break point',
        condensed
          ? 'a third of the EE; you must also have lost more than the enemy'
          : 'a third of a command’s EE, half of the army’s',
        (of) => (
          <BreakPoint {...of} />
        ),
      )}
    </tfoot>
  );
}
