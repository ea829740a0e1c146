import { reviewArmy } from '../../army/review';
import { plural } from '../../base/words';
import { SIDES } from '../../battle/battle';
import { isBaggage } from '../../troops/element';
import { byId, realmOf } from '../campaign';
import type { Detachment, FieldArmy, PendingBattle } from '../campaign-schema';
import type { CampaignDraft } from '../draft';
import { loseTroops } from '../realms/losses';
import { sourceOf, withFallen } from '../realms/rosters';
import { uses } from '../rules/switches';
import type { Marks } from './aftermath-schema';
import { seniority } from './battlefield';
import { armiesEngaged, type FieldedElement } from './fielding';

/** A double base is bought as one, so it is lost if either of its elements is. Baggage is found again for nothing. */
function lossesOf(army: FieldArmy, elements: FieldedElement[], { fates }: Marks): Detachment[] {
  const rows = army.roster ? reviewArmy(army.roster).rows : [];
  const lost = elements.flatMap((element, index) => {
    const rear = element.double?.rank === 'front' ? elements[index + 1] : undefined;
    const destroyed = [element, rear].some((one) => one && fates[one.id] === 'destroyed');
    const row =
      element.army.id === army.id && element.double?.rank !== 'rear' && !isBaggage(element) && byId(rows, element.row);
    return destroyed && row ? [{ row: sourceOf(row), command: element.command ?? 0, count: 1 }] : [];
  });
  return withFallen([], lost);
}

/** K7: a roster carries its losses forward. Elements that fled come back. */
export function settleRosters(
  draft: CampaignDraft,
  battle: PendingBattle,
  elements: FieldedElement[],
  marks: Marks,
): void {
  const { campaign } = draft;
  for (const army of SIDES.flatMap((side) => armiesEngaged(campaign, battle, side))) {
    const lost = lossesOf(army, elements, marks);
    for (const { command } of lost.filter(({ row: { role } }) => role))
      draft.tell(`${army.generals[command]?.name || `A general of ${realmOf(campaign, army.owner)}`} fell in battle.`);
    loseTroops(draft, army, lost, { kind: 'destroyed', cause: battle.name });
  }
  if (!uses(campaign, 'crowns')) return;
  for (const side of SIDES) {
    const [to = ''] = seniority(campaign, battle, side);
    const taken = elements.filter(
      (element) => element.side !== side && isBaggage(element) && marks.fates[element.id] === 'destroyed',
    ).length;
    const reason = `${battle.name}: ${plural(taken, 'baggage element')} taken`;
    draft.post({
      book: 'crowns',
      kind: 'plunder',
      from: 'field',
      to,
      amount: taken * campaign.settings.baggagePlunder,
      reason,
    });
  }
}
