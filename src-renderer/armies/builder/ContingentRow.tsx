import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_COMMANDS, type DbmArmy } from '@shared/army/army';
import { addContingent, removeContingent } from '@shared/army/compulsory';
import type { Review } from '@shared/army/review';
import { allyChoice, listChoice } from '@shared/lists/resolve/allied-list';
import type { Contingent } from '@shared/lists/resolve/contingent';
import { choose } from '@shared/lists/model/choices';
import { makeLimit } from '@shared/lists/model/limit';
import { unlockContingent } from '@shared/solver/locks';
import { capitalise } from '@shared/base/words';
import type { Edit } from '../../storage/editable';
import { Button } from '../../ui/Button';
import { FaultMark } from '../../ui/FaultMark';
import { Select } from '../../ui/fields';
import { ChoiceFields } from '../setup-fields';

interface Props {
  contingent: Contingent;
  used: boolean;
  faulty: boolean;
  review: Review;
  edit: Edit<DbmArmy>;
  columns: number;
  onJump: (place: string) => void;
  onDismiss: () => void;
}

function capOf({ source, cap }: Contingent, condensed: boolean): string | false {
  const printed = makeLimit(source.limit);
  return (
    cap.max !== null &&
    (condensed
      ? `${printed} → ${makeLimit({ kind: 'count', ...cap })} elements`
      : `${printed} elements, counting baggage`)
  );
}

export function ContingentRow({
  contingent,
  used,
  faulty,
  review: { army, commands },
  edit,
  columns,
  onJump,
  onDismiss,
}: Props): ReactElement {
  const { id, name, source, list, candidates, closed } = contingent;
  const condensed = army.scale === 'condensed';
  const full =
    !condensed && commands.length >= MAX_COMMANDS && 'A contingent needs a command of its own, and all four are in use';
  const toggle = (): void => {
    edit(`${used ? 'dismissing' : 'taking'} the ${name}`, (current) =>
      used ? unlockContingent(removeContingent(current, id), id) : addContingent(current, id),
    );
    if (used) onDismiss();
    else onJump(contingent.lines.at(-1)?.id ?? id);
  };
  const pickList = (chosen: string): void => {
    const rivals = candidates.map((other) => listChoice(source, other));
    edit(`the list of the ${name}`, (current) => ({ ...current, choices: choose(current.choices, rivals, chosen) }));
  };
  return (
    <tr className={`grid-heading${closed ? ' closed' : ''}`} data-row={id}>
      <td colSpan={columns}>
        <div className="row row-wrap">
          {faulty && <FaultMark />}
          <strong>{name}</strong>
          <span className="muted spacer">
            {[list?.name, capOf(contingent, condensed), closed && capitalise(closed)].filter(Boolean).join(' · ')}
          </span>
          {candidates.length > 1 && (
            <Select
              label={`${name}: list`}
              value={list ? listChoice(source, list) : ''}
              options={[
                ['', 'Which one?'],
                ...candidates.map((other) => [listChoice(source, other), other.name] as const),
              ]}
              onChange={pickList}
            />
          )}
          {list && used && (
            <ChoiceFields
              list={list}
              ally={{ name, store: (choice) => allyChoice(source, choice) }}
              value={army.choices}
              onChange={(choices) => edit(`a choice for the ${name}`, (current) => ({ ...current, choices }))}
            />
          )}
          <Button
            small
            icon={used ? Minus : Plus}
            aria-label={`${used ? 'Dismiss' : 'Take'} ${name}`}
            disabledBecause={!used && (closed ? capitalise(closed) : full)}
            onClick={toggle}
          >
            {used ? 'Dismiss' : 'Take'}
          </Button>
        </div>
      </td>
    </tr>
  );
}
