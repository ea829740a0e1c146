import { seededRoll, typedRoll, type Die } from '../base/dice';
import { fail, type Failure } from '../base/result';
import { nameKey, realmOf } from './campaign';
import { LIMITS, type NewsKind } from './constants';
import type { Campaign, FieldArmy, Player } from './campaign-schema';
import { crownsOf, isOutside, loansAfter, makeCrowns } from './treasury/ledger';
import type { LedgerEntry, Posting } from './treasury/ledger-schema';
import type { LoggedRoll, News, Topic } from './history-schema';
import type { TypedDice } from './battles/aftermath-schema';

/** For checking a step that has been played: its dice as they fell, and whether it was vetted then as it is now. */
export interface Rerun {
  rolls: readonly LoggedRoll[];
  vetted: boolean;
}

/** One event's work in progress. The campaign that it starts from is never changed, so a refusal costs nothing. */
export class CampaignDraft {
  readonly campaign: Campaign;
  readonly entries: LedgerEntry[] = [];
  readonly news: News[] = [];
  readonly rolls: LoggedRoll[] = [];
  /** Set by a typed die that cannot be right. It refuses the event. */
  fault?: Failure;

  constructor(
    before: Campaign,
    private readonly typed: TypedDice = {},
    private readonly rerun: Rerun = { rolls: [], vetted: true },
  ) {
    const { crowns, points } = before.balances;
    this.campaign = { ...before, balances: { crowns: { ...crowns }, points: { ...points } } };
  }

  newId(prefix: string): string {
    return `${prefix}${++this.campaign.lastId}`;
  }

  /** A negative amount goes the other way, and nothing is posted for none. */
  post(posting: Posting): void {
    const { book, kind, from, to, amount } = posting;
    if (amount === 0) return;
    if (amount < 0) return this.post({ ...posting, from: to, to: from, amount: -amount });
    const { campaign } = this;
    const balances = campaign.balances[book];
    balances[from] = (balances[from] ?? 0) - amount;
    balances[to] = (balances[to] ?? 0) + amount;
    if (kind === 'loan' || kind === 'repayment') campaign.loans = loansAfter(campaign, posting);
    this.entries.push({ number: ++campaign.lastEntry, turn: campaign.turn, ...posting });
  }

  /** Why an account cannot pay a sum, if it cannot. */
  cannotPay(account: string, crowns: number): Failure | undefined {
    const { campaign } = this;
    const held = crownsOf(campaign, account);
    if (crowns <= Math.max(0, held) || isOutside(account) || campaign.settings.allowDebt) return undefined;
    return fail(
      `the treasury of ${realmOf(campaign, account)} has ${makeCrowns(held)}, not the ${crowns} needed, and debt is not allowed`,
    );
  }

  /** Marks a refusal that is new to the rules or rests on how a list is read, so that no played step is held to it. */
  vet(fault: Failure | undefined): Failure | undefined {
    return this.rerun.vetted ? fault : undefined;
  }

  tell(text: string, to?: string[], kind: NewsKind = 'plain'): void {
    this.news.push(to ? { text, to, kind } : { text, kind });
  }

  /** News for the gazette that may make a headline, or be good or bad for a realm. */
  proclaim(text: string, topic: Topic): void {
    this.news.push({ text, ...topic });
  }

  /** With no umpire, the gazette says what the keeper does that a player could not order. */
  disclose(deed: string): void {
    if (this.campaign.keeper) this.tell(`The keeper ${deed}`);
  }

  /** Whoever sets things by hand, to begin a sentence. */
  get umpire(): string {
    return this.campaign.keeper ? 'The keeper' : 'The umpire';
  }

  roll(die: Die, purpose: string, subject: string, label: string, turn = this.campaign.turn): number {
    const key = `${purpose}/${subject}`;
    const real = this.typed[key];
    const typed = real === undefined ? undefined : typedRoll(die, real);
    if (typed && !typed.ok) this.fault = fail(`${label}: ${typed.reason}`);
    const roll = typed?.ok ? typed.value : seededRoll(die, { seed: this.campaign.seed, turn, purpose, subject });
    const { value } = this.rerun.rolls[this.rolls.length] ?? roll;
    this.rolls.push({ key, turn, die, label, value, typed: roll.typed });
    return value;
  }

  changeArmy(id: string, change: Partial<FieldArmy>): void {
    this.campaign.armies = changed(this.campaign.armies, id, change);
  }

  changePlayer(id: string, change: Partial<Player>): void {
    this.campaign.players = changed(this.campaign.players, id, change);
  }
}

export const changed = <T extends { id: string }>(items: readonly T[], id: string, change: Partial<T>): T[] =>
  items.map((item) => (item.id === id ? { ...item, ...change } : item));

/** Ends a sentence, with the umpire's reason if one was given. */
export const because = (reason = ''): string => (reason.trim() ? `: ${reason.trim().replace(/\.$/, '')}.` : '.');

export const reasonFault = (reason: string): Failure | undefined =>
  reason.trim() ? undefined : fail('a change by hand needs a reason');

export const missing = (what: string): Failure => fail(`that ${what} is not in the campaign`);

/** Orders name realms, armies and places, so no two of a kind may read alike. */
export function nameFault(what: string, name: string, taken: readonly { name: string }[]): Failure | undefined {
  const key = nameKey(name);
  if (!key) return fail(`the ${what} needs a name`);
  if (name.length > LIMITS.name) return fail(`the ${what}’s name is over ${LIMITS.name} characters`);
  return taken.some((other) => nameKey(other.name) === key) ? fail(`another ${what} is called “${name}”`) : undefined;
}

export const rangeFault = (what: string, figure: number, min: number, max: number): Failure | undefined =>
  Number.isInteger(figure) && figure >= min && figure <= max
    ? undefined
    : fail(`${what} must be a whole number from ${min} to ${max}`);
