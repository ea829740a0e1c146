import { mailedForm } from './mailed-form';

/** Opens a new mail with these lines. The first, which names the realm and the turn, is its subject too. */
export function orderLink(replyTo: string, lines: readonly string[]): string {
  // A lone surrogate cannot be encoded.
  const encoded = (text = ''): string => encodeURIComponent(text.replace(/\p{Cs}/gu, ' '));
  return `mailto:${encoded(mailedForm(replyTo)).replace('%40', '@')}?subject=${encoded(lines[0])}&body=${encoded(lines.join('\r\n'))}`;
}
