import { unique } from '../collections';
import { parseList } from '../lists/parse-list';
import { fail, ok, type Failure, type Result } from '../result';
import { capitalise, listWords, plural } from '../words';
import { dissolve } from './armies';
import {
  activePlayer,
  activePlayers,
  areFriends,
  armiesOf,
  battleOf,
  byId,
  LIMITS,
  realmOf,
  sideArmies,
  type Campaign,
  type Office,
  type PlayerDetails,
} from './campaign';
import { makeDecree } from './decrees';
import { missing, nameFault, rangeFault, type Draft } from './draft';
import { crownsOf, loansOf } from './ledger';
import {
  changedSettings,
  SETTING_RANGES,
  settingNames,
  type Author,
  type NumberSetting,
  type Settings,
} from './settings';

/** Told apart on paper and in both themes. A realm's name always goes with its colour. */
const COLOURS = [
  ...['#c0392b', '#2874a6', '#1e8449', '#c98a0b', '#7d3c98', '#148f8f', '#d35400', '#c2477f'],
  ...['#6b7a1e', '#5d6d7e', '#8b5a2b', '#4a55c7', '#52a852', '#a8324f', '#3aa0d8', '#9a7fd1'],
];
export const spareColour = ({ players }: Campaign): string =>
  COLOURS.find((colour) => players.every((player) => player.left || player.colour !== colour)) ??
  (COLOURS[players.length % COLOURS.length] as string);

/** An invented list, for a DBA player who has not yet given his own. */
export const PLAIN_DBA_LIST = { id: null, text: '1x3Kn (Gen), 2x3Kn, 1x3Cv, 4x4Sp, 2x4Cb, 2x2Ps' };

export function listFault({ game }: Campaign, list: PlayerDetails['list']): Failure | undefined {
  if (!list) return game === 'DBA' ? fail('a DBA player needs a list') : undefined;
  const read = parseList(list.text);
  if (read.game !== game) return fail(`the list is not one for ${game}`);
  const [unread] = read.unread;
  return read.game === 'DBA' && unread
    ? fail(`“${unread.text}” in the list was not read: ${unread.reason}`)
    : undefined;
}

function detailsFault(campaign: Campaign, details: PlayerDetails, id?: string): Failure | undefined {
  const realms = campaign.players.filter((other) => other.id !== id).map(({ realm }) => ({ name: realm }));
  return (
    nameFault('realm', details.realm, realms) ??
    rangeFault('charisma', details.charisma, 0, LIMITS.charisma) ??
    listFault(campaign, details.list)
  );
}

export function join(draft: Draft, { details, crowns }: { details: PlayerDetails; crowns: number }): Result<string> {
  const { campaign } = draft;
  if (activePlayers(campaign).length >= LIMITS.players) return fail(`a campaign has at most ${LIMITS.players} players`);
  const fault = detailsFault(campaign, details) ?? rangeFault('the treasury', crowns, -LIMITS.crowns, LIMITS.crowns);
  if (fault) return fault;
  if (crowns < 0 && !campaign.settings.allowDebt) return fail('the treasury is below 0, and debt is not allowed');
  const id = draft.newId('p');
  campaign.players = [...campaign.players, { ...details, id, prestige: 0, victories: 0, generalsRolled: 0 }];
  draft.post({ book: 'crowns', kind: 'opening', from: 'opening', to: id, amount: crowns, reason: 'Opening treasury' });
  draft.tell(`${details.realm} joins the campaign.`);
  return ok(`${details.realm} joins`);
}

export function editPlayer(draft: Draft, { id, details }: { id: string; details: PlayerDetails }): Result<string> {
  const { campaign } = draft;
  const player = activePlayer(campaign, id);
  if (!player) return missing('player');
  const fault = detailsFault(campaign, details, id);
  if (fault) return fault;
  if (player.list?.text !== details.list?.text) {
    for (const army of armiesOf(campaign, id)) draft.changeArmy(army.id, { picks: [] });
  }
  if (player.realm !== details.realm) draft.tell(`${player.realm} is now called ${details.realm}.`);
  if (player.charisma !== details.charisma)
    draft.disclose(`sets the charisma of ${details.realm} at ${details.charisma}.`);
  if (player.list?.text !== details.list?.text) draft.disclose(`changes the list of ${details.realm}.`);
  draft.changePlayer(id, details);
  return ok(`Change to ${details.realm}`);
}

export function leave(draft: Draft, { id }: { id: string }): Result<string> {
  const { campaign } = draft;
  const player = activePlayer(campaign, id);
  if (!player) return missing('player');
  const armies = armiesOf(campaign, id);
  if (armies.some((army) => battleOf(campaign, army.id))) return fail(`${player.realm} has a battle to settle first`);
  if (campaign.keeper === id) return fail(`${player.realm} keeps the file: hand it over first`);
  const reason = `${player.realm} left the campaign`;
  for (const army of armies) dissolve(draft, army, reason);
  draft.post({ book: 'crowns', kind: 'closing', from: id, to: 'umpire', amount: crownsOf(campaign, id), reason });
  const open = loansOf(campaign).filter(({ lender, borrower }) => lender !== id && borrower !== id);
  campaign.loans = Object.fromEntries(open.map(({ lender, borrower, crowns }) => [`${lender} ${borrower}`, crowns]));
  campaign.places = campaign.places.map((place) => (place.owner === id ? { ...place, owner: null } : place));
  campaign.alliances = campaign.alliances
    .map((alliance) => ({ ...alliance, members: alliance.members.filter((member) => member !== id) }))
    .filter(({ members }) => members.length > 1);
  const { pope, emperor } = campaign.offices;
  campaign.offices = { pope: pope === id ? null : pope, emperor: emperor === id ? null : emperor };
  campaign.orders = Object.fromEntries(Object.entries(campaign.orders).filter(([other]) => other !== id));
  draft.changePlayer(id, { left: true });
  draft.tell(`${player.realm} leaves the campaign. Its armies go home, its places are free and its loans lapse.`);
  return ok(`${player.realm} leaves`);
}

/** Makes or changes an alliance. With no members it ends one. */
export function ally(draft: Draft, event: { id?: string; name: string; members: string[] }): Result<string> {
  const { campaign } = draft;
  const { name } = event;
  const members = unique(event.members);
  const others = campaign.alliances.filter(({ id }) => id !== event.id);
  if (event.id !== undefined && !byId(campaign.alliances, event.id)) return missing('alliance');
  if (event.id !== undefined && members.length === 0) {
    campaign.alliances = others;
    draft.tell(`${name} is at an end.`);
    return ok(`End of ${name}`);
  }
  const fault = nameFault('alliance', name, others);
  if (fault) return fault;
  if (members.length < 2) return fail('an alliance needs two realms or more');
  if (members.some((member) => !activePlayer(campaign, member))) return missing('player');
  const bound = members.find((member) => others.some((other) => other.members.includes(member)));
  if (bound) return fail(`${realmOf(campaign, bound)} is already in another alliance`);
  campaign.alliances = [...others, { id: event.id ?? draft.newId('l'), name, members }];
  const called = campaign.battles.filter((battle) =>
    sideArmies(campaign, battle, 0).some((one) =>
      sideArmies(campaign, battle, 1).some((other) => areFriends(campaign, one.owner, other.owner)),
    ),
  );
  campaign.battles = campaign.battles.filter((battle) => !called.includes(battle));
  draft.tell(`${name} unites ${listWords(members.map((member) => realmOf(campaign, member)))}.`);
  for (const battle of called) draft.tell(`${battle.name} is called off, as the two sides are now allies.`);
  return ok(`Alliance: ${name}`);
}

export interface Election {
  office: Office;
  /** Null leaves the office vacant. */
  winner: string | null;
  /** Whom each voter chose. */
  votes: Record<string, string>;
}

/** The candidates, most votes first. */
export const tally = (votes: Election['votes']): [player: string, votes: number][] =>
  unique(Object.values(votes))
    .map((player): [string, number] => [player, Object.values(votes).filter((vote) => vote === player).length])
    .sort((a, b) => b[1] - a[1]);

export function elect(draft: Draft, { office, winner, votes }: Election): Result<string> {
  const { campaign } = draft;
  if ([...Object.entries(votes).flat(), ...(winner ? [winner] : [])].some((id) => !activePlayer(campaign, id)))
    return missing('player');
  campaign.offices = { ...campaign.offices, [office]: winner };
  const count = tally(votes).map(([player, many]) => `${realmOf(campaign, player)} ${plural(many, 'vote')}`);
  const result = winner ? `${realmOf(campaign, winner)} is elected ${office}` : `The office of ${office} is vacant`;
  draft.tell(`${result}${count.length > 0 ? ` (${count.join(', ')})` : ''}.`);
  return ok(`Election of the ${office}`);
}

export function decree(draft: Draft, { settings, author }: { settings: Settings; author: Author }): Result<string> {
  const { campaign } = draft;
  const holder = author === 'umpire' ? undefined : campaign.offices[author];
  if (holder === null) return fail(`no ${author} has been elected`);
  const names = settingNames(campaign.game);
  for (const [key, [min, max]] of Object.entries(SETTING_RANGES)) {
    const fault = rangeFault(`“${names[key as NumberSetting]}”`, settings[key as NumberSetting], min, max);
    if (fault) return fault;
  }
  if (settings.seasons[settings.season] === undefined) return fail('this turn’s season is not one of the year’s');
  const changes = changedSettings(campaign.settings, settings);
  if (changes.length === 0) return fail('no setting is changed');
  const title = author === 'umpire' && campaign.keeper ? 'keeper' : author;
  const by = `The ${title}${holder ? `, ${realmOf(campaign, holder)},` : ''}`;
  for (const key of changes)
    draft.tell(`${by} decrees that ${makeDecree(campaign.game, campaign.settings, settings, key)}.`);
  if (changes.some((key) => key === 'measure' || key === 'target' || key === 'lastTurn')) campaign.victor = null;
  campaign.settings = settings;
  return ok(`${capitalise(title)}’s change of settings`);
}

export function rename({ campaign }: Draft, { name }: { name: string }): Result<string> {
  campaign.name = name;
  return nameFault('campaign', name, []) ?? ok('Renaming the campaign');
}

export function keepFile(draft: Draft, { keeper }: { keeper: string | null }): Result<string> {
  const { campaign } = draft;
  if (keeper !== null && !activePlayer(campaign, keeper)) return missing('player');
  if (keeper === campaign.keeper) return fail('nothing is changed');
  campaign.keeper = keeper;
  draft.tell(
    keeper
      ? `${realmOf(campaign, keeper)} keeps the file, and is shown only its own view.`
      : 'The file is opened to the umpire’s view, which shows every realm’s secrets.',
  );
  return ok(keeper ? `${realmOf(campaign, keeper)} keeps the file` : 'Opening the umpire’s view');
}

export function announce(draft: Draft, { text, to }: { text: string; to?: string[] }): Result<string> {
  if (!text.trim()) return fail('there is nothing to announce');
  if (to?.some((id) => !activePlayer(draft.campaign, id))) return missing('player');
  draft.tell(text.trim(), to);
  return ok(to ? 'Private note' : 'Announcement');
}
