import { useState, type ReactElement } from 'react';
import { bySide, SIDES, withSide, type Element, type Pair, type SideId } from '@shared/battle/battle';
import { combatIn, type BattleFighter } from '@shared/battle/combat';
import { combatantName, combatDice, combatRolls, lastCombat } from '@shared/battle/combat-dice';
import type { RuleBook } from '@shared/battle/rule-book';
import { unconfirmedIn, type Fight } from '@shared/battle/rulesets/fight';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { canShoot } from '@shared/battle/rulesets/ruleset';
import type { Roll } from '@shared/base/dice';
import type { Combatant } from '@shared/battle/variants/variant';
import { Segmented } from '../../ui/fields';
import { DicePad } from '../Dice';
import type { BattleProps } from '../battle-props';
import { CombatResult } from './CombatResult';
import { FactorView } from './FactorView';
import { FighterView } from './FighterView';
import { OddsTable } from './OddsTable';
import { Unconfirmed } from '../Unconfirmed';

interface Props extends BattleProps {
  ruleBook: RuleBook;
  combatants: Pair<Combatant>;
  onLose: (element: Element) => void;
}

const SHOOTERS: Record<string, Fight['shooter']> = { close: undefined, first: 0, second: 1, both: 'both' };

/** Two elements' factors and odds, what may be ticked for each, and the dice. */
export function FightView(props: Props): ReactElement {
  const { state, act, ruleBook, combatants } = props;
  const [chosen, setKind] = useState('close');
  const [choices, setChoices] = useState(bySide((): Pick<BattleFighter, 'ticks' | 'other'> => ({})));
  const [held, setHeld] = useState<Roll>();
  const shoots = bySide((side) => canShoot(rulesetOf(state, ruleBook), combatants[side]));
  const alike = combatants[0].code === combatants[1].code;
  const kinds = [
    ['close', 'Close combat'] as const,
    ...(shoots[0] ? [['first', `${alike ? 'Left' : combatants[0].code} shoots`] as const] : []),
    ...(shoots[1] ? [['second', `${alike ? 'Right' : combatants[1].code} shoots`] as const] : []),
    ...(shoots[0] && shoots[1] ? [['both', 'Both shoot'] as const] : []),
  ];
  const kind = kinds.some(([id]) => id === chosen) ? chosen : 'close';
  const fighters = bySide((side) => ({ ...combatants[side], ...choices[side] }));
  const combat = combatIn(state, ruleBook, fighters, SHOOTERS[kind]);
  const { sides, odds } = combat;
  const names = bySide((side) => combatantName(state, side, combatants[side]));
  const wanted = combatDice(state, combatants);
  const onRoll = (dice: { roll: Roll }[]): void => {
    const [first, second] = [...(held ? [held] : []), ...dice.map(({ roll }) => roll)];
    setHeld(second ? undefined : first);
    if (first && second) act({ type: 'combat', fought: combatRolls(state, combatants, sides, [first, second]) });
  };
  const last = lastCombat(state, combatants);
  // The result takes the place of the dice until the players move on from it.
  const [read, setRead] = useState(last);
  const change = (side: SideId, changes: (typeof choices)[SideId]): void => {
    setChoices(withSide(choices, side, { ...choices[side], ...changes }));
    setRead(last);
  };
  return (
    <>
      {kinds.length > 1 && (
        <Segmented
          bare
          label="Kind of combat"
          value={kind}
          options={kinds}
          onChange={(to) => {
            setKind(to);
            setRead(last);
          }}
        />
      )}
      <div className="combat-odds">
        <div className="combat-sides">
          {SIDES.map((side) => (
            <FactorView
              key={side}
              name={names[side]}
              fighter={fighters[side]}
              factorSum={sides[side]}
              onOther={(other) => change(side, { other })}
            />
          ))}
        </div>
        {odds ? (
          <OddsTable names={names} odds={odds} />
        ) : (
          <p className="banner">The app does not have this factor. Enter it from your book to see the odds.</p>
        )}
        <Unconfirmed figures={unconfirmedIn(combat)} />
      </div>
      <div className="combat-sides combat-ticks">
        {SIDES.map((side) => (
          <FighterView
            key={side}
            name={names[side]}
            fighter={fighters[side]}
            factorSum={sides[side]}
            onTicks={(ticks) => change(side, { ticks })}
          />
        ))}
      </div>
      <div className="combat-dice">
        {last && last !== read ? (
          <CombatResult {...props} fought={last} combat={combat} onAgain={() => setRead(last)} />
        ) : (
          odds && <DicePad state={state} wanted={held ? [wanted[1]] : wanted} label="Roll the combat" onRoll={onRoll} />
        )}
      </div>
    </>
  );
}
