import type { ReactElement } from 'react';
import { SIDES } from '@shared/battle/battle';
import { invasion } from '@shared/battle/deployment';
import { isStandIn, sideName } from '@shared/battle/state';
import { isUncounted, scoutingResult } from '@shared/battle/variants/scouting';
import { NumberField } from '../../ui/NumberField';
import { Dice } from '../Dice';
import type { BattleProps } from '../battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';

export function ScoutingStep(props: BattleProps): ReactElement | undefined {
  const { state, act } = props;
  const result = scoutingResult(state);
  if (!result) return undefined;
  const { totals, better, outscouted, chances, wanted, ambushed } = result;
  const { country = 'open' } = state.setup;
  const settled = invasion(state).by !== 'scout';
  return (
    <>
      <p className="muted">
        {country === 'open'
          ? 'Each LH element counts 3, each Ps other than Ps(X) counts 2'
          : `In ${country} country each Ps element other than Ps(X) counts 3, each LH counts 2`}
        , and each Cv or Ax counts 1.
      </p>
      <div className="two-sides">
        {SIDES.map((side) => (
          <div key={side} className="card stack">
            <h3>{sideName(state, side)}</h3>
            {isStandIn(state, side) ? (
              <NumberField
                label="Scouting value, as its player counts it"
                value={state.declared[side].scouting}
                range={[0, 999]}
                onChange={(scouting) => act({ type: 'declare', side, scouting }, `scouting ${side}`)}
                onClear={() => act({ type: 'declare', side, scouting: null }, `scouting ${side}`)}
              />
            ) : (
              <p>Scouting value {totals[side]}</p>
            )}
          </div>
        ))}
      </div>
      <div role="status" className="stack">
        <p className="verdict-line">
          {SIDES.some((side) => isUncounted(state, side))
            ? ''
            : better === undefined
              ? 'Neither side has more than twice the other’s scouts, so scouting has no effect.'
              : `Better scout: ${sideName(state, better)}. ${settled ? 'Who attacks is already settled' : 'That side chooses to attack or defend, in the next step'}.`}
        </p>
        {outscouted !== undefined && (
          <p>
            {rulesetOf(state).flankMarches && `${sideName(state, outscouted)} may not flank march. `}The chance of an
            ambush on {sideName(state, outscouted)} is {chances} in 36.{' '}
            <strong>{wanted.length === 0 && (ambushed ? 'The ambush is sprung.' : 'There is no ambush.')}</strong>
          </p>
        )}
      </div>
      <Dice {...props} wanted={wanted} label="Roll for the ambush" />
    </>
  );
}
