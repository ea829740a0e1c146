import { backUpNow } from '../storage/backups';
import { showToast } from '../ui/toasts';

/** When the player asks for one. A failure has its own banner. */
export async function backUp(): Promise<void> {
  const made = await backUpNow('request');
  if (made.ok && !made.value) showToast('The library is empty, so there is nothing to back up.');
}
