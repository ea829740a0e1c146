import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { enemyOf, SIDES } from '@shared/battle/battle';
import { winnerBeforeExtraRound } from '@shared/battle/ending';
import type { Ending } from '@shared/battle/events';
import { commandsOf, makeStatus, sideName } from '@shared/battle/state';
import { makeHalves } from '@shared/troops/halves';
import { prestige } from '@shared/battle/variants/prestige';
import { inForce, signed } from '@shared/battle/variants/variant';
import { Button } from '../ui/Button';
import { BattleLog } from './BattleLog';
import { Fallen } from './Fallen';
import type { BattleProps } from './battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';

const HOW = { defeat: 'Decided at the end of', concession: 'Conceded in', time: 'Time was called in' };

export function BattleResult({ battle, state, act, ending }: BattleProps & { ending: Ending }): ReactElement {
  const { setup, extraRound } = state;
  const { strength, commands } = rulesetOf(state);
  const { origin } = setup;
  const winner = winnerBeforeExtraRound(state);
  const { score, lost, equivalents, demoralised } = ending;
  const rows = [
    score && (['Score out of 10', score] as const),
    [
      strength === 'elements' ? 'Losses, in elements' : 'EE lost',
      SIDES.map((side) => `${makeHalves(lost[side])} of ${makeHalves(equivalents[side])}`),
    ] as const,
    commands &&
      ([
        'Commands demoralised',
        SIDES.map((side) => commandsOf(state, side).filter(({ id }) => demoralised.includes(id)).length),
      ] as const),
    // A DBA campaign has its own ways to count prestige, which the aftermath applies.
    (inForce(state, prestige) || (origin && setup.game !== 'DBA')) &&
      (['Prestige', ending.prestige.map((points) => (points ? signed(points) : '0'))] as const),
  ];
  return (
    <div className="page-body battle-result">
      <section className="panel page-panel" aria-label="Result" tabIndex={0}>
        <div>
          <h2>{makeStatus(state)}</h2>
          <p className="muted">
            {HOW[ending.how]} bound {state.bound}
            {extraRound && ', after an extra round'}.
          </p>
        </div>
        <table className="table">
          <thead>
            <tr>
              <td />
              {SIDES.map((side) => (
                <th key={side}>{sideName(state, side)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(
              (row) =>
                row && (
                  <tr key={row[0]}>
                    <th scope="row">{row[0]}</th>
                    {SIDES.map((side) => (
                      <td key={side}>{row[1][side]}</td>
                    ))}
                  </tr>
                ),
            )}
          </tbody>
        </table>
        {origin && (
          <Button kind="primary" icon={ArrowLeft} onClick={() => navigate(origin.path)}>
            {origin.label}
          </Button>
        )}
        {winner !== null && (
          <div className="stack">
            <h3>One more round?</h3>
            <p className="muted">
              The campaign rules allow one extra round, in which {sideName(state, enemyOf(state.active))} would move. If
              neither side is beaten at the end of it, the battle goes on.
            </p>
            <div className="row row-wrap">
              <Button onClick={() => act({ type: 'playOn', askedBy: winner })}>
                The winner plays on, forfeiting pursuit
              </Button>
              <Button onClick={() => act({ type: 'playOn', askedBy: enemyOf(winner) })}>
                The loser’s request is granted
              </Button>
            </div>
          </div>
        )}
        <Fallen state={state} />
      </section>
      <section className="panel page-panel">
        <h2>Log</h2>
        <BattleLog battle={battle} />
      </section>
    </div>
  );
}
