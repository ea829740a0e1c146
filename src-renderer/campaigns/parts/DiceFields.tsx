import { useState, type ReactElement } from 'react';
import { DIE_NAMES, typedRoll, type Die } from '@shared/base/dice';
import { fail, ok, type Result } from '@shared/base/result';
import { capitalise } from '@shared/base/words';
import type { TypedDice } from '@shared/campaign/battles/aftermath-schema';
import type { LoggedRoll } from '@shared/campaign/history-schema';
import { Button } from '../../ui/Button';
import { ParsedInput } from '../../ui/ParsedInput';

/** More rolls than this are folded away until they are asked for. */
const SHOWN_AT_ONCE = 8;

/** A blank leaves the roll to the app. The tenth face of a d10 is marked 0. */
function parseDie(die: Die, text: string): Result<number | undefined> {
  if (!text) return ok(undefined);
  if (!/^\d+$/.test(text)) return fail('A number');
  const roll = typedRoll(die, die === 'd10' && text === '0' ? 10 : Number(text));
  return roll.ok ? ok(roll.value.value) : fail(capitalise(roll.reason));
}

interface DiceProps {
  rolls: readonly LoggedRoll[];
  typed: TypedDice;
  blind?: boolean;
  onChange: (typed: TypedDice) => void;
}

/** The app's rolls, each of which a real die can be typed over. */
export function DiceFields({ rolls, typed, blind, onChange }: DiceProps): ReactElement | null {
  const [unfolded, unfold] = useState(Object.keys(typed).length > 0);
  if (rolls.length === 0) return null;
  if (rolls.length > SHOWN_AT_ONCE && !unfolded && Object.keys(typed).length === 0)
    return (
      <div className="row row-wrap">
        <span className="muted">
          The app {blind ? 'will roll' : 'has rolled'} {rolls.length} dice.
        </span>
        <Button small onClick={() => unfold(true)}>
          {blind ? 'Type in your own dice' : 'Show or change the dice'}
        </Button>
      </div>
    );
  return (
    <fieldset className="campaign-dice">
      <legend>
        <strong>Dice.</strong>{' '}
        <span className="muted">
          {blind
            ? 'If you roll real dice, type them in. The app rolls any that you leave empty.'
            : 'The app’s rolls are in grey. If you roll real dice, type them in instead.'}
        </span>
      </legend>
      {rolls.map(({ key, die, label, value }) => {
        const { [key]: own, ...others } = typed;
        return (
          <label key={key}>
            <ParsedInput
              inputMode="numeric"
              value={own?.toString() ?? ''}
              placeholder={own || blind ? '' : String(value)}
              parse={(text) => parseDie(die, text.trim())}
              onChange={(real) => onChange(real === undefined ? others : { ...others, [key]: real })}
            />
            <span>
              {label} <small className="muted">{DIE_NAMES[die]}</small>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
