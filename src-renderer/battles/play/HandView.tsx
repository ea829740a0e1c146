import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  makePipFactors,
  partnersOf,
  shareFault,
  shareOf,
  unshared,
  type HandPips,
  type Sharing,
} from '@shared/battle/pips';
import { sum } from '@shared/base/arrays';
import { maySavePip, savedPipTakers } from '@shared/battle/variants/characteristics';
import { Button } from '../../ui/Button';
import type { BattleProps } from '../battle-props';

interface Props extends BattleProps {
  hand: HandPips;
  hands: HandPips[];
  sharing: Sharing | undefined;
}

function ShareButtons({ state, act, hand, sharing }: Props & { sharing: Sharing }): ReactElement {
  const { hands, pooled } = sharing;
  const shares = hands.map((other) => shareOf(state, other));
  const own = hands.findIndex(({ command }) => command === hand.command);
  const share = shares[own] ?? 0;
  const offer = (to: number[]): { disabledBecause?: string; onClick: () => void } => ({
    disabledBecause: shareFault(sharing, to),
    onClick: () =>
      act(
        { type: 'share', shares: Object.fromEntries(hands.map(({ command }, at) => [command.id, to[at] ?? 0])) },
        `share ${hands[0]?.command.id}`,
      ),
  });
  if (pooled)
    return (
      <>
        <Button icon={Minus} repeats label={`One less for ${hand.name}`} {...offer(shares.with(own, share - 1))} />
        <Button icon={Plus} repeats label={`One more for ${hand.name}`} {...offer(shares.with(own, share + 1))} />
      </>
    );
  return (
    <>
      {hands.map(({ command, name }, at) => {
        const theirs = shares[at] ?? 0;
        return (
          theirs !== share && (
            <Button
              key={command.id}
              aria-label={`Take the ${theirs} from ${name}`}
              title={`Swap dice with ${name}`}
              {...offer(shares.with(own, theirs).with(at, share))}
            >
              {theirs}
            </Button>
          )
        );
      })}
    </>
  );
}

export function HandView(props: Props): ReactElement {
  const { state, act, hand, hands, sharing } = props;
  const { command, name, pips } = hand;
  const takers = savedPipTakers(state, command);
  const none = pips === 0 && 'There is no PIP to spare';
  return (
    <>
      {sharing?.hands[0]?.command === command && (
        <p className="muted">
          {sharing.pooled
            ? `A pool of ${sum(sharing.hands, ({ roll }) => roll)}, with ${unshared(state, sharing)} left to share out.`
            : 'A regular army shares out its dice. To swap two, tap the die that you want for a command.'}
        </p>
      )}
      <div className="card hand" role="group" aria-label={`PIPs of ${name}`}>
        <div className="row">
          <output aria-label="PIPs" data-unit={pips === 1 ? 'PIP' : 'PIPs'}>
            {pips}
          </output>
          <p className="spacer">
            <strong>{name}</strong>
            <small>{makePipFactors(hand)} </small>
          </p>
          {sharing && <ShareButtons {...props} sharing={sharing} />}
        </div>
        <div className="row row-wrap">
          {maySavePip(state, command) && (
            <Button disabledBecause={none} onClick={() => act({ type: 'savePip', command: command.id })}>
              Save a PIP
            </Button>
          )}
          {hands
            .filter((other) => takers.includes(other.command))
            .map((taker) => (
              <Button
                key={taker.command.id}
                onClick={() => act({ type: 'spendPip', command: command.id, to: taker.command.id })}
              >
                <span className="wrapping">{taker === hand ? 'Use the saved PIP' : `Saved PIP to ${taker.name}`}</span>
              </Button>
            ))}
          {partnersOf(state, hand, hands).map((partner) => (
            <Button
              key={partner.command.id}
              disabledBecause={none}
              onClick={() => act({ type: 'givePip', from: command.id, to: partner.command.id })}
            >
              <span className="wrapping">Give 1 to {partner.name}</span>
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}
