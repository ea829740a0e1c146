import { Fragment, useState, type ReactElement } from 'react';
import { generalOf, SIDES, type Command } from '@shared/battle/battle';
import { makeDistance } from '@shared/battle/field';
import { makeGeneral } from '@shared/battle/generals';
import { ledCommandsOf, generalIsLost, isMarked, rolled, sideName } from '@shared/battle/state';
import { activeTraits, explainTrait, marchDie, mayLongMarch } from '@shared/battle/variants/characteristics';
import { makeEffect, standardsOn } from '@shared/battle/variants/standards';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/fields';
import { Dice } from '../Dice';
import { SecretOrders } from '../SecretOrders';
import type { BattleProps } from '../battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { asksIfCommandHolds } from '@shared/battle/loss-values';

function GeneralCard({ command, ...props }: BattleProps & { command: Command }): ReactElement {
  const { state, act } = props;
  const [marching, setMarching] = useState(false);
  const lost = generalIsLost(state, command);
  const standIn = command.unlisted > 0;
  const march = rolled(state, marchDie(state, command));
  return (
    <div className="card stack" role="group" aria-label={`General of ${command.name}`}>
      <p>
        <strong>{command.name}</strong>{' '}
        <span className="muted">
          {[makeGeneral(state, command), !standIn && generalOf(command)?.code, lost && 'lost']
            .filter(Boolean)
            .join(' · ')}
        </span>
        {activeTraits(state, command).map((trait) => (
          <small key={trait} className="trait">
            <strong>{trait}.</strong> {explainTrait(state, trait)}
          </small>
        ))}
      </p>
      {!lost && command.id in state.saved && <p>Holds a saved PIP.</p>}
      {march && <p>The long march is used: {makeDistance(state.field, 100 * march)} more.</p>}
      {mayLongMarch(state, command) &&
        (marching ? (
          <Dice {...props} wanted={[marchDie(state, command)]} label="Roll for the march" />
        ) : (
          <Button onClick={() => setMarching(true)}>Use the long march</Button>
        ))}
      {lost && asksIfCommandHolds(rulesetOf(state)) && (
        <Checkbox
          toggle
          label="Demoralised by his loss"
          checked={isMarked(state, 'gaveWay', command)}
          onChange={(on) => act({ type: 'mark', mark: 'gaveWay', subject: command.id, on })}
        />
      )}
    </div>
  );
}

/** Generals, standards and secret orders, the moving side's first. */
export function GeneralsPanel(props: BattleProps): ReactElement {
  const { state, act } = props;
  return (
    <>
      {(state.active === 0 ? SIDES : SIDES.toReversed()).map((side) => (
        <Fragment key={side}>
          <h3>{sideName(state, side)}</h3>
          {ledCommandsOf(state, side).map((command) => (
            <GeneralCard key={command.id} {...props} command={command} />
          ))}
          {standardsOn(state, side).map((standard) => (
            <div key={standard.id} className="card stack">
              <p>
                <strong>{standard.name}</strong>
                <small>{makeEffect(state, standard)}</small>
              </p>
              {!state.losses[standard.bearer] && (
                <Checkbox
                  toggle
                  label="It has fled"
                  checked={isMarked(state, 'standardFled', standard)}
                  onChange={(on) => act({ type: 'mark', mark: 'standardFled', subject: standard.id, on })}
                />
              )}
            </div>
          ))}
        </Fragment>
      ))}
      {rulesetOf(state).weather && (
        <>
          <h3>Secret orders</h3>
          <SecretOrders {...props} />
        </>
      )}
    </>
  );
}
