import type { ReactElement } from 'react';
import { makeTable, TABLES_OF, type Field } from '@shared/battle/field';
import { mayChoosePipDice } from '@shared/battle/pips';
import { deploymentNotes, stepDiceWanted } from '@shared/battle/steps';
import { standards } from '@shared/battle/variants/standards';
import { inForce } from '@shared/battle/variants/variant';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { unique } from '@shared/base/arrays';
import { MeasureFields } from '../../house-rules/MeasureFields';
import { Checkbox, Segmented, Select, TextField } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { Dice } from '../Dice';
import { Notes } from '../Notes';
import type { BattleProps } from '../battle-props';
import { DiceOrder } from './DiceOrder';
import { isBigBattle } from '@shared/battle/dba-rules';

const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'];

const setter =
  ({ act }: BattleProps) =>
  (field: Partial<Field>): void =>
    act({ type: 'field', field }, `field ${Object.keys(field).join()}`);

export function ConditionsStep(props: BattleProps): ReactElement {
  const { field } = props.state;
  const set = setter(props);
  return (
    <>
      <p className="muted">
        Roll for these as your rule book says, and note the results here if you like.
        {inForce(props.state, standards) && ' Poor visibility shortens the reach of standards.'}
      </p>
      <div className="fields">
        <Select
          label="Season"
          value={field.season}
          options={unique(['', ...SEASONS, field.season]).map((season) => [season, season || 'Not noted'])}
          onChange={(season) => set({ season })}
        />
        <TextField label="Time of day" value={field.time} onChange={(time) => set({ time })} />
        <TextField label="Weather" value={field.weather} onChange={(weather) => set({ weather })} />
        <NumberField
          label="Visibility in paces"
          placeholder="Unlimited"
          value={field.visibility ?? undefined}
          range={[1, 9999]}
          onChange={(visibility) => set({ visibility })}
          onClear={() => set({ visibility: null })}
        />
      </div>
    </>
  );
}

export function TableStep(props: BattleProps): ReactElement {
  const { state } = props;
  const { field, game, setup } = state;
  const set = setter(props);
  const partners = mayChoosePipDice(state);
  return (
    <>
      <div className="fields">
        {setup.board === undefined ? (
          <Select
            label="Table"
            value={field.table}
            options={(isBigBattle(state) ? [field.table] : TABLES_OF[game]).map((size) => [
              size,
              makeTable(field, size),
            ])}
            onChange={(size) => set({ table: size })}
          />
        ) : (
          <p>
            <span className="field-label">Board</span>
            <br />
            {setup.board}
          </p>
        )}
        <MeasureFields inPaces={rulesetOf(state).unit === 'paces'} game={game} measure={field} onChange={set} />
        {partners && (
          <Segmented
            label="PIP dice"
            value={field.pipDice}
            options={[
              ['side', 'One a side'],
              ['army', 'One a player'],
            ]}
            onChange={(pipDice) => set({ pipDice })}
          />
        )}
        {partners && field.pipDice === 'army' && (
          <Checkbox
            label="Moving a single element costs 2 PIPs"
            checked={field.singleCostsTwo}
            onChange={(singleCostsTwo) => set({ singleCostsTwo })}
          />
        )}
      </div>
      <DiceOrder {...props} />
      <Dice {...props} wanted={stepDiceWanted(state, 'table')} label="Roll for deployment" />
      <Notes label="Deployment" lines={deploymentNotes(state)} />
    </>
  );
}
