import { fail } from '../../base/result';
import { activePlayers } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import { mailedForm } from '../reports/mailed-form';
import type { Envelope } from './envelopes';
import { fromAddressIn, isForwardMark } from './mail-furniture';
import { mailLines, type MailLine } from './mail-lines';
import { partsOf, type MailPart } from './mail-parts';
import { headingFor, headingOf, isSameHeading, orderHeading, type Heading } from './order-heading';
import { isOrder } from './order-kinds';

/** A mail as its file gives it. */
export interface Reply {
  address: string;
  subject: string;
  text: string;
  /** In milliseconds, or 0 for a mail with no date. */
  sent: number;
  /** An out-of-office notice, or one that a mail could not be delivered. */
  automatic?: boolean;
  /** The names of the files that might hold orders. */
  attachments?: string[];
}

/** A mail program may give an international domain in either spelling. */
const addressKey = (address: string): string => mailedForm(address).normalize().toLowerCase();

/** One person may play two realms as anne+rome@ and anne+gaul@, so a tag is ignored only if the whole address is nobody's. */
function playersAt(campaign: Campaign, address: string): Player[] {
  const matching = (form: (address: string) => string): Player[] =>
    activePlayers(campaign).filter(({ email }) => email && form(addressKey(email)) === form(addressKey(address)));
  const exact = matching((whole) => whole);
  return exact.length > 0 ? exact : matching((whole) => whole.replace(/\+[^@]*@/, '@'));
}

/** A subject is a heading of the player's, or that of the report which he answers. */
function subjectHeading(campaign: Campaign, subject: string): Heading | undefined {
  const [, named = '', turn] = /^(.*), turn (\d{1,5}) report$/.exec(subject) ?? [];
  const player = activePlayers(campaign).find(({ realm }) => named.endsWith(`${campaign.name}: ${realm}`));
  return player ? headingFor(player, Number(turn)) : headingOf(campaign, subject);
}

/** The age of the mail that has the orders: the first that has any if it was passed on, and otherwise the reply itself. */
function ageOfOrders(campaign: Campaign, parts: readonly MailPart[]): number {
  const ages = parts.flatMap(({ lines, filledIn = [], age }) => [
    ...lines.flatMap((line) => (!line.aside && isOrder(campaign, line.text) ? line.age : [])),
    ...(filledIn.some(({ text }) => isOrder(campaign, text)) ? [Math.max(0, age - 1)] : []),
  ]);
  return ages.length > 0 ? ages.reduce((least, age) => Math.min(least, age)) : 0;
}

/** What its writer typed. An order that he only quotes, and does not give again, is an aside. */
function bodyOf(campaign: Campaign, parts: readonly MailPart[], heading: Heading | undefined, own: number): MailLine[] {
  const lines = parts.flatMap((part) => {
    const isThisForm = part.age <= own + 1 && (!part.heading || !heading || isSameHeading(part.heading, heading));
    return [
      ...(part.filledIn ?? []).map((line) => ({ line, quoted: !isThisForm && line.depth >= part.depth })),
      ...part.lines.map((line) => ({ line, quoted: line.age !== own && !(line.aside && line.age === own + 1) })),
    ];
  });
  const given = new Set(lines.flatMap(({ line, quoted }) => (quoted ? [] : line.text)));
  return lines.flatMap(({ line, quoted }) => {
    if (!quoted) return line;
    return isOrder(campaign, line.text) && !given.has(line.text) ? { ...line, aside: true } : [];
  });
}

/** Orders in the subject or in a file are not read, and their player must be told so. */
function unreadParts(campaign: Campaign, { subject, attachments = [] }: Reply): MailLine[] {
  const texts = [
    ...(isOrder(campaign, subject) && !subjectHeading(campaign, subject) ? [subject] : []),
    ...attachments,
  ];
  return texts.flatMap((text) => mailLines(text).map((line) => ({ ...line, line: 0, aside: true })));
}

/** A mail is one message. Its address tells the realm, and failing that its heading. */
export function envelopeOf(campaign: Campaign, reply: Reply): Envelope {
  const { subject, text, automatic } = reply;
  const refused = (reason: string, body: MailLine[] = []): Envelope => ({
    line: 1,
    body,
    from: reply.address,
    sender: fail(reason),
  });
  if (automatic) return refused('it is an automatic reply, which the player did not write');
  const parts = partsOf(campaign, text);
  const heads = parts.flatMap(({ lines }) => lines).filter(({ furniture }) => furniture === 'head');
  const forwarded = /^(?:fwd?|wg|tr|rv):/i.test(subject) || heads.some((line) => isForwardMark(line.text));
  const own = forwarded || playersAt(campaign, reply.address).length === 0 ? ageOfOrders(campaign, parts) : 0;
  const address =
    (forwarded && own > 0 && heads.map((line) => fromAddressIn(line.text)).find(Boolean)) || reply.address;
  const senders = playersAt(campaign, address);
  const headings = parts.flatMap(({ heading, filledIn, age }) => (heading && !filledIn && age === own ? heading : []));
  const heading = headings[0] ?? parts.find((part) => part.heading)?.heading ?? subjectHeading(campaign, subject);
  const body = [...unreadParts(campaign, reply), ...bodyOf(campaign, parts, heading, own)];
  const passedOn = address === reply.address ? undefined : `It was passed on by ${reply.address}.`;
  const letter = { line: 1, body, alone: true, isReply: true };
  const named = heading?.sender.ok ? heading.sender.value.player : undefined;
  const [sender, another] = senders;
  if (heading && named && headings.some((other) => other.sender.ok && !isSameHeading(other, heading)))
    return refused('it has orders for more than one realm or turn. Paste its text here instead', body);
  if (named && sender && !senders.includes(named))
    return refused(`it is from the address of ${sender.realm}, but is headed with ${named.realm}`, body);
  if (heading && named) {
    const stranger = !sender && named.email && `It is from ${address}, which is not the address of ${named.realm}.`;
    return { ...letter, ...heading, caution: stranger || passedOn };
  }
  if (!sender || another)
    return refused(
      `${sender ? 'several realms have' : 'no player has'} this address, and it has no line such as “${orderHeading(campaign, 'REALM')}”`,
      body,
    );
  const turn = [...subject.matchAll(/\bturn (\d{1,5})\b/gi)].at(-1)?.[1];
  return { ...letter, ...headingFor(sender, Number(turn ?? campaign.turn)), caution: passedOn };
}
