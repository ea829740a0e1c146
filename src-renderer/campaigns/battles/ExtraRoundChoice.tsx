import { useId, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { record } from '@shared/battle/reducer';
import { extraTurnFor, isFought } from '@shared/campaign/battles/extra-round';
import type { ExtraChoice } from '@shared/campaign/constants';
import type { ExtraRound } from '@shared/campaign/battles/aftermath-schema';
import { askerOf } from '@shared/campaign/battles/hand-over';
import { makeFigure } from '@shared/campaign/treasury/ledger';
import { stakesOf, withWinner } from '@shared/campaign/battles/marks';
import { sideName } from '@shared/campaign/map/meeting';
import { plural } from '@shared/base/words';
import { battles } from '../../storage/battles';
import { Checkbox } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import type { MarksProps } from './marks-props';

/** K6: the offer and the veto, with what each is expected to cost. */
export function ExtraRoundChoice({
  battle,
  elements,
  marks,
  game,
  round,
  onChange,
}: MarksProps & { round: ExtraRound }): ReactElement {
  const { campaign, locked } = useOpenCampaign();
  const group = useId();
  const next = sideName(campaign, battle, extraTurnFor(round));
  const { marked, pursuits, each, total, caught, plunder } = stakesOf(campaign, elements, marks, round.winner);
  const stake = `${marked ? 'about' : 'up to about'} ${makeFigure(total)} points`;
  const choices: [ExtraChoice, string, string][] = [
    ['none', 'Nobody asks for one', `The winner pursues, which costs the loser ${stake}.`],
    [
      'chosen',
      'The winner chooses to fight it',
      `The winner gives up the pursuit (${stake}), but may destroy more elements, at 100 points each.`,
    ],
    [
      'granted',
      'The loser asks, and it is granted',
      `The winner keeps the pursuit (${stake}), but may yet lose the battle.`,
    ],
    [
      'vetoed',
      'The loser asks, and it is vetoed',
      `The victory is safe, but the winner gives up the pursuit (${stake}).`,
    ],
  ];
  const choose = async (choice: ExtraChoice): Promise<void> => {
    const extraRound = { ...round, choice };
    onChange({ ...withWinner(marks, round.winner, true), extraRound }, 'the choice about the extra round');
    if (!game || !isFought(extraRound) || locked) return;
    (await battles.open(game.id))?.edit('the extra round', (current) =>
      record(current, { type: 'playOn', askedBy: askerOf(extraRound) }),
    );
    navigate(`/battles/${game.id}`);
  };
  return (
    <fieldset className="campaign-choices stack">
      <legend>
        <h3>One more round?</h3>
      </legend>
      {!game && (
        <Checkbox
          label="The battle was won in the winner’s own turn"
          checked={round.inOwnTurn}
          onChange={(inOwnTurn) =>
            onChange({ ...marks, extraRound: { ...round, inOwnTurn } }, 'the choice of whose turn it was')
          }
        />
      )}
      <div className="campaign-options">
        {choices.map(([choice, title, cost]) => (
          <label key={choice} className="panel">
            <input type="radio" name={group} checked={round.choice === choice} onChange={() => void choose(choice)} />
            <strong>{title}</strong>
            <small>{cost}</small>
          </label>
        ))}
      </div>
      <p className="muted">
        The extra turn would go to {next}. If the winner is no longer winning after it, play on until someone is.
      </p>
      <details className="muted">
        <summary>How these figures are worked out</summary>
        {marked ? 'From the elements that you have marked as in reach' : 'Going only by the elements’ speeds'}, the
        winner can make {plural(pursuits, 'pursuit')}. Each costs the loser {makeFigure(each)} points on average.
        Whichever you choose, the loser also loses about {caught} points for each element that ended in contact, and the
        winner gains about {plunder} crowns for each element that is free to plunder.
      </details>
    </fieldset>
  );
}
