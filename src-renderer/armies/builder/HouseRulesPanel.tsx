import { Fragment, type ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import type { Review } from '@shared/army/review';
import { isOn, switchRule } from '@shared/variants/house-rules';
import { ARMY_VARIANTS } from '@shared/variants/registry';
import { standards } from '@shared/variants/standards';
import type { Edit } from '../../storage/library';
import { Checkbox } from '../../ui/fields';
import { StandardsPanel } from './StandardsPanel';

export function HouseRulesPanel({ review, edit }: { review: Review; edit: Edit<DbmArmy> }): ReactElement {
  const { houseRules } = review.army;
  return (
    <div className="stack">
      {ARMY_VARIANTS.map(({ id, title, summary }) => (
        <Fragment key={id}>
          <Checkbox
            toggle
            label={title}
            hint={summary}
            checked={isOn(houseRules, id)}
            onChange={(on) =>
              edit(`switching ${title.toLowerCase()} ${on ? 'on' : 'off'}`, (army) => ({
                ...army,
                houseRules: switchRule(army.houseRules, id, on),
              }))
            }
          />
          {id === standards.id && isOn(houseRules, id) && <StandardsPanel review={review} edit={edit} />}
        </Fragment>
      ))}
    </div>
  );
}
