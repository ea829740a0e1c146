import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { bySide, SIDES, type Element, type Pair } from '@shared/battle/battle';
import { makeResult } from '@shared/battle/combat-dice';
import type { CombatRoll } from '@shared/battle/events';
import type { RuleBook } from '@shared/battle/rule-book';
import { scoresOf, type Combat } from '@shared/battle/rulesets/fight';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import type { BattleState } from '@shared/battle/state';
import type { Combatant } from '@shared/battle/variants/variant';
import { Button } from '../../ui/Button';

/** A longer name would push the outcome out of sight. */
const LONGEST_NAME = 32;

interface Props {
  state: BattleState;
  ruleBook: RuleBook;
  combatants: Pair<Combatant>;
  fought: Pair<CombatRoll>;
  combat: Combat;
  onLose: (element: Element) => void;
  onAgain: () => void;
}

export function CombatResult({ state, ruleBook, combatants, fought, combat, onLose, onAgain }: Props): ReactElement {
  const scores = scoresOf([fought[0].total, fought[1].total]);
  const notes = SIDES.flatMap((side) => {
    const score = scores[side];
    if (!score) return [];
    const own =
      score === 'tied' ? undefined : ruleBook[rulesetOf(state).book].types[combatants[side].troop.type]?.[score];
    const blank = combat.sides[side].if[score].restsOn.some(({ value }) => value === undefined);
    return own ? `Your book: ${own}` : blank ? 'The table has a blank here: see your book.' : [];
  });
  const named = bySide((side) =>
    fought[side].name.length > LONGEST_NAME
      ? { ...fought[side], name: `the ${combatants[side].code} on the ${side === 0 ? 'left' : 'right'}` }
      : fought[side],
  );
  return (
    <div className="row combat-result">
      <p className="spacer" role="status">
        <strong>
          {fought[0].total} to {fought[1].total}: {makeResult(named)}
        </strong>{' '}
        <small className="muted">
          Dice {fought[0].roll.value} and {fought[1].roll.value}. {notes.join(' ')}
        </small>
      </p>
      {SIDES.map((side) => {
        const { element } = combatants[side];
        const destroyed = fought[side].effect === 'destroyed';
        // One that cannot recoil or flee is lost too, and only the players can see that.
        const atRisk = fought[side].effect !== 'stands' || (scores[side] ?? 'tied') !== 'tied';
        return (
          element &&
          atRisk &&
          !state.losses[element.id] && (
            <Button
              key={side}
              kind={destroyed ? 'primary' : 'plain'}
              title={destroyed ? undefined : 'For an element that has no room to recoil or flee'}
              onClick={() => onLose(element)}
            >
              {destroyed ? 'Mark it lost' : 'Lost anyway'}
            </Button>
          )
        );
      })}
      <Button icon={RotateCcw} onClick={onAgain}>
        Fight again
      </Button>
    </div>
  );
}
