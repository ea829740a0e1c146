import { Ban, Castle, Merge, Pencil, Scale, Shield, Split } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { commandName } from '@shared/army/army';
import { armiesOf, battleOf, byId, isFriendly } from '@shared/campaign/campaign';
import type { FieldArmy } from '@shared/campaign/campaign-schema';
import { fieldArmy } from '@shared/campaign/battles/fielding';
import { makeGeneral } from '@shared/campaign/realms/generals';
import { makeDetachment } from '@shared/campaign/realms/rosters';
import { knowsRealm, strengthSeen } from '@shared/campaign/map/sight';
import { groupBy } from '@shared/base/arrays';
import { isBaggage } from '@shared/troops/element';
import { BaseFigure } from '../../ui/BaseFigure';
import { Menu } from '../../ui/Menu';
import { useOpenCampaign } from '../context';
import { DialogButton, EventDialog, useDialog } from '../parts/EventDialog';
import { EditArmyDialog, GeneralDialog, MergeDialog, RecruitDialog, SplitDialog } from './army-dialogs';
import { AmendRosterDialog, CorrectDialog } from './money-dialogs';
import { ReserveDialog, SiegeDialog, StanceDialog } from './umpire-dialogs';
import { armyLines } from '@shared/campaign/rules/registry';
import { inForce, uses } from '@shared/campaign/rules/switches';

/** `fixed` shows only what is seen on the table. */
export function Troops({ army, fixed }: { army: FieldArmy; fixed?: boolean }): ReactElement {
  const { campaign } = useOpenCampaign();
  const { roster, generals, fallen } = army;
  const commands = groupBy(
    fieldArmy(campaign, army).filter((element) => !isBaggage(element)),
    ({ command = 0 }) => command,
  );
  return (
    <>
      {commands.size === 0 && <p className="muted">Too weak to take the field.</p>}
      {[...commands].map(([command, elements]) => {
        const general = generals[command];
        return (
          <div key={command}>
            {campaign.game === 'DBM' && (
              <div className="row">
                <span className="muted">
                  {campaign.scale === 'condensed' ? 'General' : `General of ${elements[0]?.group}`}:{' '}
                  {general ? makeGeneral(general) : 'none'}
                </span>
                {roster && general && !fixed && (
                  <DialogButton
                    kind="quiet"
                    small
                    icon={Pencil}
                    label={`Edit the general of ${commandName(roster, command)}`}
                    open={(onClose) => <GeneralDialog army={army} command={command} onClose={onClose} />}
                  />
                )}
              </div>
            )}
            <div className="campaign-bases" role="img" aria-label={elements.map(({ title }) => title).join(', ')}>
              {elements.map((element) => (
                <span key={element.id} title={element.title}>
                  <BaseFigure base={element} />
                </span>
              ))}
            </div>
          </div>
        );
      })}
      {roster && !fixed && fallen.length > 0 && !inForce(campaign, 'elements') && (
        <p className="warn">Not yet replaced: {fallen.map((lost) => makeDetachment(roster, lost)).join(', ')}.</p>
      )}
    </>
  );
}

export function ArmyCard({ army }: { army: FieldArmy }): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const [dialog, show] = useDialog();
  const { id, name } = army;
  const known = knowsRealm(viewer, army.owner);
  const battle = battleOf(campaign, id);
  const place = byId(campaign.places, army.place);
  const strength = strengthSeen(campaign, viewer, army);
  const single = inForce(campaign, 'elements');
  const besieging = inForce(campaign, 'walls') && place && !isFriendly(campaign, place.id, army.owner) && place.id;
  const items = [
    ...(single
      ? []
      : [
          { label: 'Split…', icon: Split, run: () => show((onClose) => <SplitDialog army={army} onClose={onClose} />) },
        ]),
    ...(single && armiesOf(campaign, army.owner).length === 1
      ? []
      : [
          { label: 'Merge…', icon: Merge, run: () => show((onClose) => <MergeDialog army={army} onClose={onClose} />) },
        ]),
    {
      label: 'Rename or put elsewhere…',
      icon: Pencil,
      run: () => show((onClose) => <EditArmyDialog army={army} onClose={onClose} />),
    },
    {
      label: 'Correct…',
      icon: Scale,
      run: () =>
        show((onClose) =>
          army.roster ? (
            <AmendRosterDialog army={army} onClose={onClose} />
          ) : single ? (
            <ReserveDialog army={army} onClose={onClose} />
          ) : (
            <CorrectDialog account={id} onClose={onClose} />
          ),
        ),
    },
    ...(inForce(campaign, 'walls') || inForce(campaign, 'supply')
      ? [
          {
            label: 'Set its stance or supply…',
            icon: Shield,
            run: () => show((onClose) => <StanceDialog army={army} onClose={onClose} />),
          },
        ]
      : []),
    ...(besieging
      ? [
          {
            label: 'Set how long its siege has lasted…',
            icon: Castle,
            run: () => show((onClose) => <SiegeDialog place={besieging} onClose={onClose} />),
          },
        ]
      : []),
    {
      label: 'Disband…',
      icon: Ban,
      run: () =>
        show((onClose) => (
          <EventDialog
            title={`Disband ${name}`}
            action="Disband"
            event={{ type: 'disband', army: id }}
            eager
            onClose={onClose}
          />
        )),
    },
  ];
  return (
    <article className="campaign-army stack" aria-label={known ? name : undefined}>
      <div className="row row-wrap">
        <h3>{known ? name : 'An army'}</h3>
        {known ? <Link href={path('treasury', id)}>{strength}</Link> : <span>{strength}</span>}
        <span className="muted">{place ? `at ${place.name}` : campaign.places.length > 0 && 'off the map'}</span>
        {known && army.unpaid && <span className="chip warn">unpaid</span>}
        {army.inside && <span className="chip warn">besieged</span>}
        {battle && <Link href={path('battles', battle.id)}>{battle.name}</Link>}
        <span className="spacer" />
        {known && (
          <>
            {uses(campaign, 'crowns') && (
              <DialogButton
                disabledBecause={battle && 'It has a battle to settle first'}
                open={(onClose) => <RecruitDialog army={army} onClose={onClose} />}
              >
                Recruit now…
              </DialogButton>
            )}
            <Menu label={`More for ${name}`} items={items} />
          </>
        )}
      </div>
      {known && <Troops army={army} />}
      {known &&
        armyLines(campaign, army).map((line) => (
          <p key={line} className="muted">
            {line}
          </p>
        ))}
      {dialog}
    </article>
  );
}
