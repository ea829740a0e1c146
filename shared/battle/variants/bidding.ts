import { bySide, enemyOf, type SideId } from '../battle';
import type { Placement } from '../events';
import { aggressionOf, ledCommandsOf, ordersOf, sideName, type BattleState } from '../state';
import { sum } from '../../base/arrays';
import type { Halves } from '../../troops/halves';
import type { HouseRules } from '../../army/house-rules';
import { DBM_GAMES, settingOf, type Setting, type Variant } from './variant';

const pool: Setting<number> = { id: 'bidding.pool', label: 'Each side’s pool (AP)', usual: 600, range: [1, 9999] };

export const poolOf = (rules: HouseRules): number => settingOf(rules, pool);

export const PLACEMENT_AP: Record<Placement, number> = { table: 75, base: 50, left: 25, right: 25 };

export const countedBid = (bid: number, aggression: number): number => bid - 10 * aggression;

/** Undefined before the bids, and after a tie. */
export function auctionDefender(state: BattleState): SideId | undefined {
  const { bids } = state;
  if (!bids) return undefined;
  const [first, second] = bySide((side) => countedBid(bids[side], aggressionOf(state, side) ?? 0));
  return first === second ? undefined : first > second ? 0 : 1;
}

/** In whole AP. */
export const apLeft = ({ rules, bids }: BattleState, side: SideId, placements: readonly Placement[]): number =>
  poolOf(rules) - (bids?.[side] ?? 0) - sum(placements, (placement) => PLACEMENT_AP[placement]);

export const apLeftFor = (state: BattleState, side: SideId): number =>
  apLeft(
    state,
    side,
    ledCommandsOf(state, side).map((command) => ordersOf(state, command).placement),
  );

/** A stand-in costs nothing that the app knows of. */
export const costOf = ({ sides }: BattleState, side: SideId): Halves => sum(sides[side].forces, ({ ap = 0 }) => ap);

export function unpaid(state: BattleState, side: SideId): string | false {
  const name = sideName(state, side);
  if (ledCommandsOf(state, side).some(({ id }) => !state.orders[id]))
    return `The commands of ${name} have not been placed`;
  return costOf(state, side) > 2 * apLeftFor(state, side) && `The army of ${name} costs more than the AP left`;
}

export const bidding: Variant = {
  id: 'bidding',
  rule: 'V5',
  title: 'Bidding and paid deployment',
  summary: 'Bid AP to defend, pay to place each command, and buy the army with what is left.',
  credit: 'By Chris Cornuelle',
  topic: 'setup',
  games: DBM_GAMES,
  settings: [pool],
  clash: 'At condensed scale there are no flank marches, so no command can be paid for on a flank.',
  setup: (state) => [
    { step: 'auction', toDo: auctionDefender(state) === undefined && 'The auction is not settled' },
    { step: 'paid', toDo: unpaid(state, 0) || unpaid(state, 1) },
  ],
  invasion: (state) => {
    const defender = auctionDefender(state);
    return { by: 'auction', invader: defender === undefined ? undefined : enemyOf(defender) };
  },
  amend: ({ figures }) =>
    figures.map((figure) =>
      figure.key === 'setup.invasion' && figure.kind === 'words'
        ? { ...figure, value: 'Whoever loses the auction.', standing: 'sure', from: bidding.title }
        : figure,
    ),
  marches: { fromBaseEdge: true },
  card: ({ game, rules, state }) => [
    !state?.bound &&
      `Each side has ${poolOf(rules)} AP, and bids to defend. A bid counts 10 less for each point of aggression; bid again on a tie. Both pay their bids, pay to place each command, and buy an army with the rest.`,
    'On the table: 75 AP a command.',
    'Own base edge: 50 AP, arriving on 5 or 6.',
    game === 'DBM' && 'A named flank: 25 AP, arriving on a 6.',
    'A command that starts off the table sets no ambush.',
  ],
};
