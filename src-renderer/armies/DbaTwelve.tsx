import { Fragment, useState, type ReactElement } from 'react';
import type { DbaArmy } from '@shared/army/army';
import { allyTwelve, BIG_COMMANDS, changeTwelve, isAlliedTwelve, moveToCommand } from '@shared/army/big-battle';
import type { DbaReview, DbaSlot, WholeDbaReview } from '@shared/army/dba-army';
import { sum } from '@shared/base/arrays';
import type { Edit } from '../storage/editable';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/fields';
import { AllyDialog } from './AllyDialog';
import { DbaBlockRow, DbaSlotRow } from './DbaSlotRow';

interface Props {
  whole: WholeDbaReview;
  twelve: number;
  edit: Edit<DbaArmy>;
}

function TwelveHeading({ whole: { army, list, twelves }, twelve, edit }: Props): ReactElement {
  const [picking, setPicking] = useState(false);
  const allied = isAlliedTwelve(army, twelve);
  return (
    <tr className="dba-block">
      <td colSpan={7}>
        <div className="row">
          <strong className="spacer">
            {['The C-in-C’s', 'The second', 'The third'][twelve]} twelve elements{' '}
            {allied && `: ${twelves[twelve]?.list.name} allies`}
          </strong>
          {twelve > 0 && (
            <Button
              small
              onClick={() =>
                allied ? edit('removing an ally', (now) => allyTwelve(now, twelve, undefined)) : setPicking(true)
              }
            >
              {allied ? 'Use the army’s own list' : 'Give this command to an ally'}
            </Button>
          )}
        </div>
        {picking && (
          <AllyDialog
            own={list}
            onChoose={(ally) => edit('adding an ally', (now) => allyTwelve(now, twelve, ally))}
            onClose={() => setPicking(false)}
          />
        )}
      </td>
    </tr>
  );
}

/** The rows of one pass through a list: the whole of an ordinary army, or a third of a Big Battle one. */
export function DbaTwelve(props: Props): ReactElement {
  const { whole, twelve, edit: editArmy } = props;
  const { army, twelves } = whole;
  const review = twelves[twelve] as DbaReview;
  const start = sum(twelves.slice(0, twelve), ({ slots }) => slots.length);
  const edit: Edit<DbaArmy> = (label, change) => editArmy(label, (current) => changeTwelve(current, twelve, change));
  const commands = BIG_COMMANDS.filter((command) => !isAlliedTwelve(army, command));
  return (
    <tbody>
      {army.big && <TwelveHeading {...props} />}
      {review.slots.map(({ group }, slot) => {
        const fielded = whole.slots[start + slot] as DbaSlot;
        const { command = 0, general, ally } = fielded;
        return (
          <Fragment key={slot}>
            {group.blocks && review.slots[slot - 1]?.group !== group && (
              <DbaBlockRow review={review} slot={slot} start={start} edit={edit} />
            )}
            <DbaSlotRow
              review={review}
              slot={slot}
              start={start}
              edit={edit}
              replacement={!army.big && ally ? fielded : undefined}
            >
              {army.big && (
                <td>
                  {general || ally || commands.length < 2 ? (
                    <strong className="dba-fixed">{command + 1}</strong>
                  ) : (
                    <Segmented
                      bare
                      label={`Command of element ${start + slot + 1}`}
                      value={String(command)}
                      options={commands.map((other) => [String(other), String(other + 1)])}
                      onChange={(to) =>
                        editArmy('moving an element', (now) => moveToCommand(now, twelve, slot, Number(to)))
                      }
                    />
                  )}
                </td>
              )}
            </DbaSlotRow>
          </Fragment>
        );
      })}
    </tbody>
  );
}
