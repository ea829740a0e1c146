import type { ReactElement } from 'react';
import { enemyOf, SIDES } from '@shared/battle/battle';
import { invasion } from '@shared/battle/deployment';
import { sideName } from '@shared/battle/state';
import { scoutingResult } from '@shared/battle/variants/scouting';
import { Button } from '../../ui/Button';
import { Dice } from '../Dice';
import type { BattleProps } from '../battle-props';
import { Aggression } from './Aggression';

export function InvaderStep(props: BattleProps): ReactElement {
  const { state, act } = props;
  const { invader, by, totals } = invasion(state);
  const better = scoutingResult(state)?.better;
  const reason = {
    preset: 'This was settled before the battle.',
    auction: 'The auction settles this: the higher bid defends.',
    scout: `The better scout, ${better === undefined ? '' : sideName(state, better)}, chooses whether to attack or defend.`,
    dice: 'Each side rolls a die and adds its aggression. The higher total invades, and a tie is rolled again.',
    agreement: 'The players have agreed who invades.',
  }[by];
  return (
    <>
      <p className="muted">{reason}</p>
      {by !== 'preset' && by !== 'auction' && (
        <div className="two-sides">
          {SIDES.map((side) => (
            <div key={side} className="card stack" role="group" aria-label={sideName(state, side)}>
              <h3>{sideName(state, side)}</h3>
              {by === 'dice' && <Aggression {...props} side={side} />}
              {totals.length > 0 && <p>Total: {totals.map((pair) => pair[side]).join(', then ')}</p>}
              <Button
                aria-pressed={by !== 'dice' && invader === side}
                onClick={() => act({ type: 'invader', side }, 'invader')}
              >
                {by === 'scout' ? 'This side attacks' : 'Invades, by agreement'}
              </Button>
            </div>
          ))}
        </div>
      )}
      <Dice
        {...props}
        wanted={(now) => invasion(now).wanted}
        label={totals.length > 0 ? 'A tie: roll again' : 'Roll for the invader'}
      />
      <p className="verdict-line" role="status">
        {invader !== undefined &&
          `Invader: ${sideName(state, invader)}. Defender: ${sideName(state, enemyOf(invader))}.`}
      </p>
    </>
  );
}
