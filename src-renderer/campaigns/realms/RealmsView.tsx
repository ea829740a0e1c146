import { ClipboardPaste, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { activePlayer, activePlayers, realmOf, tributariesOf } from '@shared/campaign/campaign';
import type { Player } from '@shared/campaign/campaign-schema';
import { crownsOf, loansWith, makeCrowns, makeFigure, makeLoan } from '@shared/campaign/treasury/ledger';
import { armiesInSight, knowsRealm } from '@shared/campaign/map/sight';
import { listWords, plural } from '@shared/base/words';
import { EmptyState } from '../../ui/EmptyState';
import { loadedLater } from '../../ui/loaded-later';
import { useOpenCampaign } from '../context';
import { DialogButton, EventDialog } from '../parts/EventDialog';
import { Panel, Realm } from '../parts/Panel';
import { ArmyCard } from './ArmyCard';
import { CorrectDialog, PayDialog } from './money-dialogs';
import { PlayerDialog } from './PlayerDialog';
import { Politics } from './Politics';
import { RaiseDialog } from './RaiseDialog';
import { RegentDialog } from './RegentDialog';
import { makeRegent } from '@shared/campaign/regents/regency';
import { AwardDialog, OverlordDialog } from './umpire-dialogs';
import { inForce, uses } from '@shared/campaign/rules/switches';

const MoveInDialog = loadedLater(async () => (await import('./MoveInDialog')).MoveInDialog);

function RealmDetail({ player }: { player: Player }): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const { id, realm } = player;
  const known = knowsRealm(viewer, id);
  const secret = !known && `Only ${realm} may do this. Make it the keeper under Settings first`;
  const armies = armiesInSight(campaign, viewer).filter(({ owner }) => owner === id);
  const places = campaign.places
    .filter(({ owner }) => owner === id)
    .map(({ name, capitalOf }) => (capitalOf === id ? `${name} (capital)` : name));
  const loans = known ? loansWith(campaign, id) : [];
  const crowns = uses(campaign, 'crowns');
  const subjects = tributariesOf(campaign, id).map((other) => other.realm);
  const actions = (
    <>
      {crowns && (
        <>
          <DialogButton small disabledBecause={secret} open={(onClose) => <PayDialog from={id} onClose={onClose} />}>
            Pay…
          </DialogButton>
          <DialogButton
            small
            title="Add crowns to the treasury, or take some away"
            disabledBecause={secret}
            open={(onClose) => <CorrectDialog account={id} onClose={onClose} />}
          >
            Correct…
          </DialogButton>
        </>
      )}
      <DialogButton small open={(onClose) => <AwardDialog player={player} onClose={onClose} />}>
        Prestige…
      </DialogButton>
      {inForce(campaign, 'tributaries') && (
        <DialogButton small open={(onClose) => <OverlordDialog player={player} onClose={onClose} />}>
          Overlord…
        </DialogButton>
      )}
      <DialogButton
        small
        title="Let the app give this realm’s orders"
        open={(onClose) => <RegentDialog player={player} onClose={onClose} />}
      >
        Regent…
      </DialogButton>
      <DialogButton small icon={Pencil} open={(onClose) => <PlayerDialog player={player} onClose={onClose} />}>
        Edit
      </DialogButton>
      <DialogButton
        small
        title="Take this realm out of the campaign"
        open={(onClose) => (
          <EventDialog
            title={`Take ${realm} out of the campaign`}
            action="Leave the campaign"
            event={{ type: 'leave', id }}
            eager
            onClose={onClose}
          />
        )}
      >
        Leave…
      </DialogButton>
    </>
  );
  const raise = !(inForce(campaign, 'elements') && armies.length > 0) && (
    <DialogButton
      small
      kind={armies.length === 0 && known ? 'primary' : 'plain'}
      icon={Plus}
      disabledBecause={secret}
      open={(onClose) => <RaiseDialog player={player} onClose={onClose} />}
    >
      Raise an army
    </DialogButton>
  );
  return (
    <div className="stack">
      <Panel title={<Realm id={id} />} actions={actions}>
        <dl className="campaign-facts">
          {[
            ['Player', player.name || 'not named'],
            player.regent !== undefined && ['Regent', makeRegent(player.regent)],
            crowns && [
              'Treasury',
              known ? <Link href={path('treasury', id)}>{makeCrowns(crownsOf(campaign, id))}</Link> : 'secret',
            ],
            uses(campaign, 'charisma') && ['Charisma', player.charisma],
            ['Prestige', makeFigure(player.prestige)],
            player.overlord !== undefined && ['Tributary of', realmOf(campaign, player.overlord)],
            subjects.length > 0 && ['Overlord of', listWords(subjects)],
            [plural(places.length, 'place'), places.join(', ') || 'none'],
          ]
            .filter((fact) => fact !== false)
            .map(([term, value], index) => (
              <div key={index}>
                <dt className="field-label">{term}</dt>
                <dd>{value}</dd>
              </div>
            ))}
        </dl>
        {loans.map((loan) => (
          <p key={loan.lender + loan.borrower} className="muted">
            {makeLoan(campaign, loan)}
          </p>
        ))}
      </Panel>
      <Panel title="Armies" actions={raise}>
        {armies.length === 0 && (
          <p className="muted">{known ? 'This realm has no army yet.' : 'Your scouts see none of its armies.'}</p>
        )}
        {armies.map((army) => (
          <ArmyCard key={army.id} army={army} />
        ))}
      </Panel>
    </div>
  );
}

export function RealmsView(): ReactElement {
  const { campaign, viewer, subject, path } = useOpenCampaign();
  const players = activePlayers(campaign);
  const shown = activePlayer(campaign, subject ?? viewer) ?? players[0];
  const add = (
    <>
      <DialogButton
        kind={shown ? 'plain' : 'primary'}
        small={Boolean(shown)}
        icon={Plus}
        open={(onClose) => <PlayerDialog onClose={onClose} />}
      >
        Add a player
      </DialogButton>
      <DialogButton small={Boolean(shown)} icon={ClipboardPaste} open={(onClose) => <MoveInDialog onClose={onClose} />}>
        Paste from a spreadsheet
      </DialogButton>
    </>
  );
  if (!shown)
    return (
      <EmptyState title="No players yet" actions={add}>
        Each player rules a realm, and has an army list. If your campaign is already under way, paste its realms and
        armies from your spreadsheet.
      </EmptyState>
    );
  return (
    <div className="page-body campaign-master">
      <div className="stack">
        <nav className="panel campaign-index" aria-label="Realms">
          {players.map(({ id }) => (
            <Link key={id} href={path('realms', id)} aria-current={id === shown.id}>
              <Realm id={id} clip />
              <span className="muted">
                {uses(campaign, 'crowns') && knowsRealm(viewer, id) && makeFigure(crownsOf(campaign, id))}
              </span>
            </Link>
          ))}
        </nav>
        {add}
        <Politics />
      </div>
      <RealmDetail key={shown.id} player={shown} />
    </div>
  );
}
