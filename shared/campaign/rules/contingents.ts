import { fail, ok, type Failure, type Result } from '../../base/result';
import { plural } from '../../base/words';
import { SIDES } from '../../battle/battle';
import { contingentForce, contingentsOf, fieldArmy } from '../battles/fielding';
import { activePlayer, areFriends, byId, realmOf, sideArmies, theBattle } from '../campaign';
import type { Campaign, FieldArmy, PendingBattle } from '../campaign-schema';
import { changed, missing, type CampaignDraft } from '../draft';
import { marchesFrom } from '../map/marches';
import type { OrderKind, Sender } from '../orders/order-kind';
import type { OrderOf } from '../orders/order-schema';
import { FEW, fewOf, finder, orderedArmyName, readCounted, realmFinder, withArmy, cutAt } from '../orders/wording';
import { freeArmy } from '../realms/armies';
import { figureOf, type RuleFigure } from './rule';
import { inForce } from './switches';
import { unique } from '../../base/arrays';
import { makeTitles } from '../realms/losses';
import { preferring } from '../realms/preferring';

export const MOST_SENT: RuleFigure = {
  id: 'tributaries.sent',
  label: 'Most elements in a contingent',
  usual: 3,
  range: [1, 11],
};
export const ARRIVAL: RuleFigure = {
  id: 'tributaries.arrival',
  label: 'It arrives on a d6 of at least',
  usual: 6,
  range: [1, 6],
};

const USAGE = 'send 3 elements to REALM';
const PLAIN_COUNT = new RegExp(String.raw`^${FEW}(?:\s+elements?)?$`, 'i');

/** The code of each element that a DBA army can spare. A DBM contingent is not chosen. */
export const spareTroops = (campaign: Campaign, army: FieldArmy): string[] =>
  army.roster ? [] : fieldArmy(campaign, army).flatMap(({ general, code }) => (general ? [] : code));

/** "3 elements", or in DBA "2 4Bd and 1 3Cv". */
function readContingent(
  campaign: Campaign,
  army: FieldArmy,
  text: string,
): Result<Pick<OrderOf<'send'>, 'elements' | 'troops'>> {
  const [, count] = PLAIN_COUNT.exec(text) ?? [];
  if (count) return ok({ elements: fewOf(count) });
  if (army.roster) return fail(`write it as “${USAGE}”`);
  const find = finder('element to spare', unique(spareTroops(campaign, army)), (code) => [
    code,
    code.replace(/^\d+/, ''),
  ]);
  const troops = readCounted(text, find);
  return troops.ok ? ok({ elements: troops.value.length, troops: troops.value }) : troops;
}

/** "3 elements to REALM", with "from ARMY" before the realm or after it. */
function parse(sender: Sender, text: string): Result<OrderOf<'send'>> {
  const { campaign } = sender;
  const from = /\s+from\s+/gi;
  const order = (what: string, realm: string, army: FieldArmy): Result<OrderOf<'send'>> => {
    const [sent, to] = [
      readContingent(campaign, army, what),
      realmFinder(campaign)(realm.replace(/^(?:help|aid|support)\s+/i, '')),
    ];
    if (!sent.ok) return sent;
    return to.ok ? ok({ kind: 'send', army: army.id, ...sent.value, to: to.value.id }) : to;
  };
  const read = (before: string, after: string): Result<OrderOf<'send'>> =>
    before.search(from) < 0
      ? withArmy(sender, after, from, (realm, army) => order(before, realm, army))
      : withArmy(sender, before, from, (what, army) => order(what, after, army));
  return cutAt(text, /\s+to\s+/gi, read, USAGE);
}

function sendFault(campaign: Campaign, order: OrderOf<'send'>, player: string): Failure | undefined {
  const army = freeArmy(campaign, order.army);
  if (!army.ok) return army;
  const { id, name, place, inside } = army.value;
  const orders = campaign.orders[player] ?? [];
  const most = figureOf(campaign, MOST_SENT);
  if (!activePlayer(campaign, order.to)) return missing('realm');
  if (order.to === player) return fail('a contingent is sent to another realm');
  const courted = orders.some((one) => one.kind === 'treaty' && one.with === order.to);
  if (!courted && !areFriends(campaign, order.to, player))
    return fail(`there is no alliance with ${realmOf(campaign, order.to)}`);
  if (order.elements < 1 || order.elements > most) return fail(`a contingent is from 1 to ${plural(most, 'element')}`);
  const { absent } = preferring(spareTroops(campaign, army.value), order.troops ?? [], (code) => code);
  if (absent) return fail(`${name} cannot spare so many ${absent}`);
  if (orders.find((one) => one.kind === 'send') !== order) return fail('a realm sends one contingent a turn');
  if (place === null) return fail(`the army “${name}” is not on the map`);
  if (inside) return fail(`the army “${name}” is besieged`);
  return orders.some((one) => one.kind === 'move' && one.army === id && one.way.length > 0)
    ? fail(`${name} cannot both march and send a contingent`)
    : undefined;
}

export const sendOrder: OrderKind<OrderOf<'send'>> = {
  verbs: ['send'],
  follows: /\d.*\sto\s|^(?:one|two|three)\s.*\sto\s|\belements?\b|\bcontingent\b/i,
  inUse: (campaign) => inForce(campaign, 'tributaries'),
  hints: (campaign) => [`send ${plural(figureOf(campaign, MOST_SENT), 'element')} to REALM`],
  parse,
  describe: (campaign, { army, elements, troops, to }) =>
    `Send ${troops ? makeTitles(troops) : plural(elements, 'element')} to ${realmOf(campaign, to)} from ${orderedArmyName(campaign, army)}`,
  // It is only checked here: `sendContingents` comes once the turn's battles are known.
  obey: ({ campaign }, order, player) => sendFault(campaign, order, player) ?? ok(order),
};

/** Gives why it was not sent, if it was not. */
function send(
  draft: CampaignDraft,
  army: FieldArmy,
  { elements, troops, to }: OrderOf<'send'>,
  fresh: readonly string[],
): string | undefined {
  const { campaign } = draft;
  const { id, name, owner, place, inside } = army;
  const ally = realmOf(campaign, to);
  if (!freeArmy(campaign, id).ok || inside || place === null) return `${name} had an enemy to face`;
  if (!areFriends(campaign, to, owner)) return `there is no alliance with ${ally}`;
  if (!contingentForce(campaign, army, { elements }).commands[0]?.elements.length) return `${name} had none to spare`;
  const reach = [place, ...marchesFrom(campaign, place).keys()];
  for (const battle of reach.flatMap((near) =>
    campaign.battles.filter((one) => one.place === near && fresh.includes(one.id)),
  )) {
    const side = SIDES.find((one) => sideArmies(campaign, battle, one).some((fighter) => fighter.owner === to));
    if (side === undefined) continue;
    const contingents = [...(battle.contingents ?? []), { army: id, side, elements, ...(troops && { troops }) }];
    campaign.battles = changed(campaign.battles, battle.id, { contingents });
    draft.tell(`${realmOf(campaign, owner)} sent a contingent to help ${ally} at ${theBattle(battle)}.`);
    return undefined;
  }
  return `${ally} began no battle within one move of ${name}`;
}

/** `fresh` is the battles that this turn has made: an older one may be half fought. */
export function sendContingents(
  draft: CampaignDraft,
  orders: readonly OrderOf<'send'>[],
  fresh: readonly string[],
): void {
  for (const order of orders) {
    const army = byId(draft.campaign.armies, order.army);
    const excuse = army && send(draft, army, order, fresh);
    if (excuse) draft.tell(`No contingent was sent: ${excuse}.`, [army.owner], 'orderFailed');
  }
}

/** What the players must be told at the table. */
export function contingentNotes(campaign: Campaign, battle: PendingBattle): string[] {
  const score = figureOf(campaign, ARRIVAL);
  return SIDES.flatMap((side) => contingentsOf(campaign, battle, side)).map(
    ({ army }) =>
      `The contingent of ${realmOf(campaign, army.owner)} starts off the table. Roll for it in each of its side’s bounds: it arrives on a ${score}${score < 6 ? ' or more' : ''}, and then has its own PIP die.`,
  );
}
