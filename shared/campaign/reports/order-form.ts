import { armiesOf } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import { orderHeading } from '../orders/order-heading';
import { orderHints } from '../orders/order-kinds';
import { isRecallTurn } from '../rules/elements';
import { inForce, uses } from '../rules/switches';
import { lotName } from '../settings';
import { makeCrowns } from '../treasury/ledger';
import type { OrderForm } from './reports';

/** What a hint has where the player is to write a name. */
export const PLACEHOLDER = /\b(?:ARMY|PLACE|REALM|TROOPS)\b/;

export const LONG_MARCH_HINT = 'A long march carries on by itself. To stop it, write: hold ARMY';

export function orderForm(campaign: Campaign, player: Player): OrderForm {
  const { game, settings } = campaign;
  const [crowns, treaties] = [uses(campaign, 'crowns'), inForce(campaign, 'tributaries')];
  const armies = armiesOf(campaign, player.id).map(({ name }) => name);
  const marching = armiesOf(campaign, player.id).flatMap((army) => (army.marching ? army.name : []));
  const prices = `${lotName(game)} cost ${makeCrowns(settings.price)}, and ${settings.upkeep} a turn to keep.`;
  return {
    heading: orderHeading(campaign, player.realm),
    armies,
    marching,
    columns: [
      'Move to',
      inForce(campaign, 'walls') && 'If attacked',
      crowns && 'Recruit',
      treaties && 'Or send elements to',
      isRecallTurn(campaign) && 'Bring back',
    ].flatMap((head) => head || []),
    tables: [
      ...(crowns ? [['Crowns', 'To which realm', 'Gift, tribute, loan or repayment']] : []),
      ...(treaties ? [['Ally, break, submit, accept or rebel', 'Which realm']] : []),
    ],
    hints: [
      ...orderHints(campaign),
      ...(crowns ? [prices] : []),
      ...(marching.length > 0 ? [LONG_MARCH_HINT] : []),
      'An army with no order holds.',
      ...(armies.length === 1 ? ['With one army, you may leave out its name.'] : []),
    ],
  };
}
