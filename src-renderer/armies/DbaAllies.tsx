import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { DbaArmy } from '@shared/army/army';
import { addAlly, ALLY_PLACES, changeAllyElement, MOST_ALLIES, removeAlly } from '@shared/army/dba-allies';
import type { WholeDbaReview } from '@shared/army/dba-army';
import { makeDbaElement } from '@shared/lists/model/dba-list';
import type { Edit } from '../storage/editable';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';
import { AllyDialog } from './AllyDialog';

export function DbaAllies({ review, edit }: { review: WholeDbaReview; edit: Edit<DbaArmy> }): ReactElement {
  const { allies, list, twelves } = review;
  const [adding, setAdding] = useState(false);
  const own = twelves[0]?.slots ?? [];
  return (
    <section className="panel side-panel stack" aria-label="Allies">
      <div className="row">
        <h3 className="spacer">Allies</h3>
        {allies.length < MOST_ALLIES && (
          <Button small icon={Plus} onClick={() => setAdding(true)}>
            Add an ally
          </Button>
        )}
      </div>
      {allies.length === 0 && (
        <p className="muted">An ally sends three elements in place of three of yours. Two allies send two each.</p>
      )}
      {allies.map(({ list: { name }, elements }, ally) => (
        <div key={ally} className="stack" role="group" aria-label={name}>
          <div className="row">
            <strong className="clip spacer">{name}</strong>
            <Button
              small
              kind="quiet"
              icon={Trash2}
              label={`Remove ${name}`}
              onClick={() => edit('removing an ally', (army) => removeAlly(army, ally))}
            />
          </div>
          {elements.map(({ options, element, replaces }, place) => {
            const change = (changes: { code?: string; replaces?: number }): void =>
              edit('changing an allied element', (army) => changeAllyElement(army, allies, [ally, place], changes));
            const isFree = (slot: number): boolean =>
              slot === replaces || !(review.slots[slot]?.ally || own[slot]?.general);
            return (
              <div key={place} className="fitted-fields" role="group" aria-label={ALLY_PLACES[place]}>
                <Select
                  label={ALLY_PLACES[place] ?? ''}
                  value={makeDbaElement(element)}
                  options={options.map(makeDbaElement).map((code) => [code, code])}
                  onChange={(code) => change({ code })}
                />
                <Select
                  label="In place of"
                  value={String(replaces)}
                  options={own.flatMap((slot, at) =>
                    isFree(at) ? [[String(at), `${makeDbaElement(slot.element)} (no. ${at + 1})`] as const] : [],
                  )}
                  onChange={(slot) => change({ replaces: Number(slot) })}
                />
              </div>
            );
          })}
        </div>
      ))}
      {adding && (
        <AllyDialog
          own={list}
          onChoose={(chosen) => edit('adding an ally', (army) => addAlly(army, chosen))}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}
