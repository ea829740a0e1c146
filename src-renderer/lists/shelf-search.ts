import { isStarter, type ShelvedList } from '@shared/lists/shelf';
import { makePeriod } from '@shared/lists/year';
import { fold } from '@shared/words';
import { matcher } from '../ui/search';

/** "DBM · 1120 AD – 1340 AD · starter". */
export const listCaption = ({ id, game, period }: ShelvedList): string =>
  [game, period && makePeriod(period), isStarter(id) && 'starter'].filter(Boolean).join(' · ');

export function searchShelf(shelf: readonly ShelvedList[], query: string): ShelvedList[] {
  const matches = matcher(query);
  return shelf.filter((list) => matches(fold(`${list.name} ${listCaption(list)}`)));
}
