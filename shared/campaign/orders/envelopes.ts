import { fail } from '../../base/result';
import type { Campaign } from '../campaign-schema';
import type { MailLine } from './mail-lines';
import { partsOf } from './mail-parts';
import { isSameHeading, orderHeading, type Heading } from './order-heading';
import { isHold, isOrder } from './order-kinds';

export const MAIL_BREAK = /^(?:subject:|(?:cheers|thanks|(?:\w+ )?regards|best(?: wishes)?|yours)\b,?(?: \S+)?$)/i;

/** One message, with what it quotes of a report left out. */
export interface Envelope extends Heading {
  line: number;
  body: MailLine[];
  /** It is a reply, and so is no answer unless it has an order. */
  isReply?: boolean;
  /** The line after which it may be the next message, pasted below its quoted form. */
  unsureAfter?: number;
  /** Nothing in it can be another player's: it came as a file of its own, or was pasted alone. */
  alone?: boolean;
  /** For whoever takes it, when it may not be from the realm that it names. */
  caution?: string;
}

/** Cuts pasted text into messages. Orders above a quoted form are from the realm that the form names. */
export function envelopesOf(campaign: Campaign, pasted: string): Envelope[] {
  const envelopes: Envelope[] = [];
  const firstOrder = (lines: MailLine[]): MailLine | undefined =>
    lines.find(({ text, aside }) => !aside && isOrder(campaign, text));
  const parts = partsOf(campaign, pasted);
  let above: MailLine[] = [];
  for (const [index, { line, heading, lines, filledIn }] of parts.entries()) {
    const [last, next] = [envelopes.at(-1), parts[index + 1]];
    if (!heading) {
      const order = firstOrder(lines);
      const sender = fail(`start with a line such as “${orderHeading(campaign, 'REALM')}”`);
      if (next?.filledIn) above = lines;
      else if (order) envelopes.push({ line: order.line, from: 'An unnamed realm', sender, body: [] });
      continue;
    }
    // A subject line, or a form that only holds, begins the same letter as the heading under it.
    const onlyHolds = last?.body.every(({ text }) => !isOrder(campaign, text) || isHold(text));
    const goesOn = last && isSameHeading(last, heading) && (filledIn || onlyHolds);
    const envelope: Envelope = goesOn ? last : { line, ...heading, body: [] };
    if (!goesOn) envelopes.push(envelope);
    else if (!filledIn) last.body = last.body.filter(({ text }) => !MAIL_BREAK.test(text) && !isHold(text));
    envelope.body = envelope.body.concat(above, filledIn ?? []);
    above = [];
    if (filledIn) envelope.isReply = true;
    const between = filledIn && next?.filledIn;
    if (between && firstOrder(envelope.body)) above = lines;
    else {
      if (between) envelope.unsureAfter = line;
      envelope.body = envelope.body.concat(lines);
    }
  }
  return envelopes.map((envelope) => ({ ...envelope, alone: envelopes.length === 1 }));
}
