import type { ReactElement, ReactNode } from 'react';
import type { DbaArmy } from '@shared/army/army';
import { pickOption, type DbaReview, type DbaSlot } from '@shared/army/dba-army';
import { capitalise } from '@shared/base/words';
import { dbaBase, makeDbaBlock, makeDbaElement, makeDbaGroup, type SlotOption } from '@shared/lists/model/dba-list';
import { dbaElementName } from '@shared/lists/model/dba-names';
import { whyClosed } from '@shared/lists/model/dba-picks';
import type { Edit } from '../storage/editable';
import { BaseFigure } from '../ui/BaseFigure';
import { Segmented } from '../ui/fields';
import { playOfArmy } from '@shared/battle/forces';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { makeBasing } from '@shared/battle/rulesets/ruleset';

interface Props {
  review: DbaReview;
  slot: number;
  /** How many elements come before its twelve. */
  start: number;
  edit: Edit<DbaArmy>;
}

const because = (closed: string | undefined): string | undefined => closed && `The list allows this ${closed}`;

/** Heads the elements of a group that is taken as one whole block or another. */
export function DbaBlockRow({ review: { slots, list, army }, slot, start, edit }: Props): ReactElement {
  const { group, options, block: taken } = slots[slot] as DbaSlot;
  const closed = (option: SlotOption): string | undefined => whyClosed(option, list, army.year);
  const leadOf = (block: number): SlotOption => {
    const own = options.filter((option) => option.block === block);
    return own.find((option) => !closed(option)) ?? (own[0] as SlotOption);
  };
  const label = `Elements ${start + slot + 1} to ${start + slot + group.count}`;
  return (
    <tr className="dba-block">
      <th scope="row" colSpan={2}>
        {start + slot + 1}–{start + slot + group.count}
      </th>
      <td className="muted">Choose one of these groups</td>
      <td colSpan={3}>
        <Segmented
          bare
          label={label}
          value={String(taken)}
          options={(group.blocks ?? []).map((block, index) => [String(index), makeDbaBlock(block)])}
          disabledBecause={(block) => because(closed(leadOf(Number(block))))}
          onChange={(block) =>
            edit(`changing ${label.toLowerCase()}`, (current) =>
              pickOption(current, slot, options.indexOf(leadOf(Number(block)))),
            )
          }
        />
      </td>
    </tr>
  );
}

interface RowProps extends Props {
  /** The ally's element that takes its place. */
  replacement?: DbaSlot;
  /** Further cells. */
  children?: ReactNode;
}

export function DbaSlotRow({ review, slot, start, edit, replacement, children }: RowProps): ReactElement {
  const { slots, list, army, generalIsFixed } = review;
  const number = start + slot + 1;
  const { group, options, pick, element, general, block: taken } = (replacement ?? slots[slot]) as DbaSlot;
  const base = dbaBase(element, general);
  const offered = [...options.entries()].filter(([, { block }]) => !group.blocks || block === taken);
  const labelOf = (option: SlotOption): string => {
    const code = makeDbaElement(option);
    const twin = offered.some(([, other]) => other !== option && makeDbaElement(other) === code);
    return twin && option.name ? `${code} ${option.name}` : code;
  };
  return (
    <tr>
      <th scope="row">{number}</th>
      <td>
        <BaseFigure base={base} />
      </td>
      <td>
        {capitalise(dbaElementName(element))}{' '}
        <small className="muted">{makeBasing(rulesetOf(playOfArmy(army)), base)}</small>
      </td>
      <td>
        {offered.length === 1 || replacement ? (
          <strong className="dba-fixed">{makeDbaElement(element)}</strong>
        ) : (
          <Segmented
            bare
            label={`Element ${number}`}
            value={String(pick)}
            options={offered.map(([index, option]) => [String(index), labelOf(option)])}
            disabledBecause={(value) => because(whyClosed(options[Number(value)] as SlotOption, list, army.year))}
            onChange={(value) =>
              edit(`changing element ${number}`, (current) => pickOption(current, slot, Number(value)))
            }
          />
        )}
      </td>
      <td>
        {generalIsFixed || replacement ? (
          general && 'General'
        ) : (
          <input
            type="radio"
            name={`general ${start}`}
            aria-label={`Element ${number} is the general’s`}
            checked={general}
            onChange={() => edit('moving the general', (current) => ({ ...current, general: slot }))}
          />
        )}
      </td>
      {children}
      <td className="muted">
        {replacement
          ? `${replacement.ally} ally`
          : slots[slot - 1]?.group !== group &&
            !group.blocks &&
            `${makeDbaGroup(group)}${group.uniform ? ', all alike' : ''}`}
      </td>
    </tr>
  );
}
