import { fail, ok, type Failure, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { activePlayer, allianceOf, areFriends, nameKey, overlordOf, realmOf } from '../campaign';
import type { Campaign } from '../campaign-schema';
import { LIMITS, type Treaty } from '../constants';
import { missing, type CampaignDraft } from '../draft';
import type { OrderKind, Sender } from '../orders/order-kind';
import type { OrderOf } from '../orders/order-schema';
import { realmFinder } from '../orders/wording';
import { callOffAmongFriends, leaveAlliance } from '../realms/alliances';
import { inForce } from './switches';
import { subject } from './tributaries';

export const TREATY_NAMES: Record<Treaty, string> = {
  ally: 'Ally with',
  break: 'Break with',
  submit: 'Submit to',
  accept: 'Accept the submission of',
  rebel: 'Rebel against',
};

const TREATY_VERBS: Record<string, Treaty> = {
  ally: 'ally',
  'break with': 'break',
  'break alliance': 'break',
  'break the alliance': 'break',
  'end alliance': 'break',
  'end the alliance': 'break',
  submit: 'submit',
  'surrender to': 'submit',
  accept: 'accept',
  rebel: 'rebel',
  revolt: 'rebel',
};

function parse({ campaign, player }: Sender, text: string, verb: string): Result<OrderOf<'treaty'>> {
  const name = text
    .replace(/^(?:(?:(?:the|an?)\s+)?(?:submission|surrender|alliance)\s+)?(?:with|to|against|of|from)\s+/i, '')
    .replace(/(?:['’]s?\s+(?:submission|surrender|alliance)|\s+as\s+(?:(?:an?|my|our)\s+)?(?:tributary|ally))$/i, '');
  const treaty = verb === 'accept' && /\b(?:alliance|ally)\b/i.test(text) ? 'ally' : (TREATY_VERBS[verb] as Treaty);
  if (treaty === 'rebel' && !name)
    return player.overlord
      ? ok({ kind: 'treaty', treaty, with: player.overlord })
      : fail(`the realm of ${player.realm} is nobody’s tributary`);
  const other = realmFinder(campaign)(name);
  return other.ok ? ok({ kind: 'treaty', treaty, with: other.value.id }) : other;
}

/** Why a realm cannot give that order, as things stand. A rebel may look for friends in the same turn. */
export function treatyFault(
  campaign: Campaign,
  player: string,
  { treaty, with: other }: Omit<OrderOf<'treaty'>, 'kind'>,
): Failure | undefined {
  if (!activePlayer(campaign, other)) return missing('realm');
  if (other === player) return fail('that is the realm itself');
  const [own, name] = [realmOf(campaign, player), realmOf(campaign, other)];
  const overlord = overlordOf(campaign, player);
  if (treaty === 'rebel')
    return overlord === other ? undefined : fail(`the realm of ${own} is not a tributary of ${name}`);
  if (overlord && !campaign.orders[player]?.some((order) => order.kind === 'treaty' && order.treaty === 'rebel'))
    return fail(`the realm of ${own} is a tributary of ${realmOf(campaign, overlord)}, and must rebel first`);
  const allied = allianceOf(campaign, player)?.members.includes(other) ?? false;
  if (treaty === 'break') return allied ? undefined : fail(`there is no alliance between ${own} and ${name}`);
  if (overlordOf(campaign, other) === player) return fail(`the realm of ${name} is a tributary of ${own} already`);
  return treaty === 'ally' && allied ? fail(`${own} and ${name} are allies already`) : undefined;
}

export const treatyOrder: OrderKind<OrderOf<'treaty'>> = {
  verbs: Object.keys(TREATY_VERBS),
  follows: /^(?!(?:my|our)\s)/i,
  inUse: (campaign) => inForce(campaign, 'tributaries'),
  hints: () => ['ally with REALM (or break with)', 'submit to REALM (or accept the submission of, or rebel against)'],
  parse,
  describe: (campaign, order) => `${TREATY_NAMES[order.treaty]} ${realmOf(campaign, order.with)}`,
  // It is only checked here: `makeTreaties` then matches the realms' orders.
  obey: ({ campaign }, order, player) => treatyFault(campaign, player, order) ?? ok(order),
};

export interface Offer {
  player: string;
  order: OrderOf<'treaty'>;
}

function leagueName({ alliances }: Campaign, founder: string): string {
  const stem = `The League of ${founder}`.slice(0, LIMITS.name - 4);
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem} ${number}` : stem;
    if (alliances.every((other) => nameKey(other.name) !== nameKey(name))) return name;
  }
}

/** An alliance is one side in every battle, so two are joined only if each realm of one and each of the other order it. */
function unite(draft: CampaignDraft, one: string, other: string, wants: (from: string, to: string) => boolean): void {
  const { campaign } = draft;
  if (overlordOf(campaign, one) || overlordOf(campaign, other) || areFriends(campaign, one, other)) return;
  const [ours, theirs] = [allianceOf(campaign, one), allianceOf(campaign, other)];
  const [us, them] = [ours?.members ?? [one], theirs?.members ?? [other]];
  if (!us.every((a) => them.every((b) => wants(a, b) && wants(b, a)))) return;
  const { id, name } = ours ?? theirs ?? { id: draft.newId('l'), name: leagueName(campaign, realmOf(campaign, one)) };
  const members = [...us, ...them];
  campaign.alliances = [
    ...campaign.alliances.filter((alliance) => alliance !== ours && alliance !== theirs),
    { id, name, members },
  ];
  draft.tell(`${name} united ${listWords(members.map((member) => realmOf(campaign, member)))}.`);
  callOffAmongFriends(draft);
}

/** Before the marches: rebellions and partings, then submissions, then alliances. An offer that fails is told to both. */
export function makeTreaties(draft: CampaignDraft, offers: readonly Offer[]): void {
  const { campaign } = draft;
  const name = (id: string): string => realmOf(campaign, id);
  const given = (treaty: Treaty): [from: string, to: string][] =>
    offers.flatMap(({ player, order }) => (order.treaty === treaty ? [[player, order.with]] : []));
  const wants = (treaty: Treaty) => (from: string, to: string) =>
    offers.some(({ player, order }) => player === from && order.treaty === treaty && order.with === to);
  for (const [from, to] of given('rebel')) {
    if (!overlordOf(campaign, from)) continue;
    draft.changePlayer(from, { overlord: undefined });
    draft.proclaim(`${name(from)} rebelled against ${name(to)}.`, { kind: 'breach', gainers: [from], losers: [to] });
  }
  for (const [from, to] of given('break')) {
    const alliance = allianceOf(campaign, from);
    if (!alliance) continue;
    leaveAlliance(draft, from);
    draft.proclaim(`${name(from)} broke with ${name(to)}, and left ${alliance.name.replace(/^The /, 'the ')}.`, {
      kind: 'breach',
      gainers: [from],
      losers: [to],
    });
  }
  for (const [from, to] of given('submit')) {
    if (wants('accept')(to, from) && !overlordOf(campaign, from) && !overlordOf(campaign, to)) {
      draft.proclaim(`${name(from)} submitted to ${name(to)}, and became a tributary.`, {
        kind: 'submission',
        gainers: [to],
        losers: [from],
      });
      subject(draft, from, to);
    } else if (overlordOf(campaign, from) !== to)
      draft.tell(
        `${name(from)} offered to submit to ${name(to)}, and nothing came of it: it must be accepted in the same turn.`,
        [from, to],
      );
  }
  for (const [from, to] of given('accept'))
    if (!wants('submit')(to, from)) draft.tell(`${name(to)} did not submit.`, [from]);
  for (const [from, to] of given('ally')) unite(draft, from, to, wants('ally'));
  for (const [from, to] of given('ally')) {
    if (areFriends(campaign, from, to)) continue;
    const why = wants('ally')(to, from)
      ? 'each realm on both sides must be free to order it, and do so'
      : 'both must order it in the same turn';
    draft.tell(`${name(from)} offered ${name(to)} an alliance, and nothing came of it: ${why}.`, [from, to]);
  }
}
