import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { armyName, type Army } from '@shared/army/army';
import type { SideId } from '@shared/battle/battle';
import { forceInPlaceOf, gameOfSummary } from '@shared/battle/forces';
import { makeHalves } from '@shared/troops/halves';
import { costOf } from '@shared/battle/variants/bidding';
import { armies } from '../../storage/armies';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/toasts';
import { ArmyPicker, useArmies } from '../ArmyPicker';
import type { BattleProps } from '../battle-props';

interface Props extends BattleProps {
  side: SideId;
  /** In whole AP. */
  left: number;
  beforeLeaving: () => void;
}

/** V5: the army is chosen, or trimmed, to what the bid and the placements have left. */
export function ArmyForPool({ battle, state, act, side, left, beforeLeaving }: Props): ReactElement {
  const [force] = state.sides[side].forces;
  const choices = useArmies()?.filter((army) => gameOfSummary(army) === state.game) ?? [];
  const [picked, setPicked] = useState(force?.army);
  const chosen = choices.find(({ id }) => id === picked);
  const cost = costOf(state, side);
  const over = cost - 2 * left;
  const field = (army: Army): void => force && act({ type: 'changeArmy', side, force: forceInPlaceOf(force, army) });
  const withChosen = (use: (army: Army) => void) => (): void =>
    void armies.read(picked ?? '').then((army) => army && use(army));
  const trim = (army: Army): void => {
    const copy = { ...army, id: crypto.randomUUID(), name: `${armyName(army)} (trimmed)`, apLimit: left };
    armies.add(copy);
    beforeLeaving();
    field(copy);
    navigate(`/armies/${copy.id}`);
    showToast('Fit this copy to the AP left, then go back to the battle and field it.', {
      label: 'Back to the battle',
      run: () => navigate(`/battles/${battle.id}`),
    });
  };
  const unchosen = !chosen && 'Choose an army first';
  const changed = chosen && chosen.id === force?.army && chosen.points?.ap !== force.ap;
  return (
    <>
      <p className={over > 0 ? 'banner banner-error' : 'banner'} role="status">
        {left} AP left for the army.{' '}
        {force?.ap !== undefined &&
          `The army “${force.name}” costs ${makeHalves(cost)} AP, which ${over > 0 ? `is ${makeHalves(over)} too many` : `leaves ${makeHalves(Math.abs(over))} to spare`}.`}
        {changed && ' You have since changed it in the builder. Field it again to use the new version.'}
      </p>
      <ArmyPicker
        label="Army"
        choices={choices}
        value={chosen?.id ?? ''}
        other={chosen ? undefined : ['', 'Choose an army']}
        onChange={setPicked}
      />
      <div className="row">
        <Button disabledBecause={unchosen} onClick={withChosen(field)}>
          Field this army
        </Button>
        <Button disabledBecause={unchosen || (left < 1 && 'There are no AP left')} onClick={withChosen(trim)}>
          Trim a copy in the builder
        </Button>
      </div>
    </>
  );
}
