import type { ReactElement } from 'react';
import { GENERAL_GRADES, SIDES, TRAITS, type Command, type General, type GeneralGrade } from '@shared/battle/battle';
import { makeGeneral } from '@shared/battle/generals';
import { ledCommandsOf, sideName } from '@shared/battle/state';
import { stepDiceWanted } from '@shared/battle/steps';
import { generalsHaveQuality, QUALITY_NAMES } from '@shared/battle/variants/activation';
import { characteristics, explainTrait, traitsOf } from '@shared/battle/variants/characteristics';
import { gradeOf, grades, makeBands, mayReroll } from '@shared/battle/variants/grades';
import { inForce } from '@shared/battle/variants/variant';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import { Dice } from '../Dice';
import type { BattleProps } from '../battle-props';

function GeneralFields({ state, act, command }: BattleProps & { command: Command }): ReactElement {
  const quality = generalsHaveQuality(state);
  const traits = traitsOf(state, command);
  const assign = (general: General): void => act({ type: 'general', command: command.id, general });
  return (
    <div className="card stack" role="group" aria-label={command.name}>
      <p>
        <strong>{command.name}</strong> <span className="muted">{makeGeneral(state, command)}</span>
      </p>
      {(quality || inForce(state, grades)) && (
        <Segmented
          bare
          label="Grade"
          value={gradeOf(state, command) ?? (quality ? 'Ordinary' : ('' as GeneralGrade))}
          options={GENERAL_GRADES.map((grade) => [grade, quality ? QUALITY_NAMES[grade] : grade])}
          onChange={(grade) => assign({ grade })}
        />
      )}
      {inForce(state, characteristics) && (
        <div className="row row-wrap traits">
          <button
            type="button"
            className="chip"
            aria-pressed={traits?.length === 0}
            onClick={() => assign({ traits: [] })}
          >
            None
          </button>
          {TRAITS.map((trait) => (
            <button
              key={trait}
              type="button"
              className="chip"
              title={explainTrait(state, trait)}
              aria-pressed={traits?.includes(trait) ?? false}
              onClick={() =>
                assign({ traits: TRAITS.filter((other) => (other === trait) !== (traits?.includes(other) ?? false)) })
              }
            >
              {trait}
            </button>
          ))}
        </div>
      )}
      {mayReroll(state, command) && (
        <Button onClick={() => act({ type: 'mark', mark: 'rerolled', subject: command.id, on: true })}>
          Roll his grade again
        </Button>
      )}
    </div>
  );
}

export function GeneralsStep(props: BattleProps): ReactElement {
  const { state } = props;
  return (
    <>
      <p className="muted">
        {generalsHaveQuality(state)
          ? 'A poor general adds 1 to each activation roll, and an excellent one takes 1 off.'
          : 'Roll for the generals, or choose for any of them below.'}{' '}
        {inForce(state, grades) && makeBands(state.rules)}
      </p>
      <Dice {...props} wanted={(now) => stepDiceWanted(now, 'generals')} label="Roll for the generals" />
      <div className="two-sides">
        {SIDES.map((side) => (
          <div key={side} className="stack" role="group" aria-label={sideName(state, side)}>
            <h3>{sideName(state, side)}</h3>
            {ledCommandsOf(state, side).map((command) => (
              <GeneralFields key={command.id} {...props} command={command} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
