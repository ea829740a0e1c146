import { listWords } from '@shared/base/words';
import { realmOf } from '@shared/campaign/campaign';
import type { Campaign } from '@shared/campaign/campaign-schema';

const MOST_NAMED = 6;

/** "York and Kent". A large campaign's list ends "and 9 more", so that it cannot fill the screen. */
export function listRealms(campaign: Campaign, ids: readonly string[]): string {
  const named = ids.length > MOST_NAMED ? ids.slice(0, MOST_NAMED - 2) : ids;
  const rest = named.length < ids.length ? [`${ids.length - named.length} more`] : [];
  return listWords([...named.map((id) => realmOf(campaign, id)), ...rest]);
}
