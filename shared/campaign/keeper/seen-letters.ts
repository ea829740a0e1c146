import type { Campaign } from '../campaign-schema';
import type { Viewer } from '../map/sight';
import { DOUBT, NO_ORDERS, SUPERSEDED, type Letter } from '../orders/letters';
import type { Order } from '../orders/order-schema';
import { dispatchFault } from '../orders/orders';

/** A player's message, with as much of it as whoever takes it in may read. */
export interface SeenLetter extends Pick<Letter, 'from' | 'doubtful' | 'duplicate' | 'caution'> {
  player?: string;
  refused: boolean;
  /** Its orders and its other lines are left out, and so is any fault that would give something away. */
  sealed: boolean;
  orders: Order[];
  faults: string[];
  passedOver: { count: number; lines: string[] };
}

/** That orders are stale, repeated or unheaded gives nothing away. Any other fault might. */
function harmlessFault(campaign: Campaign, { dispatch, faults }: Letter, inDoubt: boolean): string | undefined {
  if (!dispatch) return faults[0];
  return (
    dispatchFault(campaign, { ...dispatch, orders: [] })?.reason ??
    (inDoubt ? `One of these orders ${DOUBT}` : faults.find((fault) => fault === NO_ORDERS || fault === SUPERSEDED))
  );
}

/** `allHeaded` is whether the viewer has said that every message has its heading. */
export function seenLetter(campaign: Campaign, viewer: Viewer, letter: Letter, allHeaded = false): SeenLetter {
  const { from, doubtful, duplicate, caution, dispatch, faults, passedOver } = letter;
  const inDoubt = Boolean(doubtful) && !allHeaded;
  // What is under the keeper's own heading may be another's too, while it is in doubt.
  const sealed = viewer !== null && (dispatch?.player !== viewer || inDoubt);
  return {
    ...{ from, doubtful, duplicate, caution, sealed },
    player: dispatch?.player,
    refused: faults.length > 0,
    orders: sealed ? [] : (dispatch?.orders ?? []),
    faults: sealed ? [harmlessFault(campaign, letter, inDoubt) ?? []].flat() : faults,
    passedOver: { count: passedOver.length, lines: sealed ? [] : passedOver.map(({ text }) => text) },
  };
}
