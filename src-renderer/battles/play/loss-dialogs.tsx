import { useState, type ReactElement } from 'react';
import type { Command, Element } from '@shared/battle/battle';
import { commandLabel, commandsOf, isMarked, sideOf } from '@shared/battle/state';
import { fail, ok, type Result } from '@shared/base/result';
import { makeHalves, parseHalves, type Halves } from '@shared/troops/halves';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field, Select } from '../../ui/fields';
import { ParsedInput } from '../../ui/ParsedInput';
import type { BattleProps } from '../battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { numberOf } from '@shared/battle/rulesets/ruleset';

interface Props extends BattleProps {
  command: Command;
  element: Element;
  onClose: () => void;
}

function parseWorth(text: string): Result<Halves> {
  const halves = parseHalves(text);
  return halves !== undefined && halves >= 0 && halves <= 40 ? ok(halves) : fail('From 0 to 20, in halves');
}

/** Sources differ on how lost baggage counts, so the player says (B3). */
export function BaggageDialog({ state, act, command, element, onClose }: Props): ReactElement {
  const [counts, setCounts] = useState({
    command: command.id,
    equivalents: 2 * (numberOf(rulesetOf(state), 'loss.baggage') ?? 1),
  });
  const commands = commandsOf(state, sideOf(state, command));
  const lose = (): void => {
    act({ type: 'loss', element: element.id, loss: { fate: 'lost', counts } });
    onClose();
  };
  const confirm = (
    <Button kind="primary" type="submit" data-autofocus>
      Mark it lost
    </Button>
  );
  return (
    <Dialog title="Baggage lost" onClose={onClose} onSubmit={lose} actions={confirm}>
      <p className="muted">Enter what your rule book says that a lost baggage element counts as.</p>
      <div className="fields">
        {commands.length > 1 && (
          <Select
            label="It counts against"
            value={counts.command}
            options={commands.map(({ id, name }) => [id, name])}
            onChange={(id) => setCounts({ ...counts, command: id })}
          />
        )}
        <Field label="Counts as this many EE">
          <ParsedInput
            inputMode="decimal"
            value={makeHalves(counts.equivalents)}
            parse={parseWorth}
            onChange={(equivalents) => setCounts({ ...counts, equivalents })}
          />
        </Field>
      </div>
    </Dialog>
  );
}

export function GeneralDialog({ state, act, command, onClose }: Props): ReactElement {
  const answer = (on: boolean): void => {
    if (on !== isMarked(state, 'gaveWay', command)) act({ type: 'mark', mark: 'gaveWay', subject: command.id, on });
    onClose();
  };
  const actions = (
    <>
      <Button onClick={() => answer(true)}>It is demoralised</Button>
      <Button kind="primary" onClick={() => answer(false)} data-autofocus>
        It holds
      </Button>
    </>
  );
  return (
    <Dialog title="Does the command hold?" onClose={() => answer(false)} actions={actions}>
      <p>
        The general of {commandLabel(state, command)} is lost. Your rule book says whether his command holds. You can
        change the answer later, under Generals.
      </p>
    </Dialog>
  );
}
