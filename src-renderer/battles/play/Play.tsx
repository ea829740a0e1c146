import { ArrowRight } from 'lucide-react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { bySide, isBaggage, SIDES, type Command, type Element, type Pair, type SideId } from '@shared/battle/battle';
import { isStacked, type Stack } from '@shared/battle/stacks';
import { pendingEnding } from '@shared/battle/standing';
import { sideName } from '@shared/battle/state';
import { makeStatus } from '@shared/battle/summary';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import { ConditionsStep } from '../setup/field-steps';
import type { Table } from '../table';
import { Terrain } from '../Terrain';
import { BoundPanel } from './BoundPanel';
import { CombatPanel } from './CombatPanel';
import { GeneralsPanel } from './GeneralsPanel';
import { BaggageDialog, GeneralDialog } from './loss-dialogs';
import { SideView } from './SideView';
import { tileWidth } from './tile-width';

const MODES = [
  ['lost', 'Lost'],
  ['fled', 'Fled off'],
  ['restore', 'Restore'],
  ['fight', 'Fight'],
] as const;
type Mode = (typeof MODES)[number][0];

const PANELS = [
  ['bound', 'Bound'],
  ['combat', 'Combat'],
  ['terrain', 'Terrain'],
  ['generals', 'Generals'],
] as const;
type Panel = (typeof PANELS)[number][0];

export function Play(table: Table): ReactElement {
  const { state, act } = table;
  const [mode, setMode] = useState<Mode>('lost');
  const [panel, setPanel] = useState<Panel>('bound');
  const [picked, setPicked] = useState<Pair<Element | undefined>>([undefined, undefined]);
  const [asking, setAsking] = useState<{ command: Command; element: Element }>();
  const pick = (side: SideId, element: Element | undefined): void =>
    setPicked(bySide((own) => (own === side ? element : picked[own])));
  const show = (to: Panel): void => {
    setPanel(to);
    setMode(to === 'combat' ? 'fight' : 'lost');
  };

  const lose = (command: Command, element: Element, fate: 'lost' | 'fled'): void => {
    const asks = state.game === 'DBM' && (isBaggage(element) || element.general);
    if (!asks || element.general) act({ type: 'loss', element: element.id, loss: { fate } });
    if (asks) setAsking({ command, element });
  };
  const tap = (side: SideId, command: Command, { elements }: Stack): void => {
    const standing = elements.filter(({ id }) => !state.losses[id]);
    const last = elements.findLast(({ id }) => state.losses[id]);
    // Of like elements, one that has still to have its Heroic +1 is the one to offer.
    if (mode === 'fight') pick(side, standing.find(({ id }) => !state.led.includes(id)) ?? standing[0]);
    else if (mode !== 'restore' && standing[0]) lose(command, standing[0], mode);
    // A second tap takes back a single base. On an emptied stack it is more likely one tap too many.
    else if (last && (mode === 'restore' || elements.length === 1)) act({ type: 'loss', element: last.id, loss: null });
  };

  const ending = pendingEnding(state);
  const close = (): void => setAsking(undefined);
  const endBound = (): void => {
    act({ type: 'endBound' });
    show('bound');
  };
  return (
    <div className="play">
      <div className="row play-bar">
        <div className="clip spacer">
          <h2 className="clip">{makeStatus(state)}</h2>
          <p className="clip bad" role="alert">
            {ending &&
              `At the end of this bound: ${ending.winner === null ? 'a draw' : `victory for ${sideName(state, ending.winner)}`}`}
          </p>
        </div>
        <span className="muted" aria-hidden>
          Tap a base:
        </span>
        <Segmented
          bare
          label="A tap on a base marks it"
          value={mode}
          options={MODES}
          onChange={(to) => (to === 'fight' ? show('combat') : setMode(to))}
        />
        <Button kind="primary" icon={ArrowRight} onClick={endBound}>
          {ending ? 'End the battle' : 'End the bound'}
        </Button>
      </div>
      <div
        className="play-sides"
        data-stacked={isStacked(state)}
        style={{ '--fitted': tileWidth(state) } as CSSProperties}
      >
        {SIDES.map((side) => (
          <SideView
            key={side}
            {...table}
            side={side}
            picked={mode === 'fight' ? picked[side] : undefined}
            onTap={(command, stack) => tap(side, command, stack)}
          />
        ))}
      </div>
      <div className="panel play-panel">
        <Segmented bare label="Show" value={panel} options={PANELS} onChange={show} />
        <div
          className="stack play-panel-body"
          tabIndex={0}
          role="group"
          aria-label={PANELS.find(([id]) => id === panel)?.[1]}
        >
          {panel === 'bound' && <BoundPanel {...table} />}
          {panel === 'combat' && <CombatPanel {...table} picked={picked} onLose={lose} />}
          {panel === 'terrain' && <Terrain {...table} />}
          {panel === 'terrain' && state.game !== 'DBA' && <ConditionsStep {...table} />}
          {panel === 'generals' && <GeneralsPanel {...table} />}
        </div>
      </div>
      {asking &&
        (asking.element.general ? (
          <GeneralDialog {...table} {...asking} onClose={close} />
        ) : (
          <BaggageDialog {...table} {...asking} onClose={close} />
        ))}
    </div>
  );
}
