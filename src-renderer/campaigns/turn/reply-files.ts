import { MAX_LETTERS } from '@shared/campaign/orders/letters';
import type { Reply } from '@shared/campaign/orders/reply-envelope';
import { showError } from '../../ui/toasts';

/** The mails in some files. Each that cannot be read is named, and the rest are kept. */
export async function readReplies(files: readonly File[]): Promise<Reply[]> {
  if (files.length > MAX_LETTERS) {
    showError(`At most ${MAX_LETTERS} mails can be read at once.`);
    return [];
  }
  const { readReplyFile } = await import('@shared/campaign/orders/reply-file');
  const replies: Reply[] = [];
  for (const file of files) {
    const reply = await readReplyFile(file);
    if (reply.ok) replies.push(...reply.value);
    else showError(`“${file.name}” was not read: ${reply.reason}.`);
  }
  return replies;
}
