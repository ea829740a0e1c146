import { readFileSync } from 'node:fs';
import type { Army, ArmyRow, DbmArmy } from '../../shared/army/army';
import { newArmy, newDbmArmy } from '../../shared/army/new-army';
import { newBattle, type Battle, type BattleSetup } from '../../shared/battle/battle';
import { forceOf, gameOf, sidesOf } from '../../shared/battle/forces';
import type { Troop } from '../../shared/troops/troop';

export const DBM_RULES = [
  'grades',
  'characteristics',
  'standards',
  'scouting',
  'bidding',
  'psiloi-groups',
  'double-bases',
  'artillery',
  'bows',
  'pooled-pips',
  'prestige',
];

export function troop(text: string) {
  const [, drill, type, grade] = /^(?:(Reg|Irr) )?(\w+)(?:\((\w)\))?$/.exec(text)!;
  return { drill, type, grade } as Troop;
}

const row = (name: string, kind: string, counts: number[], more: Partial<ArmyRow> = {}): ArmyRow => ({
  id: name,
  name,
  troop: troop(kind),
  counts: [0, 1, 2, 3].map((command) => counts[command] ?? 0),
  ...more,
});

const freehand = (name: string, rows: ArmyRow[], more: Partial<DbmArmy> = {}): DbmArmy => ({
  ...newDbmArmy(name, null, []),
  name,
  rows,
  commandNames: ['Centre', 'Left', 'Right', 'Reserve'],
  ...more,
});

/** Regular, with few scouts. Its commands are of 12, 9 and 6 EE. */
export const empire = (more: Partial<DbmArmy> = {}) =>
  freehand(
    'Empire',
    [
      row('Emperor', 'Reg Cv(S)', [1], { role: 'cinc' }),
      row('Legate', 'Reg Cv(O)', [0, 1, 1], { role: 'sub' }),
      row('Cataphracts', 'Reg Kn(I)', [0, 0, 2], { rear: { troop: troop('Reg Kn(I)') } }),
      row('Legion', 'Reg Bd(O)', [6, 4]),
      row('Pikemen', 'Reg Pk(O)', [4]),
      row('Archers', 'Reg Bw(O)', [0, 3, 1]),
      row('Slingers', 'Reg Ps(O)', [2]),
      row('Engines', 'Reg Art(S)', [0, 1]),
    ],
    {
      details: { aggression: 3 },
      houseRules: { on: ['standards'] },
      standards: [{ id: 'eagle', kind: 'army', name: 'Eagle', row: 'Legion', command: 0, faith: '' }],
      ...more,
    },
  );

/** Irregular, with many scouts and an ally. */
export const horde = (more: Partial<DbmArmy> = {}) =>
  freehand(
    'Horde',
    [
      row('Khan', 'Irr Cv(O)', [1], { role: 'cinc' }),
      row('Chief', 'Irr Cv(O)', [0, 1], { role: 'sub' }),
      row('King', 'Irr Kn(F)', [0, 0, 1], { role: 'ally' }),
      row('Riders', 'Irr LH(F)', [8, 8]),
      row('Nobles', 'Irr Cv(O)', [3, 3]),
      row('Warriors', 'Irr Wb(O)', [0, 0, 8]),
    ],
    { details: { aggression: 2 }, ...more },
  );

/** At condensed scale, and of 9 EE. */
export const warband = (name: string, general: string, foot: string) =>
  freehand(
    name,
    [row('General', general, [1], { role: 'cinc' }), row('Foot', foot, [6]), row('Horse', 'Irr Cv(O)', [2])],
    {
      scale: 'condensed',
    },
  );

export const feudal = (name: string, player = '') =>
  newArmy(name, { id: null, text: readFileSync('tests/fixtures/lists/feudal-dba.txt', 'utf8') }, [], { name, player });

export const battleOf = (first: Army, second: Army, on: string[] = [], more: Partial<BattleSetup> = {}): Battle =>
  newBattle('battle', {
    game: gameOf(first),
    seed: 'seed',
    rules: { on },
    sides: sidesOf([[forceOf(first, { id: 'a' })], [forceOf(second, { id: 'b' })]]),
    ...more,
  });
