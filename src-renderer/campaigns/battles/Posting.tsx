import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { anySeeded, choiceFault } from '@shared/campaign/battles/battle-dice';
import { sentence } from '@shared/base/words';
import type { TypedDice } from '@shared/campaign/battles/aftermath-schema';
import { withinField } from '@shared/campaign/battles/hand-over';
import { useOpenCampaign } from '../context';
import { DiceFields } from '../parts/DiceFields';
import { Changes, NewsList } from '../parts/Effects';
import { ActButton } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import type { MarksProps } from './marks-props';
import { usePledge } from './use-game';

interface Props extends MarksProps {
  typed: TypedDice | undefined;
  onType: (typed: TypedDice) => void;
}

/** The dice and what they come to. The app's stay hidden until the extra round has been settled (K6). */
export function Posting({ battle, elements, marks, typed = {}, onType }: Props): ReactElement {
  const { session, campaign, act, path } = useOpenCampaign();
  const [pledged, pledge] = usePledge(battle);
  const event = { type: 'settleBattle', battle: battle.id, marks: withinField(elements, marks), typed } as const;
  const result = session.preview(event);
  const rolls = result.ok ? result.value.rolls : [];
  const choice = marks.extraRound?.choice ?? 'none';
  const fault = result.ok ? choiceFault(pledged, choice, rolls) : result.reason;
  const unrolled = campaign.game === 'DBA' && !pledged.choice && anySeeded(rolls);
  const action = unrolled ? (
    <ActButton kind="primary" icon={Dices} onClick={() => pledge({ choice })}>
      Roll the dice
    </ActButton>
  ) : (
    <ActButton
      kind="primary"
      disabledBecause={fault && sentence(fault)}
      onClick={() => act(event) && navigate(path('battles'))}
    >
      Post the aftermath
    </ActButton>
  );
  return (
    <Panel title="What it costs" actions={action}>
      {fault && <p className="bad">{sentence(fault)}</p>}
      {unrolled && (
        <p>
          First {marks.extraRound && 'settle the extra round, and '}mark what became of the elements. Then roll the
          dice. You can check the result before it is recorded.
        </p>
      )}
      {result.ok && !fault && !unrolled && (
        <>
          <Changes entries={result.value.entries} after={result.value.after} />
          <NewsList news={result.value.news} />
        </>
      )}
      <DiceFields rolls={rolls} typed={typed} blind={unrolled || Boolean(fault)} onChange={onType} />
    </Panel>
  );
}
