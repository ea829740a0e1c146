import { unique } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { canFight, freeArmy } from '../realms/armies';
import type { SideId } from '../../battle/battle';
import { areFriends, battleOf, byId, realmOf, sideArmies, theBattle } from '../campaign';
import type { Campaign, FieldArmy, PendingBattle, Place } from '../campaign-schema';
import { missing, nameFault, type CampaignDraft } from '../draft';
import { takeStances } from '../rules/walls';
import { hostsAt } from './hosts';
import { knowsRealm } from './sight';
import type { EventOf } from '../event-schema';

export const sideRealms = (campaign: Campaign, battle: PendingBattle, side: SideId): string[] =>
  unique(sideArmies(campaign, battle, side).map(({ owner }) => owner));

export const sideName = (campaign: Campaign, battle: PendingBattle, side: SideId): string =>
  listWords(sideRealms(campaign, battle, side).map((id) => realmOf(campaign, id)));

/** "York against Kent". */
export const opponents = (campaign: Campaign, battle: PendingBattle): string =>
  `${sideName(campaign, battle, 0)} against ${sideName(campaign, battle, 1)}`;

function giveBattle(draft: CampaignDraft, details: Omit<PendingBattle, 'id' | 'turn' | 'dice'>): void {
  const { campaign } = draft;
  // Keyed by the leading invader and its count of battles, so one that is called off and made again has the same dice.
  const leader = byId(campaign.armies, details.sides[0][0]);
  const dice = { turn: 0, subject: `${leader?.id}.${leader?.battles}` };
  const battle = { id: draft.newId('b'), turn: campaign.turn, dice, ...details };
  campaign.battles = [...campaign.battles, battle];
  draft.proclaim(`${battle.name} is to be fought: ${opponents(campaign, battle)}.`, {
    kind: 'muster',
    battle: { id: battle.id, name: battle.name },
  });
}

/** Enemies in one place make a battle. With more than two sides there, the rest wait for its winner. */
export function meet(draft: CampaignDraft, place: Place, marched: ReadonlySet<string> = new Set()): void {
  const { campaign } = draft;
  if (campaign.battles.some((battle) => battle.place === place.id)) return;
  takeStances(draft, place, marched);
  const hosts = hostsAt(campaign, place.id)
    .map((host) => host.filter(({ id, inside }) => !inside && freeArmy(campaign, id).ok))
    .filter((host) => host.length > 0);
  const defenders =
    hosts.find((host) => host.some(({ owner }) => areFriends(campaign, place.owner, owner))) ??
    hosts.find((host) => host.some(({ id }) => !marched.has(id))) ??
    hosts[1];
  const invaders = hosts.find((host) => host !== defenders);
  if (!defenders || !invaders) return;
  const sides: PendingBattle['sides'] = [invaders.map(({ id }) => id), defenders.map(({ id }) => id)];
  giveBattle(draft, { name: `The battle of ${place.name}`, place: place.id, country: place.country, sides });
}

/** A battle by the umpire's word, as in a campaign with no map. */
export function arrangeBattle(
  draft: CampaignDraft,
  { name, country, sides }: EventOf<'arrangeBattle'>,
): Result<string> {
  const { campaign } = draft;
  const armies: FieldArmy[] = [];
  for (const id of sides.flat()) {
    const army = byId(campaign.armies, id);
    if (!army) return missing('army');
    // Scouts do not learn names, so nor may a keeper by being refused.
    const called = knowsRealm(campaign.keeper, army.owner)
      ? army.name
      : `that army of ${realmOf(campaign, army.owner)}`;
    if (battleOf(campaign, id)) return fail(`${called} must settle a battle first`);
    if (!canFight(campaign, army)) return fail(`${called} cannot take the field with so few troops`);
    armies.push(army);
  }
  if (sides.some((side) => side.length === 0)) return fail('each side needs an army');
  if (unique(armies).length < armies.length) return fail('an army is named twice');
  const [invaders, defenders] = [armies.slice(0, sides[0].length), armies.slice(sides[0].length)];
  if (invaders.some((one) => defenders.some((other) => areFriends(campaign, one.owner, other.owner))))
    return fail('a realm cannot fight itself or an ally');
  const fault = nameFault('battle', name, []);
  if (fault) return fault;
  const places = unique(armies.map(({ place }) => place));
  giveBattle(draft, { name, country, sides, place: places.length === 1 ? (places[0] ?? null) : null });
  return ok(`Arranging ${theBattle({ name })}`);
}

export function callOff(draft: CampaignDraft, { battle: id }: EventOf<'callOff'>): Result<string> {
  const { campaign } = draft;
  const battle = byId(campaign.battles, id);
  if (!battle) return missing('battle');
  campaign.battles = campaign.battles.filter((other) => other !== battle);
  draft.tell(`${battle.name} is called off.`);
  return ok(`Calling off ${theBattle(battle)}`);
}
