import { withoutKeys } from '../../base/records';
import { addressFault } from '../reports/post';
import { parseList } from '../../lists/read/parse-list';
import { fail, ok, type Failure, type Result } from '../../base/result';
import { dissolve } from './armies';
import { activePlayer, activePlayers, armiesOf, battleOf, theBattle } from '../campaign';
import { LIMITS } from '../constants';
import type { Campaign, PlayerDetails, Player } from '../campaign-schema';
import { missing, nameFault, rangeFault, type CampaignDraft } from '../draft';
import { crownsOf, loansOf } from '../treasury/ledger';
import type { EventOf } from '../event-schema';
import { freeTributaries } from '../rules/tributaries';
import { uses } from '../rules/switches';
import { leaveAlliance } from './alliances';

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

function detailsFault(draft: CampaignDraft, details: PlayerDetails, id?: string): Failure | undefined {
  const { campaign } = draft;
  const realms = campaign.players.filter((other) => other.id !== id).map(({ realm }) => ({ name: realm }));
  return (
    nameFault('realm', details.realm, realms) ??
    rangeFault('charisma', details.charisma, 0, LIMITS.charisma) ??
    (details.briefing && details.briefing.length > LIMITS.briefing
      ? fail(`a briefing has at most ${LIMITS.briefing} characters`)
      : undefined) ??
    addressFault(details.email) ??
    draft.vet(listFault(campaign, details.list))
  );
}

export function join(draft: CampaignDraft, { details, crowns }: EventOf<'join'>): Result<string> {
  const { campaign } = draft;
  if (activePlayers(campaign).length >= LIMITS.players) return fail(`a campaign has at most ${LIMITS.players} players`);
  const fault = detailsFault(draft, details) ?? rangeFault('the treasury', crowns, -LIMITS.crowns, LIMITS.crowns);
  if (fault) return fault;
  if (crowns < 0 && !campaign.settings.allowDebt) return fail('the treasury is below 0, and debt is not allowed');
  const id = draft.newId('p');
  campaign.players = [...campaign.players, { ...details, id, prestige: 0, victories: 0, generalsRolled: 0 }];
  draft.post({ book: 'crowns', kind: 'opening', from: 'opening', to: id, amount: crowns, reason: 'Opening treasury' });
  draft.tell(`${details.realm} joined the campaign.`);
  return ok(`${details.realm} joined`);
}

/** A DBA army is fielded from its realm's list, so a change in mid-battle would change which elements were lost. */
function fieldingFault(campaign: Campaign, player: Player, { list, sameChoices }: PlayerDetails): Failure | undefined {
  const [battle] = armiesOf(campaign, player.id).flatMap(({ id }) => battleOf(campaign, id) ?? []);
  const changes = player.list?.text !== list?.text || player.sameChoices !== sameChoices;
  return campaign.game === 'DBA' && battle && changes
    ? fail(`${player.realm} must settle or call off ${theBattle(battle)} before the list is changed`)
    : undefined;
}

export function editPlayer(draft: CampaignDraft, { id, details }: EventOf<'editPlayer'>): Result<string> {
  const { campaign } = draft;
  const player = activePlayer(campaign, id);
  if (!player) return missing('player');
  const fault = detailsFault(draft, details, id) ?? draft.vet(fieldingFault(campaign, player, details));
  if (fault) return fault;
  if (player.list?.text !== details.list?.text) {
    for (const army of armiesOf(campaign, id)) draft.changeArmy(army.id, { picks: [] });
  }
  if (player.realm !== details.realm) draft.tell(`The realm of ${player.realm} is now called ${details.realm}.`);
  if (player.charisma !== details.charisma)
    draft.disclose(`sets the charisma of ${details.realm} at ${details.charisma}.`);
  if (player.list?.text !== details.list?.text) draft.disclose(`changes the list of ${details.realm}.`);
  draft.changePlayer(id, details);
  return ok(`Change to ${details.realm}`);
}

export function leave(draft: CampaignDraft, { id }: EventOf<'leave'>): Result<string> {
  const { campaign } = draft;
  const player = activePlayer(campaign, id);
  if (!player) return missing('player');
  const armies = armiesOf(campaign, id);
  if (armies.some((army) => battleOf(campaign, army.id)))
    return fail(`an army of ${player.realm} has a battle to settle first`);
  if (campaign.keeper === id) return fail(`the file is kept by ${player.realm}: hand it over first`);
  const reason = `${player.realm} left the campaign`;
  for (const army of armies) dissolve(draft, army, reason);
  draft.post({ book: 'crowns', kind: 'closing', from: id, to: 'umpire', amount: crownsOf(campaign, id), reason });
  const open = loansOf(campaign).filter(({ lender, borrower }) => lender !== id && borrower !== id);
  campaign.loans = Object.fromEntries(open.map(({ lender, borrower, crowns }) => [`${lender} ${borrower}`, crowns]));
  campaign.places = campaign.places.map((place) => (place.owner === id ? { ...place, owner: null } : place));
  leaveAlliance(draft, id);
  freeTributaries(draft, id);
  const { pope, emperor } = campaign.offices;
  campaign.offices = { pope: pope === id ? null : pope, emperor: emperor === id ? null : emperor };
  campaign.orders = withoutKeys(campaign.orders, [id]);
  draft.changePlayer(id, { left: true, overlord: undefined });
  draft.tell(
    `${player.realm} left the campaign. ${uses(campaign, 'crowns') ? 'The realm’s armies go home, its places are free and its loans lapse' : 'The realm’s armies go home and its places are free'}.`,
  );
  return ok(`${player.realm} left`);
}
