import { Check } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { MAX_COMMANDS, MIN_COMMANDS } from '@shared/army/army';
import { reviewArmy } from '@shared/army/review';
import { AIM_IDS, AIMS, type AimId } from '@shared/solver/aims';
import { hasOwnChoices, usualCommands } from '@shared/solver/goals';
import type { Task } from '@shared/solver/task';
import { plural } from '@shared/base/words';
import { Store, useStore } from '../../../storage/store';
import { Checkbox, Segmented } from '../../../ui/fields';
import { SearchDialog, type SolverDialogProps } from './SearchDialog';
import { useStock } from './use-stock';

const chosenAims = new Store<readonly AimId[]>(['balanced', 'ee', 'best']);

function toggleAim(id: AimId): void {
  const aims = AIM_IDS.filter((other) => chosenAims.get().includes(other) !== (other === id));
  chosenAims.set(aims.length > 0 ? aims : ['balanced']);
}

const NUMBERS = Array.from({ length: MAX_COMMANDS - MIN_COMMANDS + 1 }, (_, index) => String(MIN_COMMANDS + index));

export function CompleteDialog({ army, ...dialog }: SolverDialogProps): ReactElement {
  const review = reviewArmy(army);
  const aims = useStore(chosenAims);
  const [keep, setKeep] = useState(() => hasOwnChoices(army));
  const [allies, setAllies] = useState(false);
  const [commands, setCommands] = useState(Math.max(review.commands.length, usualCommands(army)));
  const [stock, stockField] = useStock();
  const task = useMemo(
    (): Task => ({ kind: 'complete', army, wishes: { aims, keep, allies, commands, stock } }),
    [army, aims, keep, allies, commands, stock],
  );
  const locks = army.locked?.length ?? 0;
  return (
    <SearchDialog
      title="Complete the army"
      label="completing the army"
      task={task}
      sought={aims.map((id) => AIMS[id].title)}
      {...dialog}
    >
      <div className="search-options">
        <div className="field spacer" role="group" aria-label="Aims">
          <span className="field-label">Suggest an army for each of these aims</span>
          <div className="row row-wrap aims">
            {AIM_IDS.map((id) => (
              <button
                key={id}
                type="button"
                className="chip"
                title={AIMS[id].hint}
                aria-pressed={aims.includes(id)}
                onClick={() => toggleAim(id)}
              >
                {aims.includes(id) && <Check size={13} />}
                {AIMS[id].title}
              </button>
            ))}
          </div>
        </div>
        {army.scale === 'normal' && (
          <Segmented
            label="Commands"
            value={String(commands)}
            options={NUMBERS.map((number) => [number, number])}
            onChange={(number) => setCommands(Number(number))}
          />
        )}
        {stockField}
      </div>
      <div className="search-options">
        <Checkbox label="Keep unlocked troops too" checked={keep} onChange={setKeep} />
        {review.resolved?.contingents.some(({ closed }) => !closed) && (
          <Checkbox label="Bring in allies if they help" checked={allies} onChange={setAllies} />
        )}
        <small className="muted">
          {locks > 0 ? `${plural(locks, 'locked row')} will not change.` : 'No row is locked.'}
        </small>
      </div>
    </SearchDialog>
  );
}
