import type { DbmArmy } from '../../army/army';
import { reviewArmy } from '../../army/review';
import { DBA_ELEMENTS, POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { fail, ok, type Failure, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { activePlayer, armiesOf, battleOf, byId, nameKey, placeName, realmOf } from '../campaign';
import { LIMITS } from '../constants';
import type { Campaign, FieldArmy } from '../campaign-schema';
import { because, missing, nameFault, rangeFault, type CampaignDraft } from '../draft';
import { appointGenerals } from './generals';
import { makeStrength, pointsOf, priceOf, unitOf } from '../treasury/ledger';
import type { Posting } from '../treasury/ledger-schema';
import {
  apOf,
  brokenLimit,
  detachmentsOf,
  makeDetachment,
  settled,
  withDetachments,
  generalsFault,
  withReplacements,
} from './rosters';
import type { EventOf } from '../event-schema';
import { inForce, NO_CROWNS, uses } from '../rules/switches';

/** K2: an army of under 100 points cannot take the field, nor can a roster with no elements. */
export const canFight = (campaign: Campaign, { id, roster }: FieldArmy): boolean =>
  roster ? reviewArmy(roster).totals.elements > 0 : pointsOf(campaign, id) >= POINTS_PER_ELEMENT;

export function spareArmyName(campaign: Campaign, owner: string): string {
  const taken = armiesOf(campaign, owner).map(({ name }) => nameKey(name));
  for (let number = 1; ; number++) if (!taken.includes(`army ${number}`)) return `Army ${number}`;
}

/** An army that is not tied to a battle, and so may be changed. */
export function freeArmy(campaign: Campaign, id: string): Result<FieldArmy> {
  const army = byId(campaign.armies, id);
  if (!army) return missing('army');
  const battle = battleOf(campaign, id);
  return battle ? fail(`${army.name} must settle a battle first (${battle.name})`) : ok(army);
}

/** Changes a roster and posts the difference, so that an army's account always equals its AP. */
export function setRoster(
  draft: CampaignDraft,
  id: string,
  next: DbmArmy,
  why: Pick<Posting, 'kind' | 'from' | 'reason'>,
): void {
  const roster = settled(next);
  draft.changeArmy(id, { roster });
  draft.post({ book: 'points', ...why, to: id, amount: apOf(roster) - pointsOf(draft.campaign, id) });
}

/** Adds an army with nothing in it, and gives its id. */
export function enlist(draft: CampaignDraft, owner: string, name: string, place: string | null): Result<string> {
  const { campaign } = draft;
  if (!activePlayer(campaign, owner)) return missing('player');
  if (place !== null && !byId(campaign.places, place)) return missing('place');
  if (campaign.armies.length >= LIMITS.armies) return fail(`a campaign has at most ${LIMITS.armies} armies`);
  if (inForce(campaign, 'elements') && armiesOf(campaign, owner).length > 0)
    return fail('a realm has only one army in this campaign');
  const fault = nameFault('army', name, armiesOf(campaign, owner));
  if (fault) return fault;
  const id = draft.newId('a');
  campaign.armies = [...campaign.armies, { id, owner, name, place, battles: 0, picks: [], generals: [], fallen: [] }];
  return ok(id);
}

/** K8: a DBA army is whole elements, and never more than its list's. */
function elementsFault(campaign: Campaign, held: number, added: number): Failure | undefined {
  if (unitOf(campaign) !== 'elements') return undefined;
  if (added % POINTS_PER_ELEMENT !== 0)
    return fail(`an army is made of whole elements, each ${POINTS_PER_ELEMENT} points`);
  return held + added > DBA_ELEMENTS * POINTS_PER_ELEMENT
    ? fail(`an army has at most ${DBA_ELEMENTS} elements`)
    : undefined;
}

function charge(draft: CampaignDraft, owner: string, points: number, reason: string): Failure | undefined {
  if (!uses(draft.campaign, 'crowns')) return NO_CROWNS;
  const amount = priceOf(draft.campaign, points);
  const fault = draft.cannotPay(owner, amount);
  if (!fault) draft.post({ book: 'crowns', kind: 'recruiting', from: owner, to: 'troops', amount, reason });
  return fault;
}

export function raise(
  draft: CampaignDraft,
  { owner, name, place, points = 0, roster, paid }: EventOf<'raise'>,
): Result<string> {
  const { campaign } = draft;
  if ((campaign.game === 'DBM') !== (roster !== undefined)) return fail(`the army is not one for ${campaign.game}`);
  if (roster && roster.scale !== campaign.scale)
    return fail(
      `the army “${roster.name}” is at ${roster.scale} scale, and the campaign is at ${campaign.scale} scale`,
    );
  const amount = roster ? apOf(roster) : points;
  const reason = `Raising ${name}`;
  const made =
    rangeFault('an army’s points', amount, roster ? 0 : 1, LIMITS.points) ??
    elementsFault(campaign, 0, amount) ??
    draft.vet(roster && generalsFault(undefined, roster)) ??
    enlist(draft, owner, name, place);
  if (!made.ok) return made;
  const fault = paid && charge(draft, owner, amount, reason);
  if (fault) return fault;
  const why = paid
    ? ({ kind: 'recruiting', from: 'muster' } as const)
    : ({ kind: 'opening', from: 'opening' } as const);
  if (roster) setRoster(draft, made.value, roster, { ...why, reason });
  else draft.post({ book: 'points', ...why, to: made.value, amount, reason });
  appointGenerals(draft, made.value);
  if (!paid) draft.disclose(`gives ${realmOf(campaign, owner)} an army that has not been paid for.`);
  return ok(reason);
}

/** Buys points, or elements within the army's list. Nothing is changed if it is refused. */
export function recruit(
  draft: CampaignDraft,
  { army: id, points = 0, troops = [] }: EventOf<'recruit'>,
): Result<string> {
  const free = freeArmy(draft.campaign, id);
  if (!free.ok) return free;
  const { name, owner, roster, fallen } = free.value;
  const why = { kind: 'recruiting', from: 'muster' } as const;
  if (!roster) {
    const reason = `${makeStrength(unitOf(draft.campaign), points)} for ${name}`;
    const room = LIMITS.points - pointsOf(draft.campaign, id);
    const fault =
      rangeFault('the points recruited', points, 1, room) ??
      elementsFault(draft.campaign, pointsOf(draft.campaign, id), points) ??
      charge(draft, owner, points, reason);
    if (fault) return fault;
    draft.post({ book: 'points', ...why, to: id, amount: points, reason });
    return ok(`Recruits for ${name}`);
  }
  if (troops.some(({ count }) => count < 0)) return fail('a number of recruits cannot be below 0');
  const detachments = detachmentsOf(free.value, troops);
  if (!detachments.ok) return detachments;
  const after = withDetachments(roster, detachments.value);
  if (!after.ok) return after;
  const broken = brokenLimit(roster, after.value);
  const barred = draft.vet(
    broken ? fail(`that breaks the list of ${name}. ${broken.message}`) : generalsFault(roster, after.value),
  );
  if (barred) return barred;
  const reason = `${listWords(detachments.value.map((detachment) => makeDetachment(roster, detachment)))} for ${name}`;
  const fault = charge(draft, owner, Math.max(0, apOf(after.value) - apOf(roster)), reason);
  if (fault) return fault;
  setRoster(draft, id, after.value, { ...why, reason });
  draft.changeArmy(id, { fallen: withReplacements(fallen, detachments.value) });
  appointGenerals(draft, id);
  return ok(`Recruits for ${name}`);
}

/** The umpire's correction of a DBM roster: free, and not held to the list. */
export function amendRoster(draft: CampaignDraft, event: EventOf<'amendRoster'>): Result<string> {
  const free = freeArmy(draft.campaign, event.army);
  if (!free.ok) return free;
  const { id, name, roster, fallen } = free.value;
  const reason = event.reason.trim();
  if (!reason) return fail('a correction needs a reason');
  const detachments = detachmentsOf(free.value, event.troops);
  if (!detachments.ok || !roster) return detachments.ok ? missing('roster') : detachments;
  const after = withDetachments(roster, detachments.value);
  if (!after.ok) return after;
  const fault = draft.vet(generalsFault(roster, after.value));
  if (fault) return fault;
  setRoster(draft, id, after.value, { kind: 'correction', from: 'umpire', reason });
  draft.changeArmy(id, { fallen: withReplacements(fallen, detachments.value) });
  appointGenerals(draft, id);
  draft.disclose(`corrects the roster of an army of ${realmOf(draft.campaign, free.value.owner)}: ${reason}`);
  return ok(`Correction for ${name}`);
}

export function dissolve(draft: CampaignDraft, { id, name, owner }: FieldArmy, reason: string): void {
  const { campaign } = draft;
  draft.post({ book: 'points', kind: 'disbanding', from: id, to: 'muster', amount: pointsOf(campaign, id), reason });
  campaign.armies = campaign.armies.filter((army) => army.id !== id);
  campaign.disbanded = { ...campaign.disbanded, [id]: { name, owner } };
  const { [id]: _closed, ...points } = campaign.balances.points;
  campaign.balances.points = points;
}

export function disband(draft: CampaignDraft, { army: id }: EventOf<'disband'>): Result<string> {
  const army = freeArmy(draft.campaign, id);
  if (!army.ok) return army;
  dissolve(draft, army.value, `Disbanding ${army.value.name}`);
  return ok(`Disbanding ${army.value.name}`);
}

/** Renames an army, or puts it somewhere by the umpire's word. */
export function editArmy(draft: CampaignDraft, event: EventOf<'editArmy'>): Result<string> {
  const { campaign } = draft;
  const { name, place } = event;
  const army = byId(campaign.armies, event.army);
  if (!army) return missing('army');
  const others = armiesOf(campaign, army.owner).filter((other) => other !== army);
  const fault = nameFault('army', name, others);
  if (fault) return fault;
  if (place !== army.place) {
    const free = freeArmy(campaign, army.id);
    if (!free.ok) return free;
    if (place !== null && !byId(campaign.places, place)) return missing('place');
    draft.disclose(`moves an army of ${realmOf(campaign, army.owner)} without an order${because(event.reason)}`);
    if (event.reason?.trim())
      draft.tell(
        `${draft.umpire} puts ${name} ${place ? 'at ' : ''}${placeName(campaign, place)}${because(event.reason)}`,
        [army.owner],
      );
    draft.changeArmy(army.id, { inside: undefined, spent: undefined });
  }
  draft.changeArmy(army.id, { name, place });
  return ok(`Change to ${name}`);
}
