import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Ask } from '@shared/battle/events';
import { FACES, seededRoll, type Roll } from '@shared/dice/dice';
import { Button } from '../ui/Button';
import type { Table } from './table';

interface Props {
  seed: string;
  asks: Ask[];
  /** Is given all the dice at once if the app rolls them, and one at a time if they are real. */
  onRoll: (dice: (Ask & { roll: Roll })[]) => void;
  /** What the button says. */
  label: string;
}

export function DicePad({ seed, asks, onRoll, label }: Props): ReactElement | undefined {
  const [first] = asks;
  if (!first) return undefined;
  return (
    <div className="dice-pad">
      <Button
        kind="primary"
        icon={Dices}
        onClick={() => onRoll(asks.map((ask) => ({ ...ask, roll: seededRoll('d6', { ...ask, seed }) })))}
      >
        {label}
      </Button>
      <div role="group" aria-label={first.label}>
        <p className="field-label">Or tap your own roll. {first.label}</p>
        <div className="dice-faces">
          {FACES.d6.map((value) => (
            <Button key={value} onClick={() => onRoll([{ ...first, roll: { value, typed: true } }])}>
              {value}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

/** Dice that go straight into the log. Shows nothing once there are none left to roll. */
export const Dice = ({
  state,
  act,
  asks,
  label,
}: Pick<Table, 'state' | 'act'> & Pick<Props, 'asks' | 'label'>): ReactElement => (
  <DicePad seed={state.setup.seed} asks={asks} label={label} onRoll={(dice) => act({ type: 'roll', dice })} />
);
