import type { Game, List } from './parse-list';
import type { Period } from './year';

const STARTER = 'starter-';

/** A list in the library, with what is needed to find it without reading it again. */
export interface ShelvedList {
  id: string;
  text: string;
  name: string;
  game: Game;
  period?: Required<Period>;
  unread: number;
}

export const starterId = (fileStem: string): string => `${STARTER}${fileStem}`;
export const isStarter = (id: string | null | undefined): boolean => id?.startsWith(STARTER) ?? false;

export const shelve = (id: string, text: string, { name, game, period, unread }: List): ShelvedList => ({
  id,
  text,
  name,
  game,
  period,
  unread: unread.length,
});
