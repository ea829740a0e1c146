import { Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import { ARMY_VARIANTS } from '@shared/army/army-variants';
import { isOn } from '@shared/army/house-rules';
import { reviewArmy } from '@shared/army/review';
import type { Edit } from '../../storage/editable';
import { changeSettings } from '../../storage/settings';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/Fold';
import { usePainted } from '../../ui/gradually';
import { loadedLater, loadedSoon } from '../../ui/loaded-later';
import { VerdictBadge } from '../../ui/VerdictBadge';
import { Findings } from '../Findings';
import { ApBar } from './ApBar';
import { Grid } from './Grid';
import { findCell } from './grid-keys';
import { Remedy } from './Remedy';
import { SetupBar } from './SetupBar';
import { SolverBar } from './solver/SolverBar';
import { ArrayPanel } from '../ArrayPanel';

const FreehandDialog = loadedSoon(async () => (await import('./FreehandDialog')).FreehandDialog);
const RosterBases = loadedSoon(async () => (await import('./RosterBases')).RosterBases);
const FiguresPanel = loadedSoon(async () => (await import('../../collection/FiguresPanel')).FiguresPanel);
const DetailsPanel = loadedSoon(async () => (await import('../DetailsPanel')).DetailsPanel<DbmArmy>);
const HouseRulesPanel = loadedLater(async () => (await import('./HouseRulesPanel')).HouseRulesPanel);

const NEW_ROW = 'new';

export function DbmBuilder({ army, edit }: { army: DbmArmy; edit: Edit<DbmArmy> }): ReactElement {
  const review = reviewArmy(army);
  const { resolved } = review;
  // A hundred bases cost half as much again as the rest of the screen, which should not wait for them.
  const painted = usePainted();
  const screen = useRef<HTMLDivElement>(null);
  const [editedRow, editRow] = useState<string>();
  // Focus moves after the render, by when a new row exists and a dialog has let go of it.
  const [target, jumpTo] = useState<{ place?: string; command?: number }>({});
  useEffect(() => {
    const first = screen.current?.querySelector<HTMLElement>('[data-command], .add-troops button');
    const cell = target.place === undefined ? first : findCell(screen.current, target.place, target.command);
    cell?.closest('details')?.setAttribute('open', '');
    cell?.focus();
  }, [target]);
  const rulesOn = ARMY_VARIANTS.filter(({ id }) => isOn(army.houseRules, id)).map(({ title }) => title);
  const apply = (label: string, after: DbmArmy): void => {
    edit(label, () => after);
    if (after.edition !== army.edition) changeSettings({ edition: after.edition });
  };

  return (
    <div ref={screen} className="builder" data-scale={army.scale}>
      <SetupBar army={army} list={resolved?.list} edit={edit} onApply={apply} />
      <div className="builder-main">
        <div className="panel grid-scroller">
          <Grid review={review} edit={edit} onEditRow={editRow} onJump={(place) => jumpTo({ place })} />
        </div>
        <div className="row add-troops">
          {!resolved && (
            <Button
              small
              kind={army.rows.length === 0 ? 'primary' : 'plain'}
              icon={Plus}
              onClick={() => editRow(NEW_ROW)}
            >
              Add troops
            </Button>
          )}
          <small className="muted clip">
            Type a number, or press <kbd>+</kbd> or <kbd>−</kbd> · <kbd>L</kbd> locks a row
            {army.scale === 'normal' && ' · Shift with an arrow key moves an element to the next command'}
          </small>
        </div>
        <ArrayPanel>{painted && <RosterBases roster={review} onPick={jumpTo} />}</ArrayPanel>
      </div>
      <aside className="builder-side">
        <section className="panel side-panel stack">
          <ApBar review={review} />
          <SolverBar review={review} onApply={apply} />
          <p role="status" className="side-verdict">
            <VerdictBadge verdict={review.verdict} />
          </p>
          <Findings
            findings={review.findings}
            onJump={({ place, command }) => jumpTo({ place, command })}
            remedy={(finding) => <Remedy finding={finding} edit={edit} />}
          />
        </section>

        <Fold title="House rules" gist={rulesOn.join(', ') || 'none'} keep={army.standards.length > 0}>
          <HouseRulesPanel review={review} edit={edit} />
        </Fold>
        <Fold title="Entry details and tags">
          <DetailsPanel army={army} edit={edit} />
        </Fold>
        {painted && <FiguresPanel army={army} />}
      </aside>
      {editedRow && (
        <FreehandDialog
          army={army}
          row={army.rows.find(({ id }) => id === editedRow)}
          edit={edit}
          onAdded={(place) => jumpTo({ place })}
          onClose={() => editRow(undefined)}
        />
      )}
    </div>
  );
}
