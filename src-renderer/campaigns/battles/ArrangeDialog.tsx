import { useState, type ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { bySide, SIDES, type Country } from '@shared/battle/battle';
import { canFight } from '@shared/campaign/realms/armies';
import { battleOf } from '@shared/campaign/campaign';
import { LIMITS } from '@shared/campaign/constants';
import { armiesInSight, titleSeen } from '@shared/campaign/map/sight';
import { Checkbox, Field, TextField } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { CountryField } from '../parts/fields';

/** With no umpire, only armies in sight are listed. Any other is named as its player names it. */
export function ArrangeDialog({ onClose }: Closable): ReactElement {
  const { campaign, viewer } = useOpenCampaign();
  const [name, setName] = useState(`The battle of turn ${campaign.turn}`);
  const [country, setCountry] = useState<Country>('open');
  const [ticked, setTicked] = useState<[string[], string[]]>([[], []]);
  const [written, setWritten] = useState<[string, string]>(['', '']);
  const free = armiesInSight(campaign, viewer).filter(
    (army) => canFight(campaign, army) && !battleOf(campaign, army.id),
  );
  const named = bySide((side) => written[side].split('\n').flatMap((line) => line.trim() || []));
  return (
    <EventDialog
      title="Arrange a battle"
      action="Arrange it"
      size="medium"
      event={{ type: 'arrangeByName', name: name.trim(), country, sides: ticked, named }}
      onClose={onClose}
    >
      <div className="fields">
        <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
        <CountryField value={country} onChange={setCountry} />
        {SIDES.map((side) => (
          <fieldset key={side} className="campaign-choices stack">
            <legend className="field-label">{side === 0 ? 'Invaders' : 'Defenders'}</legend>
            {free.map((army) => (
              <Checkbox
                key={army.id}
                label={titleSeen(campaign, viewer, army)}
                checked={ticked[side].includes(army.id)}
                onChange={(on) => setTicked(bySide((each) => toggled(ticked[each], army.id, on && each === side)))}
              />
            ))}
            {viewer && (
              <Field label="Armies out of sight, a name on each line">
                <textarea
                  rows={2}
                  value={written[side]}
                  maxLength={LIMITS.note}
                  onChange={({ target }) =>
                    setWritten(bySide((each) => (each === side ? target.value : written[each])))
                  }
                />
              </Field>
            )}
          </fieldset>
        ))}
      </div>
      {viewer && (
        <p className="muted">
          Ask the other players which of their armies will fight. If none of yours does, you will not be shown the
          armies.
        </p>
      )}
    </EventDialog>
  );
}
