import { fail, ok, type Result } from '../../base/result';
import { listWords, plural, sentence } from '../../base/words';
import { activePlayers } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import { LIMITS } from '../constants';
import type { CampaignEvent } from '../event-schema';
import { envelopesOf, MAIL_BREAK, type Envelope } from './envelopes';
import { rejoined, type MailLine } from './mail-lines';
import type { Sender } from './order-kind';
import { heldArmy, isHold, isHoldAll, isOrder, parseOrder } from './order-kinds';
import type { Order, RealmOrders } from './order-schema';
import { dispatchFault } from './orders';
import { envelopeOf, type Reply } from './reply-envelope';
import { armyMoved, standingOrders } from './standing-orders';
import { isTalk } from './talk';

const MAX_CHARACTERS = 500_000;
export const MAX_LETTERS = 5 * LIMITS.players;
/** Asking whether another realm could have given an order reads it once for each. Past so many, any could have. */
const MAX_DOUBTS = 300;
/** Of the lines that were not read, a report quotes so many and counts the rest. */
const MOST_QUOTED = 20;

/** One player's message. It is taken whole or not at all. */
export interface Letter {
  line: number;
  from: string;
  dispatch?: RealmOrders;
  faults: string[];
  /** Greetings and the like, shown in case one was meant as an order. */
  passedOver: Pick<MailLine, 'line' | 'text'>[];
  /** Its last orders could as well be another realm's, sent with no heading. */
  doubtful?: boolean;
  /** It says just what has been taken already, so its player need not hear that it was refused. */
  duplicate?: boolean;
  caution?: string;
}

export interface PasteOptions {
  /** The letters take the place of orders that are already in. */
  replace?: boolean;
  /** Whoever pasted them says that every message has its heading. */
  allHeaded?: boolean;
  /** Mails read from their files, the latest first. */
  replies?: readonly Reply[];
}

export const DOUBT = 'could begin another realm’s message. If it does, put that realm’s heading above it';
export const NO_ORDERS = 'It has no orders in it. To do nothing this turn, write “hold all”';
export const SUPERSEDED =
  'A later mail from the same realm takes its place. Each mail must give all of the turn’s orders';

type CouldBeAnothers = (sender: Player, text: string) => boolean;

function othersTest(campaign: Campaign): CouldBeAnothers {
  let asked = 0;
  return (sender, text) =>
    ++asked > MAX_DOUBTS ||
    activePlayers(campaign).some(
      (player) => player !== sender && parseOrder({ campaign, player, earlier: [] }, text).ok,
    );
}

/**
 * Orders after a break may be the next mail's, until one comes that only the sender could have given. So may any that only
 * another realm could have given.
 */
function doubtfulFrom(
  couldBeAnothers: CouldBeAnothers,
  sender: Player,
  { body, unsureAfter = Infinity }: Envelope,
  isMeant: (line: MailLine) => boolean,
  faulty: ReadonlySet<number>,
): MailLine | undefined {
  let [begun, broken] = [false, false];
  let doubt: MailLine | undefined;
  for (const written of body) {
    const { line, text, aside } = written;
    if (aside) continue;
    if (!isMeant(written)) {
      broken ||= begun || MAIL_BREAK.test(text);
      continue;
    }
    if (broken || (!begun && line > unsureAfter)) doubt ??= written;
    if (faulty.has(line)) {
      if (doubt || couldBeAnothers(sender, text)) return doubt ?? written;
    } else if (doubt && !couldBeAnothers(sender, text)) doubt = undefined;
    [begun, broken] = [true, false];
  }
  return doubt;
}

/** What follows a gap after a pasted message's last order may be the start of the next player's, so it is only counted. */
function makeUnread({ body, alone }: Envelope, passedOver: Letter['passedOver'], lastOrder: number): string {
  const gap = alone ? undefined : body.find(({ line, text }) => line > lastOrder && !text);
  const quoted = passedOver.filter(({ line }) => line < (gap?.line ?? Infinity)).slice(0, MOST_QUOTED);
  const rest = passedOver.length - quoted.length;
  const lines = [...quoted.map(({ text }) => `“${text}”`), ...(rest > 0 ? [`${plural(rest, 'line')} at the end`] : [])];
  return `${listWords(lines)} ${passedOver.length === 1 ? 'was not read as an order' : 'were not read as orders'}`;
}

/** The long marches that a message neither halts nor overrides. */
function marchesCarriedOn(campaign: Campaign, player: Player, orders: readonly Order[], holds: string[]): Order[] {
  if (holds.some(isHoldAll)) return [];
  const named = [
    ...orders.map(armyMoved),
    ...holds.flatMap((text) => {
      const army = heldArmy({ campaign, player, earlier: orders }, text);
      return army.ok ? army.value.id : [];
    }),
  ];
  return standingOrders(campaign, player.id).filter(({ army }) => !named.includes(army));
}

const unpleased = (text: string): string => text.replace(/^please,? |,? please$/gi, '');

/** A body with each order on one line, as it was before a mail program wrapped it. */
function unwrapped(sender: Sender, body: readonly MailLine[]): MailLine[] {
  const { campaign } = sender;
  const lines: MailLine[] = [];
  for (let at = 0; at < body.length; at++) {
    const first = body[at] as MailLine;
    const isMeant = !first.aside && !first.furniture && isOrder(campaign, unpleased(first.text));
    const two = isMeant ? rejoined(first, body[at + 1]) : undefined;
    const three = two && rejoined(two, body[at + 2]);
    const whole = [three, two].find((joined) => joined && parseOrder(sender, unpleased(joined.text)).ok) ?? first;
    lines.push(isMeant ? { ...first, text: unpleased(whole.text) } : first);
    at += whole.line - first.line;
  }
  return lines;
}

const unreadIn = (lines: readonly MailLine[]): Letter['passedOver'] =>
  lines.filter(({ text, furniture }) => text && !furniture).map(({ line, text }) => ({ line, text }));

/** With no `couldBeAnothers`, the message is known to be all its sender's. */
function readLetter(
  campaign: Campaign,
  sent: Envelope,
  { replace, allHeaded }: PasteOptions,
  couldBeAnothers?: CouldBeAnothers,
): Letter {
  const { line, from, sender, caution } = sent;
  const isMeant = ({ text, aside, furniture }: MailLine): boolean => !aside && !furniture && isOrder(campaign, text);
  // A line number means nothing in a file that nobody has opened.
  const at = (number: number, text?: string): string =>
    couldBeAnothers ? `Line ${number}: ` : text ? `“${text}”: ` : '';
  const chat = (): Letter['passedOver'] => unreadIn(sent.body.filter((one) => !isMeant(one)));
  if (!sender.ok) return { line, from, faults: [at(line) + sender.reason], passedOver: chat() };
  const { player, turn } = sender.value;
  const dispatch: RealmOrders = { player: player.id, turn, orders: [], ...(replace && { replace }) };
  const faults: string[] = [];
  if (turn !== campaign.turn) return { line, from, dispatch, faults, passedOver: chat(), caution };
  const writer: Sender = { campaign, player, earlier: dispatch.orders };
  const envelope = { ...sent, body: unwrapped(writer, sent.body) };
  const meant = new Set(envelope.body.filter(isMeant));
  const faulty = new Set<number>();
  for (const written of meant) {
    // The letter will be refused in any case.
    if (dispatch.orders.length + faulty.size > LIMITS.orders) break;
    const order = parseOrder(writer, written.text);
    if (order.ok) dispatch.orders.push(...(order.value ? [order.value] : []));
    else if (written.signature || isTalk(campaign, written.text)) meant.delete(written);
    else {
      faulty.add(written.line);
      faults.push(at(written.line, written.text) + order.reason);
    }
  }
  const passedOver = unreadIn(envelope.body.filter((one) => !meant.has(one)));
  const letter: Letter = { line, from, dispatch, faults, passedOver, caution };
  const holds = [...meant].map(({ text }) => text).filter(isHold);
  dispatch.orders.push(...marchesCarriedOn(campaign, player, dispatch.orders, holds));
  if (passedOver.length > 0) dispatch.unread = makeUnread(envelope, passedOver, [...meant].at(-1)?.line ?? line);
  if (envelope.isReply && meant.size === 0) faults.push(NO_ORDERS);
  const doubt = couldBeAnothers && doubtfulFrom(couldBeAnothers, player, envelope, (one) => meant.has(one), faulty);
  if (doubt) letter.doubtful = true;
  if (doubt && !allHeaded && faults.length === 0) faults.push(`Line ${doubt.line}: “${doubt.text}” ${DOUBT}`);
  return letter;
}

const isSameOrders = (one: readonly Order[], other: readonly Order[] | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Refuses a letter that the rules do not allow, or that comes after another from its realm. */
function judge(campaign: Campaign, letters: readonly Letter[], files: number): void {
  const heard = new Map<string, RealmOrders>();
  for (const [index, letter] of letters.entries()) {
    const { dispatch, faults, from } = letter;
    if (!dispatch || faults.includes(NO_ORDERS)) continue;
    const isCurrent = dispatch.turn === campaign.turn;
    const first = isCurrent ? heard.get(dispatch.player) : undefined;
    const repeated =
      index < files ? SUPERSEDED : `these orders are repeated: there is a message from ${from} above this one`;
    const fault = first ? fail(repeated) : dispatchFault(campaign, dispatch);
    const taken = first?.orders ?? campaign.orders[dispatch.player];
    if (fault && isCurrent && faults.length === 0 && isSameOrders(dispatch.orders, taken)) letter.duplicate = true;
    if (fault) faults.push(fault.reason);
    if (isCurrent && !first) heard.set(dispatch.player, dispatch);
  }
}

/** Reads any number of players' messages: mails from their files, then those pasted one after another. */
export function parseOrders(campaign: Campaign, text: string, options: PasteOptions = {}): Result<Letter[]> {
  const { replies = [] } = options;
  if ([{ text }, ...replies].some((one) => one.text.length > MAX_CHARACTERS))
    return fail(`the text is over ${MAX_CHARACTERS} characters`);
  const envelopes = envelopesOf(campaign, text);
  if (envelopes.length + replies.length > MAX_LETTERS) return fail(`the text has over ${MAX_LETTERS} messages`);
  const couldBeAnothers = othersTest(campaign);
  const letters = [
    ...replies.map((reply) => readLetter(campaign, envelopeOf(campaign, reply), options)),
    ...envelopes.map((envelope) => readLetter(campaign, envelope, options, couldBeAnothers)),
  ];
  judge(campaign, letters, replies.length);
  return ok(letters);
}

export const goodDispatches = (letters: readonly Letter[]): RealmOrders[] =>
  letters.flatMap(({ dispatch, faults }) => (dispatch && faults.length === 0 ? [dispatch] : []));

/** The step that takes the good letters, and tells the senders of the rest why not. One in doubt may quote another realm's. */
export function lettersEvent(letters: readonly Letter[]): Extract<CampaignEvent, { type: 'giveOrders' }> {
  const refused = letters.flatMap(({ dispatch, faults, doubtful, duplicate }) => {
    if (!dispatch || faults.length === 0 || duplicate) return [];
    const reasons = doubtful
      ? ['it could not be told apart from another realm’s']
      : [...faults, dispatch.unread ?? []].flat();
    return { player: dispatch.player, reason: reasons.map(sentence).join(' ') };
  });
  return { type: 'giveOrders', dispatches: goodDispatches(letters), ...(refused.length > 0 && { refused }) };
}
