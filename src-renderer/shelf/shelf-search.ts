import { oncePer } from '@shared/base/arrays';
import { armName } from '@shared/lists/shelf/browse';
import { isFromPack, isStarter, type ListSummary, type ShelvedList } from '@shared/lists/shelf/shelf';
import { isWithin, makePeriod, parseYear } from '@shared/base/year';
import { fold, listWords } from '@shared/base/words';
import { matcher } from '../ui/search';

/** "DBM · 1120 AD – 1340 AD". */
export const gameAndDates = ({ game, period }: ListSummary): string =>
  period ? `${game} · ${makePeriod(period)}` : game;

/** "DBM · 1120 AD – 1340 AD · starter". */
export const listCaption = (list: ShelvedList): string =>
  `${gameAndDates(list)}${isStarter(list.id) ? ' · starter' : isFromPack(list.id) ? ' · from a pack' : ''}`;

/** "II/12", or "12" if it does not say which book. */
export const placeInBook = ({ book, number }: Pick<ListSummary, 'book' | 'number'>): string =>
  book && number ? `${book}/${number}` : (number ?? '');

const searchText = oncePer((list: ShelvedList): string =>
  fold([list.name, placeInBook(list), listCaption(list), ...list.regions, ...list.arms.map(armName)].join(' ')),
);

/** By name, game, region or troop type. A year also finds the lists that cover it. */
export function searchShelf(shelf: readonly ShelvedList[], query: string): readonly ShelvedList[] {
  if (!query) return shelf;
  const matches = matcher(query);
  const year = parseYear(query);
  return shelf.filter((list) => (year && list.period && isWithin(year, list.period)) || matches(searchText(list)));
}

/** Those that an army can be built from: all of one game, if it is given, and none that was left blank. */
export const usableLists = (shelf: readonly ShelvedList[] = [], game?: ShelvedList['game']): ShelvedList[] =>
  shelf.filter((list) => (!game || list.game === game) && list.text.trim());

const NAMES_SHOWN = 4;

/** "A, B, C, D and 12 more". */
export const fewNames = (names: readonly string[]): string =>
  listWords(
    names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), `${names.length - NAMES_SHOWN} more`] : names,
  );
