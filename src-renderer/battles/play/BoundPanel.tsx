import type { ReactElement } from 'react';
import { arrivalDiceWanted, makeArrival } from '@shared/battle/deployment';
import { handsOf, pipDiceWanted, pipsOf, sharingsOf } from '@shared/battle/pips';
import { promptsOf, remindersOf } from '@shared/battle/reminders';
import { commandsOf, isMarked } from '@shared/battle/state';
import { activation } from '@shared/battle/variants/activation';
import { inForce } from '@shared/battle/variants/variant';
import { Checkbox } from '../../ui/fields';
import { Dice } from '../Dice';
import { Notes } from '../Notes';
import type { BattleProps } from '../battle-props';
import { Activation } from './Activation';
import { HandView } from './HandView';
import { rulesetOf } from '@shared/battle/rulesets/in-force';

export function BoundPanel(props: BattleProps): ReactElement {
  const { state, act } = props;
  const commands = commandsOf(state, state.active);
  const arrivals = arrivalDiceWanted(state);
  const hands = pipsOf(state);
  const sharings = sharingsOf(state);
  return (
    <>
      {commands.map((command) => {
        const arrival = makeArrival(state, command);
        return (
          arrival && (
            <p key={command.id} className="card" role="status">
              <strong>{command.name}</strong>: {arrival}.
            </p>
          )
        );
      })}
      {arrivals.length > 0 ? (
        <Dice {...props} wanted={arrivals} label="Roll for arrival" />
      ) : (
        <Dice {...props} wanted={pipDiceWanted(state)} label="Roll for PIPs" />
      )}
      {inForce(state, activation) &&
        arrivals.length === 0 &&
        handsOf(state, state.active).map((hand) => <Activation key={hand.command.id} {...props} hand={hand} />)}
      {promptsOf(state).map((prompt) => (
        <p key={prompt} className="banner">
          {prompt}
        </p>
      ))}
      {hands.map((hand) => (
        <HandView
          key={hand.command.id}
          {...props}
          hand={hand}
          hands={hands}
          sharing={sharings.find((sharing) => sharing.hands.some(({ command }) => command === hand.command))}
        />
      ))}
      {rulesetOf(state).flankMarches &&
        commands
          .filter(({ role }) => role === 'ally')
          .map((command) => (
            <Checkbox
              key={command.id}
              toggle
              label={`Unreliable: ${command.name}`}
              checked={isMarked(state, 'unreliable', command)}
              onChange={(on) => act({ type: 'mark', mark: 'unreliable', subject: command.id, on })}
            />
          ))}
      <Notes label="Reminders" lines={remindersOf(state)} />
      {state.bound === 1 && (
        <p className="muted">
          Tap a base when it is lost. For the odds of a combat, choose Fight and then tap a base on each side.
        </p>
      )}
    </>
  );
}
