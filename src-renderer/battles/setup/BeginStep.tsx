import type { ReactElement } from 'react';
import { SIDES } from '@shared/battle/battle';
import { invasion } from '@shared/battle/deployment';
import { makeField } from '@shared/battle/field';
import { characterNotes } from '@shared/battle/generals';
import { sideName } from '@shared/battle/state';
import { deploymentNotes, stepToDo } from '@shared/battle/steps';
import { clashesOf, makeRules } from '@shared/battle/variants/registry';
import { Button } from '../../ui/Button';
import { Notes } from '../Notes';
import type { BattleProps } from '../battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { isUnconfirmed } from '@shared/battle/rulesets/figure';
import { figuresOn } from '@shared/battle/rulesets/ruleset';
import { Unconfirmed } from '../Unconfirmed';

export function BeginStep({ state, act }: BattleProps): ReactElement {
  const toDo = stepToDo(state)?.toDo;
  const { invader } = invasion(state);
  return (
    <>
      <Notes
        label="The battle"
        lines={[
          `${rulesetOf(state).name}: ${makeRules(state)}`,
          ...clashesOf(state).map(({ title, clash }) => `${title}: ${clash}`),
          makeField(state).join('; '),
          ...(invader === undefined ? [] : [`Invader: ${sideName(state, invader)}`]),
          ...deploymentNotes(state),
        ]}
      />
      <Notes label="Generals" lines={characterNotes(state)} />
      <Unconfirmed
        opening="The rules for losses and victory have"
        figures={figuresOn(rulesetOf(state), 'victory').filter(
          (figure) => figure.kind !== 'words' && isUnconfirmed(figure),
        )}
      />
      <div className="stack first-bound">
        {toDo && <p className="banner">{toDo}.</p>}
        <p className="muted">Print the sheets and cards now if you want them. Who has the first bound?</p>
        <div className="two-sides">
          {SIDES.map((first) => (
            <Button key={first} kind="primary" disabledBecause={toDo} onClick={() => act({ type: 'begin', first })}>
              <span className="wrapping">
                First bound: {sideName(state, first)}
                {invader === first && ', the invader'}
              </span>
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}
