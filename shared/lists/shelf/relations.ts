import { unique } from '../../base/arrays';
import { fold } from '../../base/words';
import { bookFigure, findAlliedList, listsCited, type Citation } from '../resolve/allied-list';
import { asSeenFrom, type ListSummary, type ShelvedList } from './shelf';

/** The lists that an ally line could mean. Only DBM lists lend contingents, though a DBA list may have the same name. */
export const alliesNamed = <T extends ListSummary>(citation: Citation, shelf: readonly T[]): T[] =>
  listsCited(
    citation,
    shelf.filter(({ game }) => game === 'DBM'),
  );

/** An enemy is a list of the same game, named as an ally is or by its book and number. */
export function findEnemy<T extends ListSummary>(
  name: string,
  { game }: Pick<ListSummary, 'game'>,
  shelf: readonly T[],
): T | undefined {
  const rivals = shelf.filter((list) => list.game === game);
  const [inBook = '', numbered] = fold(name).split('/');
  const isCited = ({ book, number }: T): boolean =>
    !!book && !!number && fold(number) === numbered && bookFigure(book) === bookFigure(inBook);
  return rivals.find(isCited) ?? findAlliedList(name, rivals);
}

/** The lists that some lists draw allies from. Allies bring no allies of their own, so one step is enough. */
export const alliesOf = (lists: readonly ShelvedList[], shelf: readonly ShelvedList[]): ShelvedList[] =>
  unique(lists.flatMap(({ id, allies }) => allies.flatMap((ally) => alliesNamed(ally, asSeenFrom(id, shelf)))));
