import type { z } from 'zod';
import type { battleSchema } from './battle-schema';
import type { BATTLE_GAMES, SIDES, COUNTRIES, GENERAL_GRADES, TRAITS } from './constants';

export { BATTLE_GAMES, SIDES, COUNTRIES, GENERAL_GRADES, TRAITS } from './constants';

export type BattleGame = (typeof BATTLE_GAMES)[number];
export const GAME_NAMES: Record<BattleGame, string> = { DBM: 'DBM', condensed: 'Condensed DBM', DBA: 'DBA' };

export type SideId = (typeof SIDES)[number];
export type Pair<T> = [T, T];
export const enemyOf = (side: SideId): SideId => (side === 0 ? 1 : 0);
export const bySide = <T>(make: (side: SideId) => T): Pair<T> => [make(0), make(1)];
export const withSide = <T>(pair: Pair<T>, side: SideId, value: T): Pair<T> =>
  bySide((own) => (own === side ? value : pair[own]));

export type Country = (typeof COUNTRIES)[number];

export type GeneralGrade = (typeof GENERAL_GRADES)[number];
export type Trait = (typeof TRAITS)[number];

export type Battle = z.infer<typeof battleSchema>;
export type BattleSetup = Battle['setup'];
export type Side = BattleSetup['sides'][SideId];
export type Force = Side['forces'][number];
export type BattleStandard = Force['standards'][number];
export type Command = Force['commands'][number];
export type General = Command['general'];
export type Element = Command['elements'][number];

export const newBattle = (id: string, setup: BattleSetup, name?: string): Battle => ({
  id,
  name: name ?? `${setup.sides[0].name} v ${setup.sides[1].name}`,
  setup,
  events: [],
});

export const battleName = ({ name }: Pick<Battle, 'name'>): string => name.trim() || 'Unnamed battle';

/** The army's own number for it. */
export const commandNumber = ({ elements }: Command): number => elements[0]?.command ?? 0;
export const generalOf = ({ elements }: Command): Element | undefined => elements.find(({ general }) => general);
