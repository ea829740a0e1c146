import { useState, type ReactElement } from 'react';
import type { Hand } from '@shared/battle/pips';
import { activationDie, activationModifiers, highestToMove } from '@shared/battle/variants/activation';
import { makeFactor } from '@shared/battle/variants/variant';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/fields';
import { DicePad } from '../Dice';
import type { BattleProps } from '../battle-props';

/** A2, for one player. */
export function Activation({
  state,
  act,
  hand: { name, command, commands },
}: BattleProps & { hand: Hand }): ReactElement {
  const [hard, setHard] = useState(false);
  const rolls = state.thisBound.activations.filter((made) => made.command === command.id);
  const highest = highestToMove(state, commands, hard);
  const modifiers = activationModifiers(state, commands);
  return (
    <div className="card stack" role="group" aria-label={`Moves of ${name}`}>
      <p role="status">
        <strong>{name}</strong>
        {rolls.length > 0 && (
          <small>{rolls.map(({ roll, moved }) => `${moved ? 'Moved' : 'Failed'} on a ${roll.value}.`).join(' ')}</small>
        )}
      </p>
      {state.thisBound.halted.includes(command.id) ? (
        <p className="verdict-line">Movement is over for this bound.</p>
      ) : (
        <>
          <Checkbox label="Out of command, or elephants" checked={hard} onChange={setHard} />
          <p>
            <span className="verdict-line">
              {highest === 0
                ? 'No roll can succeed: 0 in 6'
                : `Moves on ${highest > 1 ? `1–${highest}` : '1'}: ${highest} in 6`}
            </span>
            <small>{modifiers.map(makeFactor).join(', ')}</small>
          </p>
          <DicePad
            state={state}
            wanted={[activationDie(state, command, name)]}
            label="Roll to move"
            doubles={false}
            onRoll={([die]) => {
              if (die) act({ type: 'activate', command: command.id, hard, roll: die.roll });
              setHard(false);
            }}
          />
          <Button onClick={() => act({ type: 'halt', command: command.id })}>Stop moving</Button>
        </>
      )}
    </div>
  );
}
