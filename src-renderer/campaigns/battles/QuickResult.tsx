import { Dices } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { SIDES } from '@shared/battle/battle';
import { dicingTurn, trialsOf, TRIALS, type Chances } from '@shared/campaign/battles/quick-result';
import { sideArmies, theBattle } from '@shared/campaign/campaign';
import type { Campaign, PendingBattle } from '@shared/campaign/campaign-schema';
import { sideName } from '@shared/campaign/map/meeting';
import { knowsRealm } from '@shared/campaign/map/sight';
import { makeFigure } from '@shared/campaign/treasury/ledger';
import { plural } from '@shared/base/words';
import { showToast } from '../../ui/toasts';
import { useOpenCampaign } from '../context';
import { DialogButton, EventDialog } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { useCorrections } from './corrections';

/** The first trials are shown at once, and the rest are run a batch at a time, so that the screen never waits. */
function useChances(campaign: Campaign, battle: PendingBattle): Chances | undefined {
  const ruleBook = useCorrections();
  const [chances, setChances] = useState<Chances>();
  useEffect(() => {
    const trials = trialsOf(campaign, battle, ruleBook);
    const runBatch = (): void => {
      const { done, value } = trials.next();
      if (done) return;
      setChances(value);
      timer = setTimeout(runBatch);
    };
    let timer = setTimeout(runBatch);
    return () => clearTimeout(timer);
  }, [campaign, battle, ruleBook]);
  return chances;
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

function ChancesLine({ battle }: { battle: PendingBattle }): ReactElement {
  const { campaign } = useOpenCampaign();
  const chances = useChances(campaign, battle);
  if (!chances) return <p className="muted">Working out the chances…</p>;
  const { wins, losses, trials } = chances;
  const undecided = 1 - wins[0] - wins[1];
  return (
    <p aria-busy={trials < TRIALS}>
      {SIDES.map((side) => (
        <span key={side}>
          <strong>
            {sideName(campaign, battle, side)} {percent(wins[side])}
          </strong>{' '}
          to win, losing about {plural(Math.round(losses[side]), 'element')}.{' '}
        </span>
      ))}
      {undecided >= 0.005 && `Nobody wins ${percent(undecided)} of the time. `}
      <span className="muted">From {makeFigure(trials)} trials.</span>
    </p>
  );
}

/** K15. The chances would tell how strong the armies are, so a keeper who is not in the battle is not shown them. */
export function QuickResult({ battle }: { battle: PendingBattle }): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const known = SIDES.some((side) => sideArmies(campaign, battle, side).some(({ owner }) => knowsRealm(viewer, owner)));
  const ruleBook = useCorrections();
  const due = dicingTurn(campaign, battle);
  const dice = (
    <DialogButton
      icon={Dices}
      open={(onClose) => (
        <EventDialog
          title={`Dice ${theBattle(battle)}`}
          action="Dice it"
          event={{ type: 'diceBattle', battle: battle.id, ruleBook }}
          quiet
          onDone={({ news }) => {
            showToast(news[0]?.text ?? '');
            navigate(path('battles'));
          }}
          onClose={onClose}
        >
          <p>The result and its aftermath are posted at once, and the gazette says that the battle was diced.</p>
        </EventDialog>
      )}
    >
      Dice the battle…
    </DialogButton>
  );
  return (
    <Panel title="A quick result" actions={dice}>
      {known && <ChancesLine battle={battle} />}
      <p className="muted">
        If nobody can play this battle, the app can dice it. This is a rough model: two lines fight on the game’s combat
        tables, with overlaps and supporting ranks, but no terrain, shooting or manoeuvre.
        {ruleBook && ' It uses the figures that you have changed in your rule book.'}
        {due !== undefined && ` Unless it is fought first, it is diced when turn ${Math.max(due, campaign.turn)} ends.`}
      </p>
    </Panel>
  );
}
