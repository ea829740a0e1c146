import { strFromU8, strToU8 } from 'fflate';
import { createMimeMessage } from 'mimetext/browser';
import { fold } from '@shared/base/words';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { mailedForm } from '@shared/campaign/reports/mailed-form';
import { isAddress } from '@shared/campaign/reports/post';
import { INVITATION, reportText } from '@shared/campaign/reports/reports';
import type { TurnPage } from '@shared/print/turn-page/turn-page';

/** In lines as short as mail servers ask for. */
const base64 = (text: string): string => btoa(strFromU8(strToU8(text), true)).replace(/.{76}(?=.)/g, '$&\r\n');

/** On one line, in words as short as mail servers ask for. The library writes one word of any length. */
const encodedWords = (text: unknown): string =>
  (
    String(text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .match(/[ -~]{1,39}|.{1,9}/gu) ?? []
  )
    .map((piece) => `=?utf-8?B?${base64(piece)}?=`)
    .join('\r\n ');

/** An `.eml` file for one player, with the report as its text and the page attached. */
export function draftMail({ name, turn, post }: Campaign, { player, report, html }: TurnPage): string {
  const mail = createMimeMessage();
  // A draft gets these from the program that sends it.
  const unset = ['Message-ID'];
  if (post && isAddress(post.replyTo)) mail.setSender({ addr: mailedForm(post.replyTo) });
  else unset.push('From');
  for (const field of mail.headers.fields) {
    if (unset.includes(field.name)) field.disabled = true;
    if (field.name === 'Subject') field.dump = encodedWords;
  }
  if (player.email && isAddress(player.email)) mail.setRecipient({ addr: mailedForm(player.email) });
  mail.setSubject(`${name}: ${player.realm}, turn ${turn} report`);
  // Outlook opens a file with this as a mail to be sent, and not as one received.
  mail.setHeader('X-Unsent', '1');
  const text = `# ${INVITATION}\n\n${reportText(report)}`.replaceAll('\n', '\r\n');
  mail.addMessage({ contentType: 'text/plain', encoding: 'base64', data: base64(text) });
  // A header holds only ASCII.
  const filename = `${fold(`${player.realm} turn ${turn}`)
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-/, '')}.html`;
  mail.addAttachment({ filename, contentType: 'text/html; charset=UTF-8', data: base64(html) });
  return `${mail.asRaw()}\r\n`;
}
