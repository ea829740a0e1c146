import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { fail, ok, type Result } from '../../base/result';
import { textOfHtml } from './html-text';
import type { Reply } from './reply-envelope';

const MAX_MEGABYTES = 25;
/** A reply is at the top, and a fault in its plain text shows there. */
const LINES_COMPARED = 40;
const STRUCK_OUT = /<(?:del|s|strike)[ >]|line-through/i;

/** Some phones write a plain part with the lines run together, and none can show that a line was struck out. */
function textOf({ text, html }: Email): string {
  if (!html) return text ?? '';
  const rich = textOfHtml(html);
  const lines = rich.split('\n', LINES_COMPARED).filter(Boolean);
  const runsTogether = (plain: string): boolean =>
    lines.some((line, at) => at > 0 && !line.startsWith('>') && plain.includes(`${lines[at - 1]}${line}`));
  return text?.trim() && !runsTogether(text) && !STRUCK_OUT.test(html) ? text : rich;
}

const isAutomatic = ({ headers, from }: Email): boolean =>
  /^(?:mailer-daemon|postmaster)@/i.test(from?.address ?? '') ||
  headers.some(({ key, value }) =>
    /^(?:auto-submitted: auto-(?:replied|generated)|x-auto(?:reply|respond):|precedence: auto_reply|content-type: multipart\/report)/i.test(
      `${key}: ${value}`,
    ),
  );

const isMail = ({ mimeType, filename }: Attachment): boolean =>
  mimeType === 'message/rfc822' || /\.eml$/i.test(filename ?? '');

/** Not a logo in a signature, a digital signature, or the turn page sent back. */
const mayHoldOrders = (file: Attachment): boolean =>
  !file.related && !isMail(file) && !/signature/.test(file.mimeType) && !/turn-\d+\.html$/.test(file.filename ?? '');

const parsed = (raw: Attachment['content']): Promise<Email | undefined> =>
  PostalMime.parse(raw, { forceRfc822Attachments: true }).catch(() => undefined);

function replyOf(mail: Email | undefined): Reply[] {
  if (!mail?.from?.address) return [];
  const { subject = '', date = '', attachments } = mail;
  return [
    {
      address: mail.from.address,
      subject,
      text: textOf(mail),
      sent: Date.parse(date) || 0,
      automatic: isAutomatic(mail),
      attachments: attachments.filter(mayHoldOrders).map(({ filename }) => filename ?? 'an attachment'),
    },
  ];
}

/** Reads an `.eml` file: its own mail, and then any that it forwards as attachments. */
export async function readReplyFile(file: Blob): Promise<Result<Reply[]>> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return fail(`it is over ${MAX_MEGABYTES} MB`);
  const mail = await parsed(await file.arrayBuffer());
  const [reply] = replyOf(mail);
  if (!mail || !reply) return fail('it is not a mail with a sender. Save the mail as .eml, or paste its text');
  const enclosed = reply.automatic ? [] : mail.attachments.filter(isMail);
  const others = (await Promise.all(enclosed.map(({ content }) => parsed(content)))).flatMap(replyOf);
  return ok(others.length > 0 && !reply.text.trim() ? others : [reply, ...others]);
}
