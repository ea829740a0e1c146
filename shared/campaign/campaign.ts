import type { SideId } from '../battle/battle';
import { fold } from '../base/words';
import type { Alliance, Place, Campaign, Charter, PendingBattle, FieldArmy, Player } from './campaign-schema';

export const foundCampaign = (charter: Charter): Campaign => ({
  ...charter,
  players: [],
  armies: [],
  disbanded: {},
  places: [],
  routes: [],
  picture: null,
  alliances: [],
  offices: { pope: null, emperor: null },
  orders: {},
  battles: [],
  balances: { crowns: {}, points: {} },
  loans: {},
  reversed: [],
  keeper: null,
  victor: null,
  lastId: 0,
  lastEntry: 0,
});

export const byId = <T extends { id: string }>(items: readonly T[], id: string | null | undefined): T | undefined =>
  items.find((item) => item.id === id);

/** Names are matched without case, accents or punctuation, as players type them in their orders. */
export const nameKey = (name: string): string =>
  fold(name)
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

export const activePlayers = ({ players }: Campaign): Player[] => players.filter(({ left }) => !left);
export const activePlayer = (campaign: Campaign, id: string | null): Player | undefined =>
  byId(activePlayers(campaign), id);
export const realmOf = ({ players }: Campaign, id: string | null): string => byId(players, id)?.realm ?? 'Nobody';
export const armiesOf = ({ armies }: Campaign, player: string): FieldArmy[] =>
  armies.filter(({ owner }) => owner === player);
/** "First Army (Aldmark)". */
export const armyTitle = (campaign: Campaign, { name, owner }: Pick<FieldArmy, 'name' | 'owner'>): string =>
  `${name} (${realmOf(campaign, owner)})`;
export const placeName = ({ places }: Campaign, id: string | null): string => byId(places, id)?.name ?? 'off the map';
export const battleOf = ({ battles }: Campaign, army: string): PendingBattle | undefined =>
  battles.find(
    ({ sides, contingents }) =>
      sides.some((side) => side.includes(army)) || contingents?.some((sent) => sent.army === army),
  );
export const sideArmies = ({ armies }: Campaign, { sides }: PendingBattle, side: SideId): FieldArmy[] =>
  sides[side].flatMap((id) => byId(armies, id) ?? []);

export const overlordOf = ({ players }: Campaign, player: string): string | undefined =>
  byId(players, player)?.overlord;
export const tributariesOf = ({ players }: Campaign, player: string): Player[] =>
  players.filter(({ overlord }) => overlord === player);
export const allianceOf = ({ alliances }: Campaign, player: string): Alliance | undefined =>
  alliances.find(({ members }) => members.includes(player));
export const placesOf = ({ places }: Campaign, player: string): Place[] =>
  places.filter(({ owner }) => owner === player);

/** The same for players who are on one side: their alliance's id, or the player's own. A tributary has its overlord's. */
export function coalitionOf(campaign: Campaign, player: string): string {
  const leader = overlordOf(campaign, player) ?? player;
  return allianceOf(campaign, leader)?.id ?? leader;
}
export const areFriends = (campaign: Campaign, one: string | null, other: string): boolean =>
  one !== null && coalitionOf(campaign, one) === coalitionOf(campaign, other);

/** Whether a place is the player's own, an ally's or a tributary's. */
export const isFriendly = (campaign: Campaign, place: string | null, player: string): boolean =>
  areFriends(campaign, byId(campaign.places, place)?.owner ?? null, player);

/** A battle's name as it reads inside a sentence. */
export const theBattle = ({ name }: Pick<PendingBattle, 'name'>): string => name.replace(/^The /, 'the ');
