import { ArrowRight } from 'lucide-react';
import { useCallback, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { bySide, SIDES, withSide, type Element, type Pair, type SideId } from '@shared/battle/battle';
import { pendingEnding } from '@shared/battle/ending';
import { nextToFight, type Stack } from '@shared/battle/stacks';
import { lossQuestion } from '@shared/battle/loss-values';
import { commandWith, makeStatus, sideName } from '@shared/battle/state';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import { useTopAt } from '../../ui/scrolling';
import { ConditionsStep } from '../setup/field-steps';
import type { BattleProps } from '../battle-props';
import { Terrain } from '../Terrain';
import { BoundPanel } from './BoundPanel';
import { CombatPanel } from './CombatPanel';
import { GeneralsPanel } from './GeneralsPanel';
import { BaggageDialog, GeneralDialog } from './loss-dialogs';
import { Sides } from './Sides';
import { SideView } from './SideView';
import { rulesetOf } from '@shared/battle/rulesets/in-force';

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

export function Play(props: BattleProps): ReactElement {
  const { state, act } = props;
  const [mode, setMode] = useState<Mode>('lost');
  const [panel, setPanel] = useState<Panel>('bound');
  const panelBody = useTopAt(panel);
  const [tapped, setTapped] = useState<Pair<Element | undefined>>([undefined, undefined]);
  const picked = bySide((side) => (state.losses[tapped[side]?.id ?? ''] ? undefined : tapped[side]));
  const [asking, setAsking] = useState<Element>();
  const show = (to: Panel): void => {
    setPanel(to);
    // Only the player chooses a mode in which a tap kills.
    if (to === 'combat') setMode('fight');
  };

  const lose = (element: Element, fate: 'lost' | 'fled' = 'lost'): void => {
    const question = lossQuestion(state, element);
    if (question !== 'worth') act({ type: 'loss', element: element.id, loss: { fate } });
    if (question) setAsking(element);
  };
  const tap = (side: SideId, stack: Stack): void => {
    const { elements } = stack;
    const standing = elements.find(({ id }) => !state.losses[id]);
    const last = elements.findLast(({ id }) => state.losses[id]);
    if (mode === 'fight') {
      setTapped(withSide(picked, side, nextToFight(state, stack)));
      setPanel('combat');
    } else if (mode !== 'restore' && standing) lose(standing, mode);
    // A second tap takes back a single base. On an emptied stack it is more likely one tap too many.
    else if (last && (mode === 'restore' || elements.length === 1)) act({ type: 'loss', element: last.id, loss: null });
  };
  // One function for the life of the screen, so that a tap redraws only the stack that it changes.
  const latestTap = useRef(tap);
  useLayoutEffect(() => void (latestTap.current = tap));
  const onTap = useCallback((side: SideId, stack: Stack) => latestTap.current(side, stack), []);

  const command = asking && commandWith(state, asking.id);
  const Question = asking && lossQuestion(state, asking) === 'worth' ? BaggageDialog : GeneralDialog;
  const ending = pendingEnding(state);
  const endBound = (): void => {
    act({ type: 'endBound' });
    show('bound');
  };
  return (
    <div className="play" data-mode={mode}>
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
      <Sides state={state}>
        {SIDES.map((side) => (
          <SideView
            key={side}
            {...props}
            side={side}
            picked={mode === 'fight' ? picked[side] : undefined}
            onTap={onTap}
          />
        ))}
      </Sides>
      <div className="panel play-panel">
        <Segmented bare label="Show" value={panel} options={PANELS} onChange={show} />
        <div
          ref={panelBody}
          className="stack play-panel-body"
          tabIndex={0}
          role="group"
          aria-label={PANELS.find(([id]) => id === panel)?.[1]}
        >
          {panel === 'bound' && <BoundPanel {...props} />}
          {panel === 'combat' && <CombatPanel {...props} picked={picked} onLose={lose} />}
          {panel === 'terrain' && <Terrain {...props} />}
          {panel === 'terrain' && rulesetOf(state).weather && (
            <>
              <h3>Season and weather</h3>
              <ConditionsStep {...props} />
            </>
          )}
          {panel === 'generals' && <GeneralsPanel {...props} />}
        </div>
      </div>
      {command && <Question {...props} command={command} element={asking} onClose={() => setAsking(undefined)} />}
    </div>
  );
}
