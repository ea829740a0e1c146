import { useState, type ReactElement } from 'react';
import { bySide, enemyOf, SIDES, type Pair, type SideId } from '@shared/battle/battle';
import { invasion } from '@shared/battle/deployment';
import { aggressionOf, isStandIn, sideName } from '@shared/battle/state';
import { auctionDefender, bidding, countedBid, poolOf } from '@shared/variants/bidding';
import { isUncounted, scoutingResult } from '@shared/variants/scouting';
import { inForce } from '@shared/variants/variant';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { Dice } from '../Dice';
import type { Table } from '../table';

const Aggression = ({ state, act, side }: Table & { side: SideId }): ReactElement => (
  <Segmented
    label={`Aggression${aggressionOf(state, side) === undefined ? ': not known, and 0 until you choose' : ''}`}
    value={String(aggressionOf(state, side) ?? '')}
    options={['0', '1', '2', '3', '4'].map((value) => [value, value])}
    onChange={(value) => act({ type: 'declare', side, aggression: Number(value) }, `aggression ${side}`)}
  />
);

export function AuctionStep(table: Table): ReactElement {
  const { state, act } = table;
  const [bids, setBids] = useState<Pair<number>>(state.bids ?? [0, 0]);
  const pool = poolOf(state.rules);
  const defender = auctionDefender(state);
  return (
    <>
      <p className="muted">
        Each side has {pool} AP, and bids some of it to defend. A bid counts 10 less for each point of aggression. Both
        pay in full.
      </p>
      <div className="two-sides">
        {SIDES.map((side) => (
          <div key={side} className="card stack" role="group" aria-label={sideName(state, side)}>
            <h3>{sideName(state, side)}</h3>
            <Aggression {...table} side={side} />
            <NumberField
              label="Bid (AP)"
              value={bids[side]}
              range={[0, pool]}
              onChange={(bid) => setBids(bySide((own) => (own === side ? bid : bids[own])))}
            />
            <p>Counts as {countedBid(bids[side], aggressionOf(state, side) ?? 0)}</p>
          </div>
        ))}
      </div>
      <div className="row">
        <Button kind={defender === undefined ? 'primary' : 'plain'} onClick={() => act({ type: 'bid', bids })}>
          Settle the auction
        </Button>
      </div>
      <p className="verdict-line" role="status">
        {state.bids && (defender === undefined ? 'A tie: bid again.' : `${sideName(state, defender)} defends.`)}
      </p>
    </>
  );
}

export function ScoutingStep(table: Table): ReactElement | undefined {
  const { state, act } = table;
  const result = scoutingResult(state);
  if (!result) return undefined;
  const { totals, better, outscouted, chances, asks, ambushed } = result;
  const { country = 'open' } = state.setup;
  const settled = inForce(state, bidding) || state.setup.invader !== undefined;
  return (
    <>
      <p className="muted">
        {country === 'open'
          ? 'LH count 3, and Ps other than (X) 2'
          : `In ${country} country Ps other than (X) count 3, and LH 2`}
        . Cv and Ax count 1.
      </p>
      <div className="two-sides">
        {SIDES.map((side) => (
          <div key={side} className="card stack">
            <h3>{sideName(state, side)}</h3>
            {isStandIn(state, side) ? (
              <NumberField
                label="Scouting value, as its player counts it"
                value={state.declared[side].scouting}
                range={[0, 999]}
                onChange={(scouting) => act({ type: 'declare', side, scouting }, `scouting ${side}`)}
              />
            ) : (
              <p>Scouting value {totals[side]}</p>
            )}
          </div>
        ))}
      </div>
      <div role="status" className="stack">
        <p className="verdict-line">
          {SIDES.some((side) => isUncounted(state, side))
            ? ''
            : better === undefined
              ? 'Neither side has more than twice the other’s scouts: no effect.'
              : `Better scout: ${sideName(state, better)}. ${settled ? 'Who attacks is already settled' : 'That side chooses to attack or defend, in the next step'}.`}
        </p>
        {outscouted !== undefined && (
          <p>
            {state.game === 'DBM' && `${sideName(state, outscouted)} may not flank march. `}The chance that{' '}
            {sideName(state, outscouted)} is ambushed is {chances} in 36.{' '}
            <strong>{asks.length === 0 && (ambushed ? 'It is ambushed.' : 'There is no ambush.')}</strong>
          </p>
        )}
      </div>
      <Dice {...table} asks={asks} label="Roll for the ambush" />
    </>
  );
}

export function InvaderStep(table: Table): ReactElement {
  const { state, act } = table;
  const { invader, by, totals } = invasion(state);
  const better = scoutingResult(state)?.better;
  const reason = {
    preset: 'This was settled before the battle.',
    auction: 'The higher bid defends.',
    scout: `The better scout, ${better === undefined ? '' : sideName(state, better)}, chooses.`,
    dice: 'Each side adds its aggression to a d6. The higher total invades, and a tie is rolled again.',
    agreement: 'As the players have agreed.',
  }[by];
  return (
    <>
      <p className="muted">{reason}</p>
      {by !== 'preset' && by !== 'auction' && (
        <div className="two-sides">
          {SIDES.map((side) => (
            <div key={side} className="card stack" role="group" aria-label={sideName(state, side)}>
              <h3>{sideName(state, side)}</h3>
              {by === 'dice' && <Aggression {...table} side={side} />}
              {totals.length > 0 && <p>Total: {totals.map((pair) => pair[side]).join(', then ')}</p>}
              <Button
                aria-pressed={by !== 'dice' && invader === side}
                onClick={() => act({ type: 'invader', side }, 'invader')}
              >
                {by === 'scout' ? 'This side attacks' : 'Invades, by agreement'}
              </Button>
            </div>
          ))}
        </div>
      )}
      <Dice
        {...table}
        asks={(now) => invasion(now).asks}
        label={totals.length > 0 ? 'A tie: roll again' : 'Roll for the invader'}
      />
      <p className="verdict-line" role="status">
        {invader !== undefined &&
          `${sideName(state, invader)} invades, and ${sideName(state, enemyOf(invader))} defends.`}
      </p>
    </>
  );
}
