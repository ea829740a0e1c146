import { uniqueBy } from '../../base/arrays';
import { countsAsElement, TROOP_TYPES, type TroopType } from '../../troops/troop';
import { compareNames } from '../../base/words';
import { dbaType } from '../model/dba-list';
import type { Citation } from '../resolve/allied-list';
import { Options } from '../resolve/options';
import type { Game, List } from '../read/parse-list';
import type { Period } from '../../base/year';

const STARTER = 'starter-';
const PACKED = 'pack-';
const BOOKED = 'book-';

/** Chariots fight as knights or cavalry, but players look for them by name. */
export type Arm = TroopType | 'chariots';
export const ARMS: readonly Arm[] = ['chariots', ...TROOP_TYPES.filter(countsAsElement)];

/** What is needed to find a list without reading it again. */
export interface ListSummary {
  name: string;
  game: Game;
  period?: Required<Period>;
  /** The "II" and the "12" of "II/12", by which other lists may name it. */
  book?: string;
  number?: string;
  regions: string[];
  enemies: string[];
  /** The lists that its ally lines name. */
  allies: Citation[];
  arms: Arm[];
  unread: number;
}

export interface ShelvedList extends ListSummary {
  id: string;
  text: string;
}

export const starterId = (fileStem: string): string => `${STARTER}${fileStem}`;
export const isStarter = (id: string | null | undefined): boolean => id?.startsWith(STARTER) ?? false;

/** Lists from packs sort by when they were opened, and then in the order of their pack. */
export const packedId = (openedAt: number, place: number, uuid: string): string =>
  `${PACKED}${openedAt}-${String(place).padStart(3, '0')}-${uuid}`;
export const isFromPack = (id: string): boolean => id.startsWith(PACKED);

/** A list that was read from a book is known by that book's id, which has no hyphen. */
export const bookListId = (bookId: string, uuid: string): string => `${BOOKED}${bookId}-${uuid}`;
export const bookIdOf = (id: string): string | undefined => (id.startsWith(BOOKED) ? id.split('-')[1] : undefined);

/** A list that came in a pack or a book takes its allies from there first, as it did for whoever wrote it. */
export function asSeenFrom<T extends { id: string | null }>(id: string | null, shelf: readonly T[]): readonly T[] {
  if (!id || !(isFromPack(id) || bookIdOf(id))) return shelf;
  const mates = `${id.split('-', 2).join('-')}-`;
  const isMate = (list: T): number => Number(list.id?.startsWith(mates) ?? false);
  return shelf.toSorted((a, b) => isMate(b) - isMate(a));
}

function armsOf(list: List): Arm[] {
  const fielded: Arm[] =
    list.game === 'DBA'
      ? list.groups
          .flatMap(({ options }) => options)
          .map((element) => (element.code === 'HCh' || element.code === 'LCh' ? 'chariots' : dbaType(element)))
      : new Options(list.lines).all
          .flatMap(({ troop, rear }) => (rear ? [troop, rear.troop] : [troop]))
          .map(({ type, chariots }) => (chariots ? 'chariots' : type));
  return ARMS.filter((arm) => fielded.includes(arm));
}

function alliesIn(list: List): Citation[] {
  const lines = list.game === 'DBM' ? list.lines.filter((line) => line.kind === 'ally') : [];
  const cited = lines.map(({ listName, book, number }) => ({ listName, book, number }));
  return uniqueBy(cited, (citation) => JSON.stringify(citation));
}

export function summariseList(list: List): ListSummary {
  const { name, game, period, book, number, regions, enemies, unread } = list;
  return {
    name,
    game,
    period,
    book,
    number,
    regions,
    enemies,
    allies: alliesIn(list),
    arms: armsOf(list),
    unread: unread.length,
  };
}

export const shelve = (id: string, text: string, list: List): ShelvedList => ({ id, text, ...summariseList(list) });

/** The player's own come before those from packs. They go by their text, since their ids are random. */
function amongNamesakes(a: ShelvedList, b: ShelvedList): number {
  const key = ({ id, text }: ShelvedList): string => (isFromPack(id) ? `2${id}` : `1${text}${id}`);
  return key(a) < key(b) ? -1 : 1;
}

/** By name, and DBM before DBA where both have it. Of namesakes, an ally line means the first. */
export const inShelfOrder = (a: ShelvedList, b: ShelvedList): number =>
  compareNames(a.name, b.name) || Number(a.game === 'DBA') - Number(b.game === 'DBA') || amongNamesakes(a, b);
