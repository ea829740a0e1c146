import type { ReactElement } from 'react';
import type { Element, SideId } from '@shared/battle/battle';
import { isSeenToBeAway } from '@shared/battle/deployment';
import { makeCharacter } from '@shared/battle/generals';
import { pipsOf } from '@shared/battle/pips';
import { isStacked, stacksOf, type Stack } from '@shared/battle/stacks';
import { standings, type CommandStanding, type Strength } from '@shared/battle/standing';
import { isMarked, ordersOf, sideName } from '@shared/battle/state';
import { makeHalves } from '@shared/troops/halves';
import { plural } from '@shared/base/words';
import { Button } from '../../ui/Button';
import type { BattleProps } from '../battle-props';
import { StackButton } from './StackButton';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { tallySizes } from '@shared/battle/loss-values';
import type { Ruleset } from '@shared/battle/rulesets/ruleset';

interface Props extends BattleProps {
  side: SideId;
  picked: Element | undefined;
  onTap: (side: SideId, stack: Stack) => void;
}

interface MeterProps {
  strength: Strength;
  unit: string;
  /** What reaching the break point is called. */
  limit: string;
  /** What is said of one that has reached it, and holds. */
  holding: string;
}

const unitOf = ({ strength }: Ruleset): string => (strength === 'EE' ? ' EE' : '');

function Meter({ strength: { lost, breakPoint, broken }, unit, limit, holding }: MeterProps): ReactElement {
  const left = breakPoint - lost;
  return (
    <div className="meter" data-broken={broken}>
      <div
        className="meter-bar"
        style={{ backgroundSize: `${broken ? 100 : (100 * lost) / (breakPoint || 1)}% 100%` }}
      />
      <span>
        {makeHalves(lost)}
        {unit} lost
      </span>
      <strong>{broken ? limit : left > 0 ? `${makeHalves(left)} to break` : holding}</strong>
    </div>
  );
}

interface CommandProps extends Props {
  standing: CommandStanding;
  together: boolean;
  pips: number | undefined;
}

function CommandView({ standing, together, pips, ...props }: CommandProps): ReactElement {
  const { state, act, side, picked, onTap } = props;
  const { command, wavering, lost } = standing;
  const ruleset = rulesetOf(state);
  const several = standings(state)[side].commands.length > 1;
  const notes = [
    makeCharacter(state, command),
    isSeenToBeAway(state, command) && 'not yet on the table',
    isMarked(state, 'unreliable', command) && 'unreliable',
    isMarked(state, 'ambushSprung', command) && `ambush: ${ordersOf(state, command).ambush}`,
  ].filter(Boolean);
  return (
    <div className="command" role="group" aria-label={command.name}>
      {(several || notes.length > 0) && (
        <p className="row">
          <span className="spacer">
            {several && <strong>{command.name}</strong>} <span className="muted">{notes.join(' · ')}</span>
          </span>
          {several && pips !== undefined && <span className="chip">{plural(pips, 'PIP')}</span>}
        </p>
      )}
      {ruleset.commands && (
        <Meter
          strength={wavering ? { ...standing, breakPoint: lost } : standing}
          unit={unitOf(ruleset)}
          limit="Demoralised"
          holding="Demoralised in its next bound"
        />
      )}
      <div className="stacks">
        {stacksOf(command, together).map((stack) => (
          <StackButton
            key={stack.first.id}
            side={side}
            stack={stack}
            left={stack.elements.filter(({ id }) => !state.losses[id]).length}
            fate={state.losses[stack.first.id]?.fate}
            picked={picked !== undefined && stack.elements.includes(picked)}
            onTap={onTap}
          />
        ))}
      </div>
      {command.unlisted > 0 && (
        <div className="row tallies">
          {tallySizes(ruleset).map((equivalents) => (
            <Button key={equivalents} repeats onClick={() => act({ type: 'tally', command: command.id, equivalents })}>
              Lose {ruleset.strength === 'elements' ? 'an element' : `${makeHalves(equivalents)} EE`}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function SideView(props: Props): ReactElement {
  const { state, side } = props;
  const standing = standings(state)[side];
  const together = isStacked(state);
  const active = state.active === side;
  const hands = active ? pipsOf(state) : [];
  return (
    <section className="panel side-view" aria-label={sideName(state, side)} data-active={active}>
      <header>
        <div className="row">
          <h3 className="clip spacer">{sideName(state, side)}</h3>
          {active && <span className="chip">To move</span>}
        </div>
        <Meter
          strength={standing}
          unit={unitOf(rulesetOf(state))}
          holding="No worse than the enemy"
          limit={rulesetOf(state).scored ? 'Defeated' : 'Beaten'}
        />
      </header>
      <div className="side-commands">
        {standing.commands.map((own) => (
          <CommandView
            key={own.command.id}
            {...props}
            standing={own}
            together={together}
            pips={hands.find(({ command }) => command === own.command)?.pips}
          />
        ))}
      </div>
    </section>
  );
}
