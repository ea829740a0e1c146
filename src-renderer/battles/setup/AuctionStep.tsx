import { useState, type ReactElement } from 'react';
import { SIDES, withSide, type Pair } from '@shared/battle/battle';
import { aggressionOf, sideName } from '@shared/battle/state';
import { auctionDefender, countedBid, poolOf } from '@shared/battle/variants/bidding';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/NumberField';
import type { BattleProps } from '../battle-props';
import { Aggression } from './Aggression';

export function AuctionStep(props: BattleProps): ReactElement {
  const { state, act } = props;
  const [bids, setBids] = useState<Pair<number>>(state.bids ?? [0, 0]);
  const pool = poolOf(state.rules);
  const defender = auctionDefender(state);
  return (
    <>
      <p className="muted">
        Each side has {pool} AP, and bids some of them for the right to defend. Take 10 off a bid for each point of its
        army’s aggression, and the higher bid defends. Both sides pay all that they bid.
      </p>
      <div className="two-sides">
        {SIDES.map((side) => (
          <div key={side} className="card stack" role="group" aria-label={sideName(state, side)}>
            <h3>{sideName(state, side)}</h3>
            <Aggression {...props} side={side} />
            <NumberField
              label="Bid (AP)"
              value={bids[side]}
              range={[0, pool]}
              onChange={(bid) => setBids(withSide(bids, side, bid))}
            />
            <p>Counts as {String(countedBid(bids[side], aggressionOf(state, side) ?? 0)).replace('-', '−')}</p>
          </div>
        ))}
      </div>
      <div className="row">
        <Button kind={defender === undefined ? 'primary' : 'plain'} onClick={() => act({ type: 'bid', bids })}>
          Settle the auction
        </Button>
      </div>
      <p className="verdict-line" role="status">
        {state.bids && (defender === undefined ? 'A tie: bid again.' : `Defender: ${sideName(state, defender)}`)}
      </p>
    </>
  );
}
