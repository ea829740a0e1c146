import { fail, ok, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { activePlayer, activePlayers, areFriends, overlordOf, realmOf, tributariesOf } from '../campaign';
import type { Place } from '../campaign-schema';
import { because, missing, reasonFault, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';
import { callOffAmongFriends, leaveAlliance } from '../realms/alliances';
import { ARRIVAL, MOST_SENT } from './contingents';
import { figureOf, type CampaignRule } from './rule';
import { inForce, NOT_IN_FORCE } from './switches';

export function freeTributaries(draft: CampaignDraft, overlord: string): void {
  for (const { id, realm } of tributariesOf(draft.campaign, overlord)) {
    draft.changePlayer(id, { overlord: undefined });
    draft.tell(`${realm} ceased to be a tributary of ${realmOf(draft.campaign, overlord)}.`);
  }
}

/** A tributary has no tributaries and no allies of its own. */
export function subject(draft: CampaignDraft, player: string, overlord: string): void {
  freeTributaries(draft, player);
  leaveAlliance(draft, player);
  draft.changePlayer(player, { overlord });
  callOffAmongFriends(draft);
}

/** True if the place that has fallen is its holder's capital, which he keeps as a tributary. */
export function capitalFalls(draft: CampaignDraft, { name, owner, capitalOf }: Place, taker: string): boolean {
  const { campaign } = draft;
  if (!inForce(campaign, 'tributaries') || owner === null || owner !== capitalOf) return false;
  const overlord = overlordOf(campaign, taker) ?? taker;
  draft.proclaim(
    `${realmOf(campaign, owner)} lost the capital, ${name}, and got it back as a tributary of ${realmOf(campaign, overlord)}.`,
    { kind: 'subjection', gainers: [overlord], losers: [owner] },
  );
  subject(draft, owner, overlord);
  return true;
}

/** The umpire's word on whose tributary a realm is. */
export function setOverlord(
  draft: CampaignDraft,
  { player, overlord, reason }: EventOf<'setOverlord'>,
): Result<string> {
  const { campaign } = draft;
  if (!inForce(campaign, 'tributaries')) return NOT_IN_FORCE;
  if ([player, overlord ?? player].some((id) => !activePlayer(campaign, id))) return missing('player');
  const realm = realmOf(campaign, player);
  if (overlord === player) return fail('a realm cannot be its own tributary');
  if ((overlordOf(campaign, player) ?? null) === overlord) return fail('nothing is changed');
  if (overlord && overlordOf(campaign, overlord))
    return fail(`the realm of ${realmOf(campaign, overlord)} is itself a tributary`);
  draft.tell(
    `${realm} ${overlord ? `became a tributary of ${realmOf(campaign, overlord)}` : 'ceased to be a tributary'}${because(reason)}`,
  );
  if (overlord) subject(draft, player, overlord);
  else draft.changePlayer(player, { overlord: undefined });
  return reasonFault(reason) ?? ok(`Change to the overlord of ${realm}`);
}

/** K13. Its orders are in `treaties.ts` and `contingents.ts`. */
export const tributaries: CampaignRule = {
  id: 'tributaries',
  title: 'Tributaries and contingents',
  figures: { sent: MOST_SENT, arrival: ARRIVAL },
  explain: (ruled) =>
    `A realm that loses its capital gets it back, but becomes the conqueror’s tributary. A realm may also submit to another, if that one accepts in the same turn. A tributary is its overlord’s ally, until it rebels or the overlord’s capital falls. Two realms become allies if both order it in the same turn, and either may break the alliance. An army that does not march may send up to ${figureOf(ruled, MOST_SENT)} elements to an ally’s battle within one move.`,
  realmLines(campaign, { id, overlord }) {
    const subjects = tributariesOf(campaign, id);
    const allies = activePlayers(campaign).filter(
      (other) =>
        other.id !== id && other.id !== overlord && !subjects.includes(other) && areFriends(campaign, other.id, id),
    );
    return [
      ...(overlord ? [`You are a tributary of ${realmOf(campaign, overlord)}.`] : []),
      ...(subjects.length > 0 ? [`Your tributaries: ${listWords(subjects.map(({ realm }) => realm))}.`] : []),
      ...(allies.length > 0 ? [`Your allies: ${listWords(allies.map(({ realm }) => realm))}.`] : []),
    ];
  },
  gazetteLines: (campaign) =>
    campaign.players.flatMap(({ realm, overlord }) =>
      overlord ? `The realm of ${realm} is a tributary of ${realmOf(campaign, overlord)}.` : [],
    ),
  lapse(draft) {
    for (const { id } of draft.campaign.players) freeTributaries(draft, id);
  },
};
