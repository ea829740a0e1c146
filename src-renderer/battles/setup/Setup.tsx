import { ArrowRight, ChevronsRight } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { rollOut, stateAfter } from '@shared/battle/reducer';
import type { BattleState } from '@shared/battle/state';
import { setupDiceWanted, stepsOf, stepToDo } from '@shared/battle/steps';
import type { StepId } from '@shared/battle/tasks';
import { Button } from '../../ui/Button';
import { BattleLog } from '../BattleLog';
import { SecretOrders } from '../SecretOrders';
import type { BattleProps } from '../battle-props';
import { Terrain } from '../Terrain';
import { AuctionStep } from './AuctionStep';
import { BeginStep } from './BeginStep';
import { ConditionsStep, TableStep } from './field-steps';
import { GeneralsStep } from './GeneralsStep';
import { InvaderStep } from './InvaderStep';
import { ScoutingStep } from './ScoutingStep';
import { rulesetOf } from '@shared/battle/rulesets/in-force';

const PaidStep = (props: BattleProps): ReactElement => (
  <>
    <p className="muted">
      Each side opens its orders in turn, and pays for where each command starts. The AP that are left buy its army.
    </p>
    <SecretOrders {...props} paying />
  </>
);

const SecretsStep = (props: BattleProps): ReactElement => (
  <>
    <p className="muted">
      Write down any ambushes{rulesetOf(props.state).flankMarches && ' and flank marches'}. They stay hidden, and are
      printed only on their owner’s private sheet.
    </p>
    <SecretOrders {...props} />
  </>
);

const PANELS: Record<StepId, ComponentType<BattleProps>> = {
  auction: AuctionStep,
  paid: PaidStep,
  generals: GeneralsStep,
  scouting: ScoutingStep,
  invader: InvaderStep,
  conditions: ConditionsStep,
  table: TableStep,
  terrain: Terrain,
  secrets: SecretsStep,
  begin: BeginStep,
};

const firstToDo = (state: BattleState): StepId => stepToDo(state)?.id ?? 'begin';

export function Setup(props: BattleProps): ReactElement {
  const { battle, state, act } = props;
  const steps = stepsOf(state);
  const [shown, setShown] = useState<StepId>(() =>
    battle.events.length > 0 ? firstToDo(state) : (steps[0]?.id ?? 'begin'),
  );
  const at = steps.findIndex(({ id }) => id === shown);
  const [step, next] = [steps[at], steps[at + 1]];
  const Panel = PANELS[shown];
  const rolls = setupDiceWanted(state).length > 0;
  const hurry = (): void => {
    const roll = { type: 'roll' as const, dice: rollOut(state, setupDiceWanted) };
    if (rolls) act(roll);
    setShown(firstToDo(stateAfter(state, roll)));
  };
  return (
    <div className="page-body list-and-page setup">
      <nav className="page-list" aria-label="Set-up">
        {steps.map(({ id, title, toDo }, index) => (
          <button key={id} type="button" aria-current={id === shown ? 'step' : undefined} onClick={() => setShown(id)}>
            {index + 1}. {title}
            {toDo && <small>To do</small>}
          </button>
        ))}
      </nav>
      <section className="panel setup-step">
        <div key={shown} className="page-panel">
          <h2>{step?.title}</h2>
          <Panel {...props} />
        </div>
        {next && (
          <div className="dialog-actions">
            <span className="muted spacer">{step?.toDo && `${step.toDo}.`}</span>
            {next.id !== 'begin' && (
              <Button
                icon={ChevronsRight}
                title="Skips the optional steps, and stops at the next choice that a player has to make"
                disabledBecause={!rolls && step?.toDo}
                onClick={hurry}
              >
                {rolls ? 'Roll the rest' : 'Skip the rest'}
              </Button>
            )}
            <Button
              kind={step?.toDo ? 'plain' : 'primary'}
              icon={ArrowRight}
              disabledBecause={step?.toDo}
              onClick={() => setShown(next.id)}
            >
              Next
            </Button>
          </div>
        )}
      </section>
      <section className="panel page-panel setup-log">
        <h2>So far</h2>
        <BattleLog battle={battle} />
      </section>
    </div>
  );
}
