import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalise, plural } from '@shared/base/words';
import { enemyOf } from '@shared/battle/battle';
import { featuresOf, homelandOf, terrainFaults } from '@shared/battle/homeland';
import { isUnconfirmed } from '@shared/battle/rulesets/figure';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { figureOf, numberOf } from '@shared/battle/rulesets/ruleset';
import { chiefOf, isMarked, sideName } from '@shared/battle/state';
import { HOME_TERRAINS } from '@shared/lists/model/dba-list';
import { useRuleBook } from '../storage/rule-book';
import { Button } from '../ui/Button';
import { Checkbox, Select } from '../ui/fields';
import type { BattleProps } from './battle-props';

/** The features that the defender's homeland offers, and whether those laid so far will do. */
export function Homeland({ state, act, onAdd }: BattleProps & { onAdd: (feature: string) => void }): ReactElement {
  const ruleset = rulesetOf(state, useRuleBook());
  const homeland = homelandOf(state);
  const choice = (
    <Select
      label="The defender’s home terrain"
      value={homeland ?? ''}
      options={[
        ...(homeland ? [] : [['', 'Not known'] as const]),
        ...HOME_TERRAINS.map((name) => [name, name] as const),
      ]}
      onChange={(to) => to && act({ type: 'field', field: { homeland: to } }, 'homeland')}
    />
  );
  if (!homeland) return <div className="fields">{choice}</div>;
  const laid = state.pieces.flatMap(({ feature }) => feature ?? []);
  const faults = terrainFaults(ruleset, homeland, laid);
  const recalled = figureOf(ruleset, `terrain.${homeland}.optional`);
  const count = (key: string): number | undefined => numberOf(ruleset, `terrain.${key}`);
  return (
    <>
      <div className="fields">{choice}</div>
      {Object.entries(featuresOf(ruleset, homeland)).map(([kind, features]) => (
        <div key={kind} role="group" aria-label={capitalise(kind)}>
          <p className="field-label">
            {capitalise(kind)}: {count(`${kind}.least`)} to {count(`${kind}.most`)} pieces
          </p>
          <div className="row row-wrap">
            {features.map((feature) => (
              <Button key={feature} icon={Plus} repeats onClick={() => onAdd(feature)}>
                {capitalise(feature)}
              </Button>
            ))}
          </div>
        </div>
      ))}
      <p className={faults.length > 0 ? 'banner' : 'verdict-line'} role="status">
        {faults.join(' ') || `These pieces suit ${homeland} terrain.`}
      </p>
      {laid.length < state.pieces.length && (
        <small className="muted">
          Only the pieces added with the buttons above are checked against the home terrain.
        </small>
      )}
      {recalled && isUnconfirmed(recalled) && (
        <small className="muted">
          The app’s list of {homeland} terrain is unconfirmed, so check it against your book.
        </small>
      )}
    </>
  );
}

/** Only the defender can have a built-up area to lose. */
export function CityTaken({ state, act }: BattleProps): ReactElement | undefined {
  const defender = state.invader === undefined ? undefined : enemyOf(state.invader);
  const chief = defender === undefined ? undefined : chiefOf(state, defender);
  if (defender === undefined || !chief) return undefined;
  const ruleset = rulesetOf(state);
  const asCamp = figureOf(ruleset, 'loss.cityCamp') ? ' If it serves as the camp, mark the camp lost as well.' : '';
  return (
    <Checkbox
      toggle
      label={`City lost by ${sideName(state, defender)}`}
      hint={`It counts as ${plural(numberOf(ruleset, 'loss.city') ?? 0, 'element')} lost while the enemy holds it.${asCamp}`}
      checked={isMarked(state, 'cityTaken', chief)}
      onChange={(on) => act({ type: 'mark', mark: 'cityTaken', subject: chief.id, on })}
    />
  );
}
