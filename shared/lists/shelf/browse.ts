import { unique } from '../../base/arrays';
import { TYPE_NAMES } from '../../troops/troop';
import { foldName, sameName } from '../../base/words';
import type { Game } from '../read/parse-list';
import { findEnemy } from './relations';
import type { Arm, ListSummary } from './shelf';
import type { Period } from '../../base/year';

export const AGES = {
  'Chariot age': { from: -Infinity, to: -551 },
  Classical: { from: -550, to: 249 },
  'Late antiquity': { from: 250, to: 649 },
  'Early medieval': { from: 650, to: 1099 },
  'High medieval': { from: 1100, to: 1299 },
  'Late medieval': { from: 1300, to: Infinity },
} as const satisfies Record<string, Period>;
export type Age = keyof typeof AGES;

/** A list that only strays into an age does not belong to it. */
const GENERATION = 30;

function belongsTo(age: Age, { from, to }: Required<Period>): boolean {
  const shared = Math.min(to, AGES[age].to) - Math.max(from, AGES[age].from) + 1;
  return shared >= Math.min(GENERATION, (to - from + 1) / 2);
}

export const armName = (arm: Arm): string => (arm === 'chariots' ? arm : TYPE_NAMES[arm]);

/** What is left out, or empty, lets every list through. */
export interface ShelfFilter {
  game?: Game | '';
  age?: Age | '';
  region?: string;
  enemy?: string;
  arm?: Arm | '';
}

/** The title of the list that an enemy's name or number stands for, or else the words as written. */
export type EnemyTitles = (list: ListSummary) => string[];

export function enemyTitles(shelf: readonly ListSummary[]): EnemyTitles {
  const titles = { DBM: new Map<string, string>(), DBA: new Map<string, string>() };
  return (list) =>
    list.enemies.map((written) => {
      const title = titles[list.game].get(written) ?? findEnemy(written, list, shelf)?.name ?? written;
      titles[list.game].set(written, title);
      return title;
    });
}

export function filterShelf<T extends ListSummary>(
  shelf: readonly T[],
  { game, age, region, enemy, arm }: ShelfFilter,
  enemiesOf = enemyTitles(shelf),
): T[] {
  const holds = (names: string[], wanted: string): boolean => names.some((name) => sameName(name, wanted));
  return shelf.filter(
    (list) =>
      (!game || list.game === game) &&
      (!age || (list.period && belongsTo(age, list.period))) &&
      (!arm || list.arms.includes(arm)) &&
      (!region || holds(list.regions, region)) &&
      (!enemy || holds(enemiesOf(list), enemy)),
  );
}

/** Names to choose among, in order, with one spelling of each: the last given. */
export const distinctNames = (names: readonly string[]): string[] =>
  [...new Map(unique(names).map((name) => [foldName(name), name]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, name]) => name);
