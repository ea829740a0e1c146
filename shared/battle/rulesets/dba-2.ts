import {
  CHARGED,
  extraShooters,
  GENERAL_AND_GROUND,
  homeland,
  INVASION,
  OVERLAPS,
  PIECE_COUNTS,
  RIVER_DIE,
} from './dba-common';
import type { Figure } from './figure';
import {
  BAD,
  BLANK,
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
  support,
  tactical,
  under,
  WORKS,
  type Given,
} from './write-figures';

function setUp(): Figure[] {
  return [
    under('troops').words('troops.litter', 'A litter', recalled('is a WWg that does not shoot'), 'Lit'),
    under('setup').words('setup.invasion', 'Who invades', INVASION),
    ...PIECE_COUNTS,
    ...homeland('Arable', 'BUA or road', 'river, steep hill, gentle hill, wood, road, waterway'),
    ...homeland('Forest', 'wood', 'river, marsh, gentle hill'),
    ...homeland('Hilly', 'steep hill', 'river, wood, BUA, road'),
    ...homeland('Steppe', 'gentle hill', 'river, rough, BUA'),
    ...homeland('Dry', 'rough', 'dunes, steep hill, oasis, BUA'),
    ...homeland('Tropical', 'wood', 'river, marsh, rough, BUA, road'),
    ...homeland('Littoral', 'waterway', 'steep hill or marsh, wood or dunes, BUA, river'),
  ];
}

function pips(): Figure[] {
  const { number, plus, distance } = under('pips');
  return [
    number('pips.move', 'Each move of an element or a group', 1),
    plus('pips.slow', 'With El, Hd, WWg or Art (not in the first bound)', 1, 'El, Hd, WWg, Art'),
    plus('pips.dismount', 'Dismounting, or a BUA move (not in the first bound)', 1),
    plus('pips.range', 'Out of command range, or the general is lost', 1),
    plus('pips.general', 'The general is in a BUA, camp, wood, oasis or marsh', 1),
    distance('pips.reach', 'Command range', 1200),
    distance('pips.screened', 'Command range if screened', 600),
  ];
}

function moves(): Figure[] {
  const { distance, words } = under('moves');
  const good: Record<string, Given<number>> = {
    El: recalled(300),
    Kn: recalled(300),
    Cv: recalled(400),
    LH: 500,
    Cm: recalled(400),
    SCh: recalled(400),
    Sp: recalled(200),
    Pk: recalled(200),
    Bd: recalled(200),
    Wb: recalled(200),
    Ax: 300,
    Bw: recalled(200),
    Ps: 300,
    Art: recalled(200),
    WWg: recalled(200),
    Hd: recalled(200),
  };
  return [
    ...Object.entries(good).map(([type, paces]) => move(type, 'good', 'in good going', paces)),
    move('mounted', 'bad', 'in bad going', recalled(200)),
    move('Ps', 'bad', 'in bad going', 300),
    move('Ax', 'bad', 'in bad going', recalled(300)),
    move('Sp, Pk, Bd, Wb, Bw, Hd', 'bad', 'in bad going', recalled(200)),
    move('Art, WWg', 'bad', 'in bad going (0 is barred)', recalled(0)),
    move('LH', 'road', 'on a road', recalled(500)),
    move('any except LH, Camp', 'road', 'on a road', recalled(400)),
    distance('move.river', 'In a river that slows', recalled(100)),
    words('move.riverDie', 'River die', recalled(RIVER_DIE)),
    words('move.extra.LH', 'LH may move again', 'while clear of the enemy', 'LH'),
    words('move.extra.Wb', 'Wb or SCh may move again', 'into contact', 'Wb, SCh'),
    words('move.extra.Ps', 'Ps may move again', recalled('in the first bound'), 'Ps'),
    words('move.extra.road', 'Any troops may move again', recalled('along a road')),
  ];
}

function shooting(): Figure[] {
  const { words } = under('shooting');
  const shooters = 'Bw, Art, WWg';
  return [
    range('Bw', 200),
    range('Art', 500),
    range('WWg except Lit', recalled(200)),
    words('shooting.Art', 'Art shoot', recalled('if unmoved, in their own bound or in reply to Art'), 'Art'),
    words('shooting.target', 'Shooters aim first at', recalled('whoever is shooting at them'), shooters),
    words('shooting.overlaps', 'Overlapping elements', 'neither shoot nor are shot at', shooters),
  ];
}

function combat(): Figure[] {
  const pushed = recalled('any except Cv, LH, SCh, Bw, Ps');
  return [
    ...factors({
      El: [4, 5],
      Kn: [3, 4],
      Cv: [3, 3],
      LH: [2, 2],
      Cm: [2, 4],
      SCh: [4, 4],
      Sp: [4, 4],
      Pk: [3, 4],
      Bd: [5, 3],
      Wb: [3, 2],
      Ax: [3, 2],
      Bw: [2, 4],
      Ps: [2, 2],
      Art: [4, 4],
      WWg: [3, 4],
      Hd: [3, 2],
      Camp: [1, 1],
    }),
    factor('Art', 'contact', 2),
    support('Pk', 'A second rank of Pk', 3, 'Pk', { ...GOOD, against: pushed }),
    support('Wb', 'A second rank of Wb', 1, 'Wb', { ...GOOD, against: pushed }),
    support('Sp', 'A second rank of Sp', 1, 'Sp', { ...GOOD, against: 'Sp, Kn' }),
    support('Ps', 'Ps behind it or its neighbour', 1, 'Sp, Bd, Ax', {
      ...GOOD,
      against: 'mounted, Wb, Camp',
      givenBy: { stands: 'behind', troops: 'Ps' },
    }),
    under('support').yesNo(
      'support.fate',
      'A rear rank that gave +1 is destroyed with the front rank',
      true,
      'Sp, Bd, Wb, Ax',
    ),
    under('support').words(
      'support.none',
      'A second rank of LH, a neighbour or a double base gives',
      recalled('nothing'),
    ),
    ...GENERAL_AND_GROUND,
    tactical('camp', 'Defending a camp', 2, 'foot', { ...CLOSE_OR_SHOT, group: WORKS }),
    tactical('city', 'Defending a BUA', recalled(3), 'foot', { ...CLOSE_OR_SHOT, group: WORKS }),
    tactical('overlap', 'Each overlap', -1, 'any', { ...CLOSE, boxes: OVERLAPS }),
    tactical('flanked', 'Each flank or rear attack', -1, 'any', {
      ...CLOSE,
      boxes: ['Enemy on its flank', 'Enemy on its rear'],
    }),
    extraShooters(-1),
    tactical('bad', 'In bad going', recalled(-2), 'any', {
      group: GOING,
      isIn: 'bad',
      spares: recalled('Ax, Bw, Wb, Ps'),
    }),
    tactical('intoBad', 'Attacking into bad going', recalled(-2), 'mounted', { ...CLOSE, group: GOING }),
  ];
}

function results(): Figure[] {
  const goingRule = under('outcomes').yesNo(
    'outcomes.good',
    'Outcomes listed for good going apply only there',
    recalled(true),
  );
  const good = { ...GOOD, goingRule };
  const artillery = { ...SHOT, about: 'Art' };
  return [
    ...outcomes('tied', [
      ['SCh', 'destroyed', 'any', CLOSE],
      ['any', 'stands', 'any'],
    ]),
    ...outcomes('beaten', [
      ['El', 'destroyed', 'Ps, Ax, LH'],
      ['El', 'destroyed', recalled('Art'), artillery],
      ['Kn', 'destroyed', 'El, SCh, LH'],
      ['Kn', 'destroyed', 'Bw', { ...CLOSE, tick: CHARGED }],
      ['Kn', 'destroyed', recalled('any'), BAD],
      ['Cv, Cm, LH', 'flees', recalled('SCh'), { about: 'SCh' }],
      ['Cv, Cm, LH', 'flees', recalled('any'), BAD],
      ['LH', 'flees', recalled('Art'), artillery],
      ['SCh', 'destroyed', 'any'],
      ['Sp, Pk', 'destroyed', 'El, Kn, LH, SCh', good],
      ['Bd', 'destroyed', 'Kn, SCh', good],
      ['Sp, Pk, Bd, Hd', 'destroyed', 'Wb'],
      ['Ax', 'destroyed', 'Kn', good],
      ['Wb, Hd', 'destroyed', 'El, Kn, SCh', good],
      ['Bw', 'destroyed', 'mounted'],
      ['Ps', 'destroyed', 'Kn, Cv, Cm', good],
      ['Hd', 'destroyed', BLANK, SHOT],
      ['WWg', 'destroyed', 'El'],
      ['WWg', 'destroyed', recalled('Art'), artillery],
      ['Hd, WWg', 'stands', 'any'],
      ['Art', 'destroyed', 'any', CLOSE],
      ['Art', 'recoils', recalled('any'), SHOT],
      ['Camp', 'destroyed', recalled('any'), CLOSE],
      ['any', 'recoils', 'any'],
    ]),
    ...outcomes('doubled', [
      ['Cv', 'flees', 'Pk, Sp, Hd', good],
      ['Cv', 'flees', 'Art', CLOSE],
      ['LH', 'destroyed', 'mounted, Bw, Ps'],
      ['LH', 'destroyed', recalled('Art'), artillery],
      ['LH', 'destroyed', recalled('any'), BAD],
      ['LH', 'flees', recalled('any')],
      ['Ps', 'destroyed', 'Kn, Cv, Cm, LH', good],
      ['Ps', 'destroyed', 'Ax, Bw, Ps'],
      ['Ps', 'flees', 'any'],
      ['any', 'recoils', recalled('Art'), { ...CLOSE, about: 'Art' }],
      ['any', 'destroyed', 'any'],
    ]),
  ];
}

function afterwards(): Figure[] {
  const { number, yesNo } = under('victory');
  const { troops, words } = under('pursuit');
  const pursuers = 'Kn, SCh, Wb, Hd';
  return [
    troops('pursuit.who', 'These pursue', pursuers, pursuers),
    words('pursuit.far', 'Pursuers move', recalled('their own base depth'), pursuers),
    words('pursuit.flight', 'Fleeing troops', 'recoil, turn about, then make a full move'),
    number('victory.losses', 'Losses that beat a side at the end of a bound', 4),
    yesNo('victory.general', 'A side is also beaten if it loses its general', true),
    yesNo('victory.worse', 'A beaten side must have lost more than the enemy', true),
    number('loss.general', 'The general’s element counts as', recalled(1)),
    number('loss.double', 'A double element counts as', recalled(1), 'double'),
    number('loss.Hd', 'Hd count as', recalled(1), 'Hd'),
    number('loss.SCh', 'SCh count as', 0, 'SCh'),
    number('loss.civilians', 'Camp followers and denizens count as', 0),
    number('loss.camp', 'A camp in enemy hands counts as', 2),
    number('loss.city', 'A BUA in enemy hands counts as', 2),
  ];
}

export const dba2Figures = (): Figure[] =>
  [setUp, pips, moves, shooting, combat, results, afterwards].flatMap((part) => part());
