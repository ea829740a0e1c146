import { Printer, Swords } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { newBattle, SIDES, type Battle } from '@shared/battle/battle';
import { briefing, hasBattlefield } from '@shared/campaign/battles/battlefield';
import { realmOf, sideArmies } from '@shared/campaign/campaign';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { sideName } from '@shared/campaign/map/meeting';
import { aftermathForm } from '@shared/print/aftermath-form';
import type { Paper } from '@shared/print/page';
import { BattlePrintDialog } from '../../battles/BattlePrintDialog';
import { PrintDialog } from '../../print/PrintDialog';
import { battles } from '../../storage/battles';
import { Button } from '../../ui/Button';
import { useOpenCampaign } from '../context';
import { ActButton, DialogButton, useDialog, type Closable } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { originOf } from '../records';
import { Fielding } from './Fielding';
import { LayOutDialog } from './LayOutDialog';
import { QuickResult } from './QuickResult';
import type { LinkedGame } from './use-game';
import { withOwnFigures } from '@shared/battle/rulesets/in-force';
import { useRuleBook } from '../../storage/rule-book';
import { contingentsOf, fieldBattle } from '@shared/campaign/battles/fielding';
import { makeTitles } from '@shared/campaign/realms/losses';

interface Props {
  battle: PendingBattle;
}

function FormDialog({ battle, onClose }: Props & Closable): ReactElement {
  const { campaign } = useOpenCampaign();
  const define = useCallback((paper: Paper) => aftermathForm(campaign, battle, paper), [campaign, battle]);
  return (
    <PrintDialog title="Aftermath form" name={`${battle.name}, aftermath form`} define={define} onClose={onClose} />
  );
}

export function Preparation({
  battle,
  note,
  game,
  onAftermath,
}: Props & LinkedGame & { onAftermath: () => void }): ReactElement {
  const { campaign, session } = useOpenCampaign();
  const [dialog, show] = useDialog();
  const diced = hasBattlefield(campaign);
  const undiced = diced && !battle.field;
  const ruleBook = useRuleBook();
  const newGame = (): Battle =>
    newBattle(
      crypto.randomUUID(),
      withOwnFigures(battleSetup(campaign, battle, originOf(session.id, battle)), ruleBook),
      battle.name,
    );
  const fight = (): void => {
    const played = game ?? newGame();
    if (!game) battles.add(played);
    note({ game: played.id });
    navigate(`/battles/${played.id}`);
  };
  const dice = undiced && (
    <DialogButton kind="primary" open={(onClose) => <LayOutDialog battle={battle} onClose={onClose} />}>
      Dice for the battlefield…
    </DialogButton>
  );
  return (
    <>
      <div className="campaign-columns">
        <Panel title="The battlefield" actions={dice}>
          <ul className="campaign-news">
            {[
              `The country is ${battle.country}.`,
              ...(diced
                ? []
                : [
                    `${campaign.game === 'DBM' ? 'Scouting, terrain' : 'Terrain'} and deployment are settled on the battle screen.`,
                  ]),
              ...briefing(campaign, battle),
            ].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Panel>
        <div className="stack">
          <Panel title="Fight it">
            <div className="row row-wrap">
              <ActButton
                kind={undiced ? 'plain' : 'primary'}
                icon={Swords}
                disabledBecause={undiced && 'Dice for the battlefield first'}
                onClick={fight}
              >
                {game ? 'Return to the battle screen' : 'Fight on the battle screen'}
              </ActButton>
              {game && (
                <ActButton onClick={() => note({ game: undefined, marks: undefined, typed: undefined })}>
                  Set that game aside
                </ActButton>
              )}
            </div>
            <p className="muted">
              Or print the sheets and the form, play away from the computer, and enter the result afterwards.
            </p>
            <div className="row row-wrap">
              <Button
                icon={Printer}
                onClick={() => show((onClose) => <BattlePrintDialog battle={game ?? newGame()} onClose={onClose} />)}
              >
                Battle sheets
              </Button>
              <Button
                icon={Printer}
                onClick={() => show((onClose) => <FormDialog battle={battle} onClose={onClose} />)}
              >
                Aftermath form
              </Button>
              <Button onClick={onAftermath}>Enter the result</Button>
            </div>
          </Panel>
          <QuickResult battle={battle} />
        </div>
      </div>
      <div className="campaign-sides">
        {SIDES.map((side) => (
          <Panel key={side} title={`${side === 0 ? 'Invading' : 'Defending'}: ${sideName(campaign, battle, side)}`}>
            {sideArmies(campaign, battle, side).map((army) => (
              <Fielding
                key={army.id}
                army={army}
                fixed={game && 'The game has begun with these choices. To change them, set that game aside'}
              />
            ))}
            {contingentsOf(campaign, battle, side).map(({ army }) => (
              <p key={army.id}>
                With a contingent from {realmOf(campaign, army.owner)}:{' '}
                {makeTitles(
                  fieldBattle(campaign, battle).flatMap((element) => (element.army === army ? element.title : [])),
                )}
                .
              </p>
            ))}
          </Panel>
        ))}
      </div>
      {dialog}
    </>
  );
}
