import { useMemo, useState, type ReactElement } from 'react';
import { outcome } from '@shared/battle/outcome';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { fieldBattle } from '@shared/campaign/battles/fielding';
import { withOutcome } from '@shared/campaign/battles/hand-over';
import { NO_MARKS } from '@shared/campaign/battles/marks';
import { Segmented } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { Aftermath } from './Aftermath';
import { BattleHeading } from './BattleHeading';
import { Preparation } from './Preparation';
import { useGame } from './use-game';

const STAGES = [
  ['prepare', 'Before the battle'],
  ['aftermath', 'Aftermath'],
] as const;

export function BattleView({ battle }: { battle: PendingBattle }): ReactElement | null {
  const { campaign } = useOpenCampaign();
  const [chosen, choose] = useState<(typeof STAGES)[number][0]>();
  const elements = useMemo(() => fieldBattle(campaign, battle), [campaign, battle]);
  const played = useGame(battle);
  const game = played?.game;
  const ended = useMemo(() => game && outcome(game), [game]);
  if (!played) return null;
  const marks = ended ? withOutcome(campaign, elements, played.notes.marks ?? NO_MARKS, ended) : played.notes.marks;
  const stage = chosen ?? (ended || (marks && !game) ? 'aftermath' : 'prepare');
  return (
    <div className="page-body stack">
      <BattleHeading battle={battle}>
        <Segmented bare label="Stage" value={stage} options={STAGES} onChange={choose} />
      </BattleHeading>
      {stage === 'prepare' ? (
        <Preparation battle={battle} {...played} onAftermath={() => choose('aftermath')} />
      ) : (
        <Aftermath battle={battle} elements={elements} marks={marks} game={ended && game} linked={played} />
      )}
    </div>
  );
}
