import { fail, ok, type Result } from '../../base/result';
import { activePlayer, battleOf, byId } from '../campaign';
import { LIMITS, KIND_NAMES } from '../constants';
import type { Campaign } from '../campaign-schema';
import { missing, rangeFault, type CampaignDraft } from '../draft';
import { accountsOf, isOutside, makeAmount, makeCrowns, owed, partyName, pointsOf, unitOf } from './ledger';
import type { LedgerEntry, Posting } from './ledger-schema';
import type { EventOf } from '../event-schema';
import { NO_CROWNS, uses } from '../rules/switches';

export function pay(draft: CampaignDraft, { kind, from, to, crowns, reason }: EventOf<'pay'>): Result<string> {
  const { campaign } = draft;
  if (!uses(campaign, 'crowns')) return NO_CROWNS;
  const bankers = kind === 'loan' ? from : kind === 'repayment' ? to : undefined;
  if ([from, to].some((id) => !activePlayer(campaign, id) && !(id === 'bankers' && id === bankers)))
    return missing('player');
  if (from === to) return fail('a realm cannot pay itself');
  const [payer, payee] = [from, to].map((id) => partyName(campaign, id));
  const debt = owed(campaign, to, from);
  if (kind === 'repayment' && crowns > debt)
    return fail(`the debt of ${payer} to ${payee} is ${makeCrowns(debt)}, not ${crowns}`);
  const fault = rangeFault('the sum', crowns, 1, LIMITS.crowns) ?? draft.cannotPay(from, crowns);
  if (fault) return fault;
  const what = `${KIND_NAMES[kind]} from ${payer} to ${payee}`;
  draft.post({ book: 'crowns', kind, from, to, amount: crowns, reason: reason.trim() || what });
  if (from === 'bankers') draft.disclose(`has the bankers lend ${makeCrowns(crowns)} to ${payee}.`);
  if (kind === 'tribute') draft.tell(`${payer} paid tribute to ${payee}.`);
  return ok(what);
}

/** Posts what the umpire says, if the accounts can bear `net`, which is what the postings come to. */
function amend(draft: CampaignDraft, net: Posting, postings = [net]): Result<string> {
  const { campaign } = draft;
  const { book, from, to, amount, reason, reverses } = net;
  const held = [from, to].filter((id) => !isOutside(id));
  if (held.some((id) => !(book === 'crowns' ? activePlayer(campaign, id) : byId(campaign.armies, id))))
    return missing(book === 'crowns' ? 'player' : 'army');
  if (book === 'points') {
    if (campaign.game === 'DBM') return fail('a DBM army’s AP come from its troops, so correct those under Realms');
    if (held.some((id) => battleOf(campaign, id))) return fail('that army has a battle to settle first');
    if (!isOutside(from) && amount > pointsOf(campaign, from))
      return fail(`the army has only ${pointsOf(campaign, from)} points, and points never go below 0`);
    if (!isOutside(to) && pointsOf(campaign, to) + amount > LIMITS.points)
      return fail(`an army has at most ${LIMITS.points} points`);
  }
  const fault = book === 'crowns' && draft.cannotPay(from, amount);
  // The keeper must not learn another realm's treasury by being refused.
  if (fault && campaign.keeper && campaign.keeper !== from) return fail(`${partyName(campaign, from)} cannot pay it`);
  if (fault) return fault;
  for (const posting of postings) draft.post(posting);
  const accounts = accountsOf(campaign);
  const names = held.map((id) => accounts.get(id)?.name).join(' and ');
  const publicly = held.map((id) => {
    const { name, holder = id } = accounts.get(id) ?? {};
    return holder === id ? name : `an army of ${partyName(campaign, holder)}`;
  });
  draft.disclose(
    `corrects the accounts of ${publicly.join(' and ')} by ${makeAmount(unitOf(campaign), net)}: ${reason}`,
  );
  return ok(reverses ? `Reversal of entry ${reverses}` : `Correction for ${names}`);
}

/** Adds to a treasury or an army, or with a negative amount takes from it. */
export function correct(draft: CampaignDraft, event: EventOf<'correct'>): Result<string> {
  const { account, amount } = event;
  const reason = event.reason.trim();
  if (!reason) return fail('a correction needs a reason');
  if (isOutside(account)) return missing('account');
  const book = byId(draft.campaign.players, account) ? 'crowns' : 'points';
  const [from, to] = amount > 0 ? ['umpire', account] : [account, 'umpire'];
  return (
    rangeFault('the size of a correction', Math.abs(amount), 1, LIMITS.crowns) ??
    amend(draft, { book, kind: 'correction', from, to, amount: Math.abs(amount), reason })
  );
}

export function cannotReverse(campaign: Campaign, entry: LedgerEntry): string | false {
  if (campaign.reversed.includes(entry.number)) return 'This entry has already been reversed';
  if (entry.reverses) return 'This entry is itself a reversal. Make a correction under Realms instead';
  return (
    campaign.game === 'DBM' &&
    entry.book === 'points' &&
    'A DBM army’s AP come from its troops, so correct those under Realms'
  );
}

/** The old entry stays as it was, and a new one cancels it. With `instead`, another posts that amount in its place. */
export function reverse(draft: CampaignDraft, event: EventOf<'reverse'>): Result<string> {
  const { campaign } = draft;
  const { entry, instead = 0 } = event;
  const { number, turn, book, kind, from, to, amount } = entry;
  const reason = event.reason.trim();
  const refusal = cannotReverse(campaign, entry);
  if (refusal) return fail(refusal);
  if (!reason) return fail('a reversal needs a reason');
  if (instead === amount) return fail('that is the amount that the entry already has');
  campaign.reversed = [...campaign.reversed, number];
  const why = `entry ${number} of turn ${turn}: ${reason}`;
  const back = { book, kind, from: to, to: from, amount, reason: `Reverses ${why}`, reverses: number };
  const right = { book, kind, from, to, amount: instead, reason: `Replaces ${why}` };
  const net = { ...back, ...(instead > amount && { from, to }), amount: Math.abs(amount - instead) };
  return rangeFault('the right amount', instead, 0, LIMITS.crowns) ?? amend(draft, net, [back, right]);
}
