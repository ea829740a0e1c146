import type { ReactElement } from 'react';
import { SIDES, type SideId } from '@shared/battle/battle';
import { isFought } from '@shared/campaign/battles/extra-round';
import { hasPursuit, withWinner } from '@shared/campaign/battles/marks';
import type { Marks } from '@shared/campaign/battles/aftermath-schema';
import { sideName } from '@shared/campaign/map/meeting';
import { Segmented } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { ActButton } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { ExtraRoundChoice } from './ExtraRoundChoice';
import { MarkElements } from './MarkElements';
import type { MarksProps } from './marks-props';
import { Posting } from './Posting';
import { Pursuit } from './Pursuit';
import { useAftermathUndo, type LinkedGame } from './use-game';

const sideOf = (value: string): SideId | null => SIDES.find((side) => String(side) === value) ?? null;

interface Props extends Omit<MarksProps, 'marks' | 'onChange'> {
  marks?: Marks;
  linked: LinkedGame;
}

export function Aftermath({ marks, linked, ...given }: Props): ReactElement {
  const { campaign } = useOpenCampaign();
  const { battle, game } = given;
  const edit = useAftermathUndo(battle, linked);
  const onChange: MarksProps['onChange'] = (next, label) => edit(label, { marks: next });
  const props = { ...given, onChange };
  const pursuit = hasPursuit(campaign);
  const results = [
    ...SIDES.map((side) => [String(side), sideName(campaign, battle, side)] as const),
    ['null', 'Nobody'] as const,
  ];
  const round = marks?.extraRound;
  const playedOn = round && isFought(round);
  return (
    <div className="campaign-aftermath">
      <div className="stack">
        <Panel
          title="The result"
          actions={
            game && (
              <ActButton small onClick={() => edit('changing the result by hand', { marks, game: undefined })}>
                Change it by hand
              </ActButton>
            )
          }
        >
          {game && marks ? (
            <p>
              {marks.winner === null ? 'Nobody won' : `${sideName(campaign, battle, marks.winner)} won`}
              {playedOn && ', after an extra round'}. The result and the losses are from the battle screen.
            </p>
          ) : (
            <Segmented
              label={playedOn ? 'Who won first?' : 'Who won?'}
              value={marks ? String(round?.winner ?? marks.winner) : ''}
              options={results}
              onChange={(value) => onChange(withWinner(marks, sideOf(value), pursuit), 'the choice of winner')}
            />
          )}
          {!marks && <p className="muted">Choose the winner. You will then mark the elements that were lost.</p>}
          {marks && round && !(game && playedOn) && <ExtraRoundChoice {...props} marks={marks} round={round} />}
          {marks && playedOn && !game && (
            <Segmented
              label="Who won in the end?"
              value={String(marks.winner)}
              options={results}
              onChange={(value) =>
                onChange({ ...withWinner(marks, sideOf(value), pursuit), extraRound: round }, 'the choice of winner')
              }
            />
          )}
        </Panel>
        {marks && <MarkElements {...props} marks={marks} />}
        {marks && pursuit && marks.winner !== null && <Pursuit {...props} marks={marks} winner={marks.winner} />}
      </div>
      {marks && (
        <Posting
          {...props}
          marks={marks}
          typed={linked.notes.typed}
          onType={(typed) => edit('typing a die', { typed }, 'dice')}
        />
      )}
    </div>
  );
}
