import { groupBy } from '../../base/arrays';
import { areFriends, byId, isFriendly, placeName, realmOf } from '../campaign';
import type { Campaign, FieldArmy, Place } from '../campaign-schema';
import { changed, type CampaignDraft } from '../draft';
import type { Topic } from '../history-schema';
import { loseArmy } from '../realms/losses';
import { inForce } from '../rules/switches';
import { capitalFalls } from '../rules/tributaries';
import { repel, scoreToTake } from '../rules/walls';
import { enemiesAt, garrisonOf, hostsAt, strengthOf } from './hosts';

/** The armies, the strongest first, of the realm that stands unopposed before a place that is not its friend's. */
function claimants(campaign: Campaign, place: Place): FieldArmy[] {
  const [host, ...others] = hostsAt(campaign, place.id).filter((armies) => armies.some(({ inside }) => !inside));
  if (!host || others.length > 0 || campaign.battles.some((battle) => battle.place === place.id)) return [];
  const able = host.filter(({ owner, retreated }) => !retreated && !areFriends(campaign, place.owner, owner));
  const [strongest = []] = [...groupBy(able, ({ owner }) => owner).values()].sort(
    (a, b) => strengthOf(campaign, b) - strengthOf(campaign, a),
  );
  return strongest.toSorted((a, b) => strengthOf(campaign, [b]) - strengthOf(campaign, [a]));
}

/** The d6 score that takes a place this turn, or undefined if an army may walk in. */
export function siegeScore(campaign: Campaign, place: Place, besieger: string): number | undefined {
  const { sieges, siegeRoll } = campaign.settings;
  if (inForce(campaign, 'walls')) return scoreToTake(campaign, place, besieger);
  return (sieges && place.owner !== null) || garrisonOf(campaign, place.id).length > 0 ? siegeRoll : undefined;
}

/** Takes a place for the army that stands before it. A siege is rolled for only when `mayBesiege`, as a turn ends. */
export function occupy(draft: CampaignDraft, place: Place, mayBesiege: boolean): void {
  const { campaign } = draft;
  const [army] = claimants(campaign, place);
  if (!army) return;
  const { owner } = army;
  const realm = realmOf(campaign, owner);
  const took = `${realm} took ${place.name}${place.owner ? ` from ${realmOf(campaign, place.owner)}` : ''}`;
  const capture: Topic = {
    kind: 'capture',
    gainers: [owner],
    losers: place.owner ? [place.owner] : [],
    place: place.id,
  };
  const score = siegeScore(campaign, place, owner);
  if (score === undefined) draft.proclaim(`${took}.`, capture);
  else {
    if (!mayBesiege) return;
    const roll = draft.roll('d6', 'siege', place.id, `Siege of ${place.name}`);
    const needed = `a roll of ${roll}, needing ${score}`;
    if (roll < score) {
      draft.proclaim(`${place.name} held out against ${realm} (${needed}).`, {
        kind: 'siegeFailed',
        losers: [owner],
        place: place.id,
      });
      return repel(draft, place, army);
    }
    draft.proclaim(`${took} by siege (${needed}).`, capture);
  }
  for (const inside of garrisonOf(campaign, place.id)) {
    draft.proclaim(`The army of ${realmOf(campaign, inside.owner)} inside ${place.name} is lost.`, {
      kind: 'armyLost',
      losers: [inside.owner],
      place: place.id,
    });
    loseArmy(draft, inside, { kind: 'siege', cause: `The fall of ${place.name}` });
  }
  campaign.sieges &&= campaign.sieges.filter((siege) => siege.place !== place.id);
  if (!capitalFalls(draft, place, owner)) campaign.places = changed(campaign.places, place.id, { owner });
}

/** Ends a siege whose besiegers have gone or made peace, and lets out the army that stood it. It follows every event. */
export function liftIdleSieges(draft: CampaignDraft): void {
  const { campaign } = draft;
  for (const siege of campaign.sieges ?? []) {
    const { place, by } = siege;
    const pressed = hostsAt(campaign, place).some((host) => host.some(({ owner }) => areFriends(campaign, owner, by)));
    if (pressed && !isFriendly(campaign, place, by)) continue;
    campaign.sieges = campaign.sieges?.filter((other) => other !== siege);
    if (byId(campaign.places, place)) draft.tell(`The siege of ${placeName(campaign, place)} is lifted.`);
  }
  for (const { id, owner, place, inside } of campaign.armies) {
    if (inside && !(place && isFriendly(campaign, place, owner) && enemiesAt(campaign, place, owner).length > 0))
      draft.changeArmy(id, { inside: undefined });
  }
}
