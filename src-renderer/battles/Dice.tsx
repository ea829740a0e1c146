import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WantedDie, RolledDie } from '@shared/battle/events';
import { rollOut, throwDice } from '@shared/battle/reducer';
import type { BattleState } from '@shared/battle/state';
import { FACES } from '@shared/base/dice';
import { Button } from '../ui/Button';
import type { BattleProps } from './battle-props';

interface Props {
  state: BattleState;
  wanted: WantedDie[];
  /** Is given all the dice at once if the app rolls them, and one at a time if they are real. */
  onRoll: (dice: RolledDie[]) => void;
  /** What the button says. */
  label: string;
  /** Whether two quick taps on a face are two dice, as they are where several are thrown together. */
  doubles?: boolean;
}

export function DicePad({ state, wanted, onRoll, label, doubles = true }: Props): ReactElement | undefined {
  const [first] = wanted;
  if (!first) return undefined;
  // A long name is cut short, so that what the die is for stays in sight.
  const owner = state.sides.map(({ name }) => name).find((name) => first.label.startsWith(name)) ?? '';
  return (
    <div className="dice-pad">
      <Button kind="primary" icon={Dices} onClick={() => onRoll(throwDice(state, wanted))}>
        {label}
      </Button>
      <div role="group" aria-label={first.label}>
        <p className="field-label">
          Or tap your own roll. <span className="clip">{owner}</span>
          {first.label.slice(owner.length)}
        </p>
        <div className="dice-faces">
          {FACES.d6.map((value) => (
            <Button key={value} repeats={doubles} onClick={() => onRoll([{ ...first, roll: { value, typed: true } }])}>
              {value}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

interface DiceProps extends BattleProps, Pick<Props, 'label'> {
  /** As a function if one roll may call for another, which the app then makes at the same tap. */
  wanted: WantedDie[] | ((state: BattleState) => WantedDie[]);
}

/** Dice that go straight into the log. Shows nothing once there are none left to roll. */
export function Dice({ state, act, wanted, label }: DiceProps): ReactElement {
  const listed = Array.isArray(wanted);
  const onRoll = (dice: RolledDie[]): void =>
    act({ type: 'roll', dice: listed || dice[0]?.roll.typed ? dice : rollOut(state, wanted) });
  return <DicePad state={state} wanted={listed ? wanted : wanted(state)} label={label} onRoll={onRoll} />;
}
