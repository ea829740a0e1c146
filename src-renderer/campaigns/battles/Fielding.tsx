import type { ReactElement } from 'react';
import { armyTitle } from '@shared/campaign/campaign';
import type { FieldArmy } from '@shared/campaign/campaign-schema';
import { slotsOnTable } from '@shared/campaign/battles/fielding';
import { knowsRealm, strengthSeen } from '@shared/campaign/map/sight';
import { groupBy } from '@shared/base/arrays';
import { dbaBase, makeDbaElement } from '@shared/lists/model/dba-list';
import { plural } from '@shared/base/words';
import { BaseFigure } from '../../ui/BaseFigure';
import { useOpenCampaign } from '../context';
import { Troops } from '../realms/ArmyCard';
import { unitOf } from '@shared/campaign/treasury/ledger';

/** An army as its points field it, a row for each pass along the list, with its choices. */
export function Fielding({ army, fixed }: { army: FieldArmy; fixed: string | undefined }): ReactElement {
  const { campaign, viewer, act, locked } = useOpenCampaign();
  const slots = slotsOnTable(campaign, army);
  const dbm = campaign.game === 'DBM';
  const choose = (index: number, pick: number): void => void act({ type: 'chooseElement', army: army.id, index, pick });
  const disabled = locked || fixed;
  return (
    <div className="campaign-army stack">
      <div className="row row-wrap">
        <h3>{armyTitle(campaign, army)}</h3>
        <span className="muted">
          {[
            knowsRealm(viewer, army.owner) && unitOf(campaign) !== 'elements' && strengthSeen(campaign, viewer, army),
            !dbm && plural(slots.length, 'element'),
          ]
            .filter(Boolean)
            .join(', ')}
          {!disabled &&
            slots.some(({ choices }) => choices.length > 1) &&
            '. Where the list gives a choice, make it below.'}
        </span>
      </div>
      {dbm ? (
        <Troops army={army} fixed />
      ) : (
        [...groupBy(slots, ({ pass }) => pass)].map(([pass, own]) => (
          <ol key={pass} className="campaign-bases" aria-label={`Pass ${pass + 1} along the list`}>
            {own.map(({ index, element, general, pick, choices }) => (
              <li key={index} className="campaign-slot">
                <BaseFigure base={dbaBase(element, general)} />
                {choices.length > 1 ? (
                  <select
                    aria-label={`Element ${index + 1} of ${army.name}`}
                    value={pick}
                    disabled={Boolean(disabled)}
                    title={disabled || undefined}
                    onChange={({ target }) => choose(index, Number(target.value))}
                  >
                    {choices.map(({ pick: value, label, closed }) => (
                      <option key={value} value={value} disabled={closed !== undefined} title={closed}>
                        {label}
                      </option>
                    ))}
                  </select>
                ) : (
                  <span className="hidden-label">{makeDbaElement(element)}</span>
                )}
              </li>
            ))}
          </ol>
        ))
      )}
    </div>
  );
}
