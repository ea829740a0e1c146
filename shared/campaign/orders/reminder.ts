import { listWords } from '../../base/words';
import type { Campaign, Player } from '../campaign-schema';
import { mailedForm } from '../reports/mailed-form';
import { dueLine } from '../reports/post';
import { orderHeading } from './order-heading';

/** One mail for all who are late. It says nothing that any of them may not know. */
export function reminderText(campaign: Campaign, late: readonly Player[]): string {
  const addresses = late.flatMap(({ email }) => (email ? mailedForm(email) : []));
  const [first, second] = late;
  return [
    ...(addresses.length > 0 ? [`To: ${addresses.join(', ')}`, ''] : []),
    `${campaign.name}: turn ${campaign.turn} is waiting for orders from ${listWords(late.map(({ realm }) => realm))}.`,
    ...[dueLine(campaign) ?? []].flat(),
    `Reply to your report, or send a mail that begins “${orderHeading(campaign, first && !second ? first.realm : 'YOUR REALM')}”.`,
    'To do nothing, write “hold all”.',
  ].join('\n');
}
