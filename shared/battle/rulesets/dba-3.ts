import { extraShooters, GENERAL_AND_GROUND, homeland, INVASION, OVERLAPS, PIECE_COUNTS, RIVER_DIE } from './dba-common';
import type { Figure } from './figure';
import {
  BAD,
  CLOSE,
  CLOSE_OR_SHOT,
  factor,
  factors,
  GOING,
  GOOD,
  move,
  outcomes,
  range,
  recalled,
  SHOT,
  SPECIAL,
  support,
  tactical,
  under,
  WORKS,
} from './write-figures';

/** They fight as solid Bd. */
export const COMMAND_POSTS = 'Lit, CP, CWg';

function troopKinds(): Figure[] {
  const { troops, words } = under('troops');
  return [
    troops('troops.fast', 'Foot are solid, but these are fast:', '3Pk, 3Bd, 6Bd, 3Ax, 3Wb, 3Bw, 5Hd, Ps', 'foot'),
    troops('troops.double', 'Double elements are', '6Kn, 6Cv, 6Bd, 8Sp, 8Bw', 'double'),
    words(
      'troops.posts',
      COMMAND_POSTS,
      'fight as solid Bd, but never recoil, pursue or move into contact',
      COMMAND_POSTS,
    ),
    words('allies.size', 'Three allied elements', 'may take the place of three of your own'),
    words('allies.general', 'Allies never replace', recalled('your general')),
    words(
      'allies.choice',
      'The three allies are',
      recalled('their general’s element (with no general’s powers), one of their most numerous entry, and one more'),
    ),
    words('allies.two', 'Two allies together send', recalled('two elements each')),
    words('allies.moves', 'Allies move', recalled('on your PIP die, and never in a group with other troops')),
    words('allies.garrison', 'Allies cannot', 'garrison'),
  ];
}

function setUp(): Figure[] {
  const { number, words } = under('terrain');
  const home = (name: string, compulsory: string, optional: string): Figure[] =>
    homeland(name, recalled(compulsory), recalled(optional));
  return [
    under('setup').words('setup.invasion', 'Who invades', recalled(INVASION)),
    ...PIECE_COUNTS,
    words('terrain.single', 'No more than one each of', 'waterway, river, oasis, gully, BUA'),
    number('terrain.roads', 'Most roads', 2),
    number('terrain.alike', 'Most of any other kind', 3),
    ...homeland(
      'Arable',
      'BUA or plough',
      'river, difficult hill, gentle hill, wood, enclosure, road, waterway, scrub, boggy',
    ),
    number('terrain.plough', 'Pieces of plough in Arable with no BUA', recalled(2)),
    ...home('Forest', 'wood', 'river, marsh, gentle hill, wood, BUA'),
    ...home('Hilly', 'difficult hill', 'river, wood, BUA, road, difficult hill'),
    ...home('Steppe', 'gentle hill', 'river, rocky, scrub, gully, BUA'),
    ...home('Dry', 'rocky or scrub', 'dunes, difficult hill, oasis, BUA'),
    ...home('Tropical', 'wood', 'river, marsh, gully, BUA, enclosure, road, wood'),
    ...home('Littoral', 'waterway', 'difficult hill or marsh, wood or dunes, BUA, river, road'),
  ];
}

function pips(): Figure[] {
  const { number, plus, distance } = under('pips');
  return [
    number('pips.move', 'Each move of an element or a group', 1),
    number('pips.road', 'The first move along a road', 0),
    plus(
      'pips.slow',
      'With El, Hd, WWg, Art, or SCh not charging (not in the first bound)',
      1,
      'El, Hd, WWg, Art, SCh',
    ),
    plus('pips.garrison', 'With civilians or a garrison (not in the first bound)', 1),
    plus('pips.range', 'Out of command range, or the general is lost', 1),
    plus('pips.general', 'The general is in a BUA, camp, wood, oasis, marsh or gully', 1),
    distance('pips.reach', 'Command range', 8),
    distance('pips.screened', 'Command range if screened', 4),
    distance('pips.reach.LH', 'Command range for LH', 20, 'LH'),
  ];
}

function moves(): Figure[] {
  const { distance, words } = under('moves');
  const table: [troops: string, good: number, bad: number][] = [
    ['LH, Cv, SCh', 4, 1],
    ['El, Kn, Cm', 3, 1],
    ['fast foot', 3, 3],
    ['solid Ax, solid Wb', 2, 2],
    ['solid Sp, solid Pk, solid Bd, solid Bw, solid Hd', 2, 1],
    ['Art, WWg', 2, 1],
  ];
  return [
    ...table.flatMap(([troops, good, bad]) => [
      move(troops, 'good', 'in good going', good),
      move(troops, 'bad', 'in bad or rough going', bad),
    ]),
    words('move.wheels', 'Art and WWg enter bad going', 'only by road', 'Art, WWg'),
    words('move.road', 'On a road', recalled('troops move as in good going')),
    distance('move.river', 'In a river that slows', 1),
    words('move.riverDie', 'River die', RIVER_DIE),
    words('move.extra.LH', 'LH and mounted infantry', 'may move three times in good going', 'LH, Mtd'),
    words('move.extra.Ps', 'Ps', 'may move twice in the first bound, or into rough or bad going', 'Ps'),
    distance('move.extra.clear', 'Extra moves keep this far from the enemy', 1, 'LH, Mtd, Ps'),
    words('move.extra.road', 'Any troops may move again', 'along a road'),
  ];
}

function shooting(): Figure[] {
  const { distance, words } = under('shooting');
  return [
    range('Bw, WWg', 3),
    range('Art', 5),
    distance('shooting.moved', 'Bw and WWg may first move at most', 1, 'Bw, WWg'),
    words(
      'shooting.target',
      'Bw and WWg shoot',
      'into their threat zone first, then at whoever shoots at them',
      'Bw, WWg',
    ),
    words('shooting.Art', 'Art shoot', 'at any target if unmoved, in their own bound or in reply to Art', 'Art'),
  ];
}

function combat(): Figure[] {
  const beside = (troops: string) =>
    ({ ...GOOD, group: 'flank support', against: 'foot', givenBy: { stands: 'beside', troops } }) as const;
  const works = { ...CLOSE_OR_SHOT, group: WORKS };
  return [
    ...factors({
      El: [5, 4],
      Kn: [3, 4],
      Cv: [3, 3],
      LH: [2, 2],
      Cm: [3, 3],
      SCh: [3, 4],
      Sp: [4, 4],
      Pk: [3, 4],
      Bd: [5, 3],
      Wb: [3, 2],
      Ax: [3, 3],
      Bw: [2, 4],
      Ps: [2, 2],
      Art: [4, 4],
      WWg: [3, 4],
      Hd: [3, 2],
      Camp: [2, 0],
    }),
    factor('Bd', 'shotAt', 4),
    factor('Art', 'garrison', 2),
    support('Pk', 'A second rank of Pk', 3, 'Pk', { ...GOOD, against: 'foot except Ps' }),
    support('Pk.mounted', 'A second rank of Pk', 1, 'Pk', { ...GOOD, against: 'El, Kn, SCh' }),
    support('Wb', 'A second rank of Wb', 1, 'Wb', { ...GOOD, against: 'foot except Ps' }),
    support('LH', 'A second rank of LH', 1, 'LH', GOOD),
    support('double', 'Double element', 1, 'double', {
      ...GOOD,
      ...SPECIAL,
      group: undefined,
      against: 'foot',
      usualFor: 'all',
    }),
    support('beside.Sp', 'Sp or solid Bd beside it', 1, 'Sp', beside('Sp, solid Bd')),
    support('beside.Bw', 'Solid Bd beside it', 1, 'solid Bw', beside('solid Bd')),
    under('support').yesNo(
      'support.fate',
      'A rear rank that gave +1 is destroyed with the front rank',
      recalled(false),
      'Pk, Wb, LH',
    ),
    ...GENERAL_AND_GROUND,
    tactical('camp', 'Defending a camp', 2, 'foot', works),
    tactical('city', 'Garrison of a city or fort', 4, 'foot except Camp', { ...works, garrison: true }),
    tactical('denizens', 'Denizens of a city', 2, 'Camp', works),
    tactical('overlap', 'Each overlap', recalled(-1), 'any', { ...CLOSE, boxes: OVERLAPS, spares: 'Ps, SCh' }),
    tactical('flanked', 'Each flank or rear attack', -1, 'any', {
      ...CLOSE,
      boxes: ['Enemy on its flank', 'Enemy on its rear'],
    }),
    extraShooters(recalled(-1)),
    tactical('bad', 'In bad going', -2, 'any', { group: GOING, isIn: 'bad', spares: 'Ax, Bw, Wb, Ps' }),
  ];
}

const results = (): Figure[] => [
  ...outcomes('tied', [
    ['Kn, Cm', 'destroyed', 'Bd, Lb, Cb', CLOSE],
    ['4Kn', 'recoils', '3Kn', CLOSE],
    [COMMAND_POSTS, 'destroyed', 'any', { ...CLOSE, tick: 'Attacked on two edges' }],
    ['SCh', 'destroyed', recalled('any'), CLOSE],
    ['mounted, fast foot', 'recoils', recalled('solid foot'), { ...CLOSE, about: 'solid foot' }],
    ['any', 'stands', 'any'],
  ]),
  ...outcomes('beaten', [
    ['El', 'destroyed', 'Ps, Ax, LH'],
    ['El', 'destroyed', 'Art', SHOT],
    ['Kn', 'destroyed', 'El, Cm, LH, SCh'],
    ['Cm', 'destroyed', 'SCh'],
    ['Cm', 'destroyed', 'any', BAD],
    ['Cm', 'flees', 'El'],
    ['Cv, LH', 'flees', 'SCh'],
    ['Cv, LH', 'flees', 'any', BAD],
    ['LH', 'flees', 'Art', SHOT],
    ['SCh', 'destroyed', 'any', { ...SHOT, tick: 'From behind' }],
    ['SCh', 'flees', 'any', SHOT],
    ['SCh', 'destroyed', 'any'],
    ['Sp, Pk, Bd, Wb', 'destroyed', 'Kn, SCh', GOOD],
    ['Sp, Pk, Bd, Hd', 'destroyed', 'Wb'],
    ['Ax', 'destroyed', 'Kn', GOOD],
    ['Bw', 'destroyed', 'mounted'],
    ['Ps', 'destroyed', 'Kn, Cv, Cm', GOOD],
    ['Hd', 'destroyed', 'El, Kn', GOOD],
    ['Hd', 'recoils', 'any', SHOT],
    ['WWg', 'destroyed', 'El'],
    ['WWg', 'destroyed', 'Art', SHOT],
    [`Hd, WWg, ${COMMAND_POSTS}`, 'stands', 'any'],
    ['Art, Camp', 'destroyed', 'any'],
    ['any', 'recoils', 'any'],
  ]),
  ...outcomes('doubled', [
    ['Cv', 'flees', 'Pk, Sp, Hd', GOOD],
    ['Cv', 'flees', 'Art', CLOSE],
    ['LH', 'destroyed', 'mounted, Bw, Ps'],
    ['LH', 'destroyed', 'Art', SHOT],
    ['LH', 'destroyed', 'any', BAD],
    ['Ps', 'destroyed', 'Kn, Cv, Cm, LH', GOOD],
    ['Ps', 'destroyed', 'Ax, Ps'],
    ['Ps', 'destroyed', 'Bw', CLOSE],
    ['Ps', 'recoils', 'El, SCh'],
    ['LH, Ps', 'flees', 'any'],
    ['any', 'destroyed', 'any'],
  ]),
];

function afterwards(): Figure[] {
  const { number, yesNo } = under('victory');
  const { distance, words } = under('pursuit');
  const [riders, foot] = ['El, SCh, Hd, Kn except 4Kn', `Pk, Bd, Wb except ${COMMAND_POSTS}`];
  return [
    distance('pursuit.mounted', 'El, SCh, Hd and Kn other than 4Kn pursue', 1, riders),
    distance('pursuit.foot', 'Pk, Bd and Wb pursue foot other than Ps', 0.5, foot),
    words('pursuit.going', 'Nobody pursues', 'in bad going, except marsh or gully', 'El, SCh, Hd, Kn, Pk, Bd, Wb'),
    words('pursuit.flight', 'Fleeing troops', recalled('turn about, then make a full move')),
    words('pursuit.river', 'Troops that flee into a river', 'are destroyed'),
    number('victory.losses', 'Losses that beat a side at the end of a bound', 4),
    yesNo('victory.worse', 'A beaten side must have lost more than the enemy', recalled(true)),
    number('loss.general', 'The general’s element counts as', 2),
    number('loss.firstDouble', 'The first double element lost counts as', 2, 'double'),
    number('loss.double', 'A later double element counts as', 1, 'double'),
    number('loss.Hd', 'Hd count as', 0, 'Hd'),
    number('loss.SCh', 'SCh count as', 0, 'SCh'),
    number('loss.civilians', 'Camp followers and denizens count as', 0),
    number('loss.camp', 'A lost camp counts as', 1),
    number('loss.city', 'A lost city counts as', 1),
    number('loss.cityCamp', 'A lost city that serves as the camp counts as', 2),
  ];
}

export const dba3Figures = (): Figure[] =>
  [troopKinds, setUp, pips, moves, shooting, combat, results, afterwards].flatMap((part) => part());
