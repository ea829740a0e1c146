import { addTo } from '../../army/edit';
import { reviewArmy } from '../../army/review';
import { countIn } from '../../army/roster';
import { groupBy } from '../../base/arrays';
import { seededOrder } from '../../base/dice';
import { listWords } from '../../base/words';
import { makeDbaElement, POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { countsAsElement } from '../../troops/troop';
import { lotOf, musterOf } from '../battles/fielding';
import { byId } from '../campaign';
import type { Campaign, Detachment, FieldArmy } from '../campaign-schema';
import type { EntryKind } from '../constants';
import type { CampaignDraft } from '../draft';
import { inForce } from '../rules/switches';
import { makeStrength, pointsOf } from '../treasury/ledger';
import { canFight, dissolve, setRoster } from './armies';
import { appointGenerals } from './generals';
import { makeDetachment, makeRow, negated, sourceOf, withDetachments, withFallen, withOneCommander } from './rosters';

/** How a loss is entered in the books. */
interface Loss {
  kind: EntryKind;
  cause: string;
}

const current = ({ armies }: Campaign, { id }: FieldArmy): FieldArmy => byId(armies, id) as FieldArmy;

/** A dead general's successor takes over an element of the command: one of his own kind, or else the dearest. */
function succeed(draft: CampaignDraft, army: FieldArmy, dead: Detachment, reason: string): void {
  const { roster, fallen } = current(draft.campaign, army);
  const { command, row: general } = dead;
  if (!roster) return;
  const alike = ({ troop }: Detachment['row']): number => Number(troop.type === general.troop.type);
  const [guard] = reviewArmy(roster)
    .rows.filter((row) => !row.role && countsAsElement(row.troop.type) && countIn(row, command) > 0)
    .sort((a, b) => alike(b) - alike(a) || b.price.ap - a.price.ap);
  if (!guard) return;
  setRoster(draft, army.id, addTo(addTo(roster, sourceOf(guard), command, -1), general, command, 1), {
    kind: 'command',
    from: 'muster',
    reason,
  });
  draft.changeArmy(army.id, {
    fallen: withFallen(fallen, [...negated([dead]), { row: sourceOf(guard), command, count: 1 }]),
  });
}

/** Takes troops off a DBM roster, to be replaced later, and finds successors for any generals among them. */
export function loseTroops(draft: CampaignDraft, army: FieldArmy, lost: Detachment[], { kind, cause }: Loss): void {
  const { campaign } = draft;
  for (const detachment of lost) {
    const { roster } = current(campaign, army);
    const after = roster && withDetachments(roster, negated([detachment]));
    if (roster && after?.ok)
      setRoster(draft, army.id, after.value, {
        kind,
        from: 'field',
        reason: `${cause}: ${makeDetachment(roster, detachment)} of ${army.name} ${kind === 'destroyed' ? kind : 'lost'}`,
      });
  }
  const dead = lost.filter(({ row }) => row.role);
  const generals = army.generals.map((general, command) =>
    dead.some((one) => one.command === command) ? null : general,
  );
  draft.changeArmy(army.id, { generals, fallen: withFallen(army.fallen, lost) });
  const reason = `${cause}: a successor takes command in ${army.name}`;
  for (const general of dead) succeed(draft, army, general, reason);
  const { roster } = current(campaign, army);
  if (roster && dead.length > 0)
    setRoster(draft, army.id, withOneCommander(roster), { kind: 'command', from: 'muster', reason });
  appointGenerals(draft, army.id);
}

export const oneByOne = (detachments: readonly Detachment[]): Detachment[] =>
  detachments.flatMap((detachment) => Array.from({ length: detachment.count }, () => ({ ...detachment, count: 1 })));

/** A DBM army's elements, one at a time. A double base is one, as it is bought. */
export const troopsOf = ({ roster }: FieldArmy): Detachment[] =>
  oneByOne(
    (roster ? reviewArmy(roster).commands : []).flatMap(({ index, rows }) =>
      rows
        .filter(({ troop }) => countsAsElement(troop.type))
        .map((row) => ({ row: sourceOf(row), command: index, count: countIn(row, index) })),
    ),
  );

/** "2 × 4Bd and 1 × 3Cv". The 1 is there so that "4Sp" is not read as four. */
export const makeTitles = (titles: readonly string[]): string =>
  listWords([...groupBy(titles, (title) => title)].map(([title, { length }]) => `${length} × ${title}`));

/** K8: notes which of a DBA army's elements are about to lose their points. The rightmost are the last to come back. */
export function reserveSlots(draft: CampaignDraft, army: FieldArmy, slots: readonly number[]): void {
  const reserve = [...musterOf(draft.campaign, army).reserved.map(({ index }) => index), ...slots];
  draft.changeArmy(army.id, { reserve: reserve.sort((a, b) => b - a) });
}

/** Takes so many elements from any kind of army, drawn by lot with a general's last, and says what went. */
export function takeElements(draft: CampaignDraft, id: string, count: number, loss: Loss): string {
  const { campaign } = draft;
  const army = byId(campaign.armies, id) as FieldArmy;
  const points = pointsOf(campaign, id);
  // Keyed by nothing that waiting, or calling a battle off, would change.
  const key = { seed: campaign.seed, turn: 0, purpose: loss.kind, subject: `${id}.${army.battles}.${points}` };
  const draw = <T>(items: readonly T[], leads: (item: T) => boolean): T[] =>
    seededOrder(items, key)
      .sort((a, b) => Number(leads(a)) - Number(leads(b)))
      .slice(0, count * lotOf(army, items.length));
  if (army.roster) {
    const lost = draw(troopsOf(army), ({ row }) => row.role !== undefined);
    loseTroops(draft, army, withFallen([], lost), loss);
    return makeTitles(lost.map(({ row }) => makeRow(row)));
  }
  const amount = Math.min(points, count * POINTS_PER_ELEMENT);
  let what = makeStrength('DBA', amount);
  if (inForce(campaign, 'elements')) {
    const lost = draw(musterOf(campaign, army).fielded, ({ general }) => general);
    reserveSlots(
      draft,
      army,
      lost.map(({ index }) => index),
    );
    what = makeTitles(lost.map(({ element }) => makeDbaElement(element)));
  }
  draft.post({
    book: 'points',
    kind: loss.kind,
    from: id,
    to: 'field',
    amount,
    reason: `${loss.cause}: ${what} of ${army.name} lost`,
  });
  return what;
}

/** An army with nothing left is no more. Under K8 it leaves the map instead, to be formed again from the reserve. */
export function removeIfSpent(draft: CampaignDraft, id: string): void {
  const { campaign } = draft;
  const army = byId(campaign.armies, id) as FieldArmy;
  if (inForce(campaign, 'elements')) {
    if (canFight(campaign, army)) return;
    draft.tell(
      `Nothing is left of ${army.name}. The army leaves the map until some elements are brought back.`,
      [army.owner],
      'armySpent',
    );
    draft.changeArmy(id, { place: null, spent: true, cameFrom: undefined, inside: undefined, hungry: undefined });
  } else if (pointsOf(campaign, id) === 0) {
    draft.tell(`Nothing is left of ${army.name}.`, [army.owner], 'armySpent');
    dissolve(draft, army, `The end of ${army.name}`);
  }
}

/** A loss away from the table, told to the army's owner alone. `event` follows its name, which may be singular or plural. */
export function suffer(
  draft: CampaignDraft,
  { id, name, owner }: FieldArmy,
  count: number,
  loss: Loss,
  event: string,
): void {
  if (count === 0) return;
  draft.tell(`${name} ${event}, and lost ${takeElements(draft, id, count, loss)}.`, [owner], 'loss');
  removeIfSpent(draft, id);
}

export function loseArmy(draft: CampaignDraft, { id, name }: FieldArmy, loss: Loss): void {
  const { campaign } = draft;
  takeElements(draft, id, Infinity, loss);
  // A roster's fortifications and baggage are not elements, and go with the rest.
  if (!inForce(campaign, 'elements'))
    draft.post({
      book: 'points',
      kind: loss.kind,
      from: id,
      to: 'field',
      amount: pointsOf(campaign, id),
      reason: `${loss.cause}: the rest of ${name}`,
    });
  removeIfSpent(draft, id);
}
