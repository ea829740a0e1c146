import type { ReactElement } from 'react';
import type { DbaArmy } from '@shared/army/army';
import { editionOf, gameNameOf, mayHaveAllies, reviewDbaArmy } from '@shared/army/dba-army';
import { dbaArray } from '@shared/drawing/array';
import { listWords, plural } from '@shared/base/words';
import { FiguresPanel } from '../collection/FiguresPanel';
import type { Edit } from '../storage/editable';
import { VerdictBadge } from '../ui/VerdictBadge';
import { ArrayPanel } from './ArrayPanel';
import { BattleLines } from './BattleLines';
import { ListField } from './builder/ListField';
import { DbaAllies } from './DbaAllies';
import { DbaTwelve } from './DbaTwelve';
import { DbaGameFields } from '../ui/DbaGameFields';
import { BIG_COMMANDS, makeBig } from '@shared/army/big-battle';
import { detailsOf } from '@shared/army/details';
import { DetailsPanel } from './DetailsPanel';
import { Findings } from './Findings';
import { dismissSinceSaved } from '@shared/army/upgrade-note';
import { Button } from '../ui/Button';
import { YearField } from '../ui/YearField';

export function DbaBuilder({ army, edit }: { army: DbaArmy; edit: Edit<DbaArmy> }): ReactElement {
  const review = reviewDbaArmy(army);
  const { slots, list } = review;
  const { terrain, aggression } = detailsOf(army);
  const sizes = BIG_COMMANDS.map((command) => slots.filter((slot) => slot.command === command).length);
  const facts = [
    gameNameOf(army),
    army.big ? `commands of ${listWords(sizes.map(String))}` : `${plural(slots.length, 'element')} and a camp`,
    terrain?.join(' or '),
    aggression !== undefined && `aggression\u00a0${aggression}`,
  ];
  return (
    <div className="builder">
      <div className="setup-bar">
        <ListField army={army} name={list.name} onApply={(label, after) => edit(label, () => after)} />
        <YearField
          value={army.year}
          period={list.period}
          onChange={(year) => edit('changing the year', (current) => ({ ...current, year }), 'year')}
        />
        <DbaGameFields
          edition={editionOf(army)}
          big={army.big !== undefined}
          onChange={({ edition, big }) =>
            edit('changing the game', (current) => ({
              ...(big === !!current.big ? current : makeBig(current, big)),
              dbaEdition: edition,
            }))
          }
        />
      </div>
      <div className="builder-main">
        <div className="panel grid-scroller">
          <table className="table dba-slots" aria-label="Elements">
            <thead>
              <tr>
                {['No.', 'Base', 'Troops', 'Element', 'General', ...(army.big ? ['Command'] : []), 'In the list'].map(
                  (heading) => (
                    <th key={heading}>{heading}</th>
                  ),
                )}
              </tr>
            </thead>
            {review.twelves.map((_, twelve) => (
              <DbaTwelve key={twelve} whole={review} twelve={twelve} edit={edit} />
            ))}
          </table>
        </div>
        <ArrayPanel>
          <BattleLines lines={dbaArray(review)} />
        </ArrayPanel>
      </div>
      <aside className="builder-side">
        <section className="panel side-panel stack">
          <h2>{list.name}</h2>
          <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
          <p role="status" className="side-verdict">
            <VerdictBadge verdict={review.verdict} />
          </p>
          <Findings
            findings={review.findings}
            remedy={({ message }) =>
              message === army.sinceSaved && (
                <Button small onClick={() => edit('dismissing the note', dismissSinceSaved)}>
                  Dismiss
                </Button>
              )
            }
          />
        </section>
        {mayHaveAllies(army) && <DbaAllies review={review} edit={edit} />}

        <section className="panel side-panel stack">
          <h3>Entry details and tags</h3>
          <DetailsPanel army={army} edit={edit} />
        </section>
        <FiguresPanel army={army} />
      </aside>
    </div>
  );
}
