import { useState, type ReactElement } from 'react';
import { bySide, SIDES } from '@shared/battle/battle';
import { fail } from '@shared/base/result';
import { campsCount, hasPlunder, hasPursuit } from '@shared/campaign/battles/marks';
import { NOTHING_SENT, type SentResult, type SentSide } from '@shared/campaign/battles/sent-result';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { sideName } from '@shared/campaign/map/meeting';
import { Checkbox, Segmented } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';

/** The same for every army, so that it says nothing of this one. */
const MOST_ELEMENTS = 999;

type Count = Exclude<keyof SentSide, 'general' | 'camp'>;

export function SentResultDialog({ battle, onClose }: Closable & { battle: PendingBattle }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [won, setWon] = useState('');
  const [sides, setSides] = useState<SentResult['sides']>([NOTHING_SENT, NOTHING_SENT]);
  const winner = SIDES.find((side) => String(side) === won) ?? null;
  const dbm = campaign.game === 'DBM';
  return (
    <EventDialog
      title="The result that the players sent"
      action="Post the aftermath"
      size="medium"
      event={won ? { type: 'enterSentResult', battle: battle.id, sent: { winner, sides } } : fail('say who won')}
      quiet
      onClose={onClose}
    >
      <Segmented
        label="Who won?"
        value={won}
        options={[
          ...SIDES.map((side) => [String(side), sideName(campaign, battle, side)] as const),
          ['none', 'Nobody'],
        ]}
        onChange={setWon}
      />
      <div className="fields">
        {SIDES.map((side) => {
          const sent = sides[side];
          const change = (part: Partial<SentSide>): void =>
            setSides(bySide((each) => (each === side ? { ...sent, ...part } : sides[each])));
          const count = (key: Count, label: string): ReactElement => (
            <NumberField
              label={label}
              value={sent[key]}
              range={[0, MOST_ELEMENTS]}
              onChange={(value) => change({ [key]: value })}
            />
          );
          const pursued = hasPursuit(campaign) && winner !== null && winner !== side;
          return (
            <fieldset key={side} className="campaign-choices stack">
              <legend className="field-label">{sideName(campaign, battle, side)}</legend>
              {count('lost', 'Elements destroyed')}
              <Checkbox
                label={`The ${dbm ? 'C-in-C' : 'general'} was one of them`}
                checked={sent.general}
                onChange={(general) => change({ general })}
              />
              {campsCount(campaign) && (
                <Checkbox label="The camp was lost" checked={sent.camp} onChange={(camp) => change({ camp })} />
              )}
              {dbm && count('fled', 'Elements that fled')}
              {dbm && count('baggage', 'Baggage lost')}
              {pursued && count('caught', 'Elements left in contact')}
              {pursued && count('pursued', 'Elements caught by pursuers')}
              {hasPlunder(campaign) && winner === side && count('plundering', 'Elements free to plunder')}
            </fieldset>
          );
        })}
      </div>
      <p className="muted">
        The app picks the elements at random, and rolls the dice without showing you. The players will read what the
        battle cost them in their next reports.
      </p>
    </EventDialog>
  );
}
