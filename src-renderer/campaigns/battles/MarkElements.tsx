import { useState, type ReactElement } from 'react';
import { armyTitle } from '@shared/campaign/campaign';
import { armiesEngaged, makeFielded, type FieldedElement } from '@shared/campaign/battles/fielding';
import { campsCount, endingsOf, hasPlunder, hasPursuit, withFate, withLosses } from '@shared/campaign/battles/marks';
import type { Fate } from '@shared/campaign/constants';
import { groupBy, toggled } from '@shared/base/arrays';
import { isBaggage } from '@shared/troops/element';
import { BaseFigure } from '../../ui/BaseFigure';
import { Checkbox, Segmented } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { Panel } from '../parts/Panel';
import type { MarksProps } from './marks-props';
import type { Marks } from '@shared/campaign/battles/aftermath-schema';
import { SIDES } from '@shared/battle/battle';
import type { FieldArmy } from '@shared/campaign/campaign-schema';
import { NumberField } from '../../ui/NumberField';

const TOOLS: Record<Fate, [label: string, hint: string]> = {
  destroyed: [
    'Destroyed',
    'Tap each element that was destroyed, on either side. Or type how many an army lost, and the app picks them at random.',
  ],
  fled: ['Fled', 'Tap each element that fled or was driven off the table. It will rejoin its army.'],
  contact: ['In contact', 'Tap each element of either side that ended in contact with an enemy.'],
  near: [
    'In reach',
    'Tap one of the winner’s elements, then each enemy element that is within one of its moves. Do this for each that can reach an enemy. The rest are free to plunder.',
  ],
};

/** An army's losses as a number, and whether its camp fell. */
function Losses({
  battle,
  elements,
  marks,
  game,
  onChange,
  army,
}: MarksProps & { army: FieldArmy }): ReactElement | null {
  const { campaign } = useOpenCampaign();
  const own = elements.filter((element) => element.army.id === army.id && !isBaggage(element));
  const { camps = [] } = marks;
  const title = armyTitle(campaign, army);
  const name = own[0]?.armyName ?? army.name;
  if (game) return null;
  return (
    <div>
      <NumberField
        label={`Lost by ${title}`}
        value={own.filter(({ id }) => marks.fates[id] === 'destroyed').length}
        range={[0, own.length]}
        onChange={(count) => onChange(withLosses(campaign, elements, marks, army, count), `the losses of ${name}`)}
      />
      {campsCount(campaign) && battle.sides.flat().includes(army.id) && (
        <Checkbox
          label={`Camp of ${name} taken`}
          checked={camps.includes(army.id)}
          onChange={(on) => onChange({ ...marks, camps: toggled(camps, army.id, on) }, `the camp of ${name}`)}
        />
      )}
    </div>
  );
}

export function MarkElements(props: MarksProps): ReactElement {
  const { battle, elements, marks, game, onChange } = props;
  const { campaign } = useOpenCampaign();
  const { winner, fates, reach } = marks;
  const dba = campaign.game === 'DBA';
  const tools: Fate[] = [
    ...(game ? [] : dba ? (['destroyed'] as const) : (['destroyed', 'fled'] as const)),
    ...((hasPursuit(campaign) || hasPlunder(campaign)) && winner !== null ? (['contact', 'near'] as const) : []),
  ];
  const [chosen, setTool] = useState<Fate>();
  const [picked, pick] = useState<string>();
  const tool = tools.find((one) => one === chosen) ?? tools[0];
  const pursuer = tool === 'near' && picked && fates[picked] === 'near' ? picked : undefined;
  const endings = endingsOf(campaign, elements, marks);

  const barred = ({ id, side }: FieldedElement): string | false => {
    const fate = fates[id];
    if (!tool || (game && (fate === 'destroyed' || fate === 'fled'))) return 'Losses come from the battle screen';
    if (tool === 'destroyed' || tool === 'fled') return false;
    if (fate === 'destroyed') return 'It was destroyed';
    if (tool === 'contact') return false;
    return side === winner
      ? fate === 'contact' && 'It is in contact, so it cannot pursue'
      : !pursuer && 'Tap a winning element first';
  };
  const tap = (element: FieldedElement): void => {
    const { id, side } = element;
    const mark = (next: Marks): void => onChange(next, `the mark on ${makeFielded(element)}`);
    if (tool !== 'near') return mark(withFate(marks, id, fates[id] === tool ? undefined : tool));
    if (side !== winner)
      return pursuer
        ? mark({ ...marks, reach: { ...reach, [pursuer]: toggled(reach[pursuer] ?? [], id) } })
        : undefined;
    if (id === pursuer || fates[id] !== 'near') mark(withFate(marks, id, id === pursuer ? undefined : 'near'));
    pick(id);
  };

  return (
    <Panel
      title="The table at the end"
      actions={
        tool &&
        tools.length > 1 && (
          <Segmented
            bare
            label="Mark"
            value={tool}
            options={tools.map((one) => [one, TOOLS[one][0]])}
            onChange={setTool}
          />
        )
      }
    >
      {tool && <p className="muted campaign-hint">{TOOLS[tool][1]}</p>}
      <div className="row row-wrap campaign-losses">
        {SIDES.flatMap((side) => armiesEngaged(campaign, battle, side)).map((army) => (
          <Losses key={army.id} {...props} army={army} />
        ))}
      </div>
      {[...groupBy(elements, ({ army, group }) => `${armyTitle(campaign, army)}${group && `, ${group}`}`)].map(
        ([name, own]) => (
          <div key={name} role="group" aria-label={name}>
            <h3>
              {name}{' '}
              {winner !== null && (
                <small className="muted campaign-aside">{own[0]?.side === winner ? 'winner' : 'beaten'}</small>
              )}
            </h3>
            <div className="campaign-bases">
              {own.map((element) => {
                const { id, number, title } = element;
                const reason = barred(element);
                const ending = endings.get(id) ?? '';
                const inReach = pursuer !== undefined && (id === pursuer || (reach[pursuer]?.includes(id) ?? false));
                return (
                  <button
                    key={id}
                    type="button"
                    className="campaign-slot campaign-mark"
                    data-status={ending}
                    aria-label={`${number} ${title} ${ending}`}
                    aria-pressed={tool && (tool === 'near' ? inReach : fates[id] === tool)}
                    aria-disabled={reason ? true : undefined}
                    title={reason || title}
                    onClick={() => reason || tap(element)}
                  >
                    <small>{number}</small>
                    <BaseFigure base={element} />
                    <small>{ending}</small>
                  </button>
                );
              })}
            </div>
          </div>
        ),
      )}
    </Panel>
  );
}
