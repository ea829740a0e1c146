import { CHARGED, EXTRA_SHOOTERS, OVERLAPS } from './dba-common';
import type { Figure, NumberFigure, When } from './figure';
import {
  BAD,
  BLANK,
  CLOSE,
  CLOSE_OR_SHOT,
  comingFrom,
  countsAs,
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
  type Given,
} from './write-figures';

function setUp(): Figure[] {
  const { words, distance } = under('setup');
  const terrain = under('terrain');
  return [
    words(
      'setup.invasion',
      'Who invades',
      'Before laying terrain, each side adds its aggression to a d6. The higher invades.',
    ),
    words(
      'setup.weather',
      'After terrain',
      recalled('Roll for time and weather. Note each command’s place, and any ambushes and flank marches.'),
    ),
    words('setup.deploy', 'Who deploys first', BLANK),
    distance('setup.edges', 'Deploy this far from the side edges and the centre line', BLANK),
    words('setup.first', 'The first bound is', 'the invader’s'),
    terrain.words(
      'terrain.invader',
      'The invader may lay',
      'a road with up to 4 feature equivalents of steep hills, a waterway, a river, or nothing',
    ),
    terrain.words('terrain.defender', 'Then the defender', 'rolls to place each piece in one of six sectors'),
    terrain.words('terrain.waterway', 'A waterway needs', 'a 5 or 6, unless it is compulsory'),
    terrain.number('terrain.road', 'In 3.2, the first compulsory road counts as', 0),
    terrain.distance('terrain.sight.wood', 'Visibility in woods, fog or a moonless night', BLANK),
    terrain.distance('terrain.sight.mist', 'Visibility in mist or moonlight', BLANK),
  ];
}

function pips(): Figure[] {
  const { number, plus, distance, words } = under('pips');
  return [
    words('pips.order', 'A bound goes:', 'PIP dice, moves, spontaneous moves, shooting, close combat'),
    number('pips.move', 'Each move, march or halt (PIPs are not saved or passed on)', 1),
    plus('pips.chief', 'With the C-in-C, or a halt with a sub-general yet to move (own command, once a bound)', -1),
    plus('pips.range', 'The general is out of range, fighting, lost or straggling', 1),
    distance('pips.reach', 'Command range', 1200),
    distance('pips.screened', 'Command range if he is unseen', 600),
    plus(
      'pips.irregular',
      'Irregulars, not light troops or Cv, deviate or move short (some columns, road moves and contacts are exempt)',
      1,
      'Irr except LH, Ps, Ax, Cv',
    ),
    plus(
      'pips.mixed',
      'A group mixes Kn, Cv, LH or mounted infantry with foot (generals, and Ps supporting Cv, are exempt)',
      1,
      'Kn, Cv, LH, Mtd',
    ),
    plus('pips.Art', 'Moving Art other than (F) or (X)', 1, 'Art except Art(F/X)'),
    plus('pips.dismount', 'Mounting or dismounting', 1),
    plus('pips.halt', 'Halting irregulars’ spontaneous move (the book has exceptions)', 1, 'Irr'),
    plus('pips.march.Irr', 'Irregulars’ third march and later, except skirmishers', 1, 'Irr except LH, Ps'),
    plus('pips.march.Reg', 'Regulars’ fourth march and later', BLANK, 'Reg'),
    words('pips.3-2', 'From 3.2, WWg, El, Hd and Exp also pay +1 for', BLANK, 'WWg, El, Hd, Exp'),
    words('ally.unreliable', 'An ally is unreliable', 'if his first PIP die is 1'),
    number('ally.joins', 'An unreliable ally joins on', recalled(6)),
  ];
}

function moves(): Figure[] {
  const { distance, words, troops } = under('moves');
  const good: Record<string, Given<number>> = {
    El: recalled(150),
    Kn: 150,
    Cv: recalled(200),
    LH: recalled(250),
    Cm: recalled(200),
    Exp: recalled(200),
    Sp: recalled(100),
    Pk: recalled(100),
    Bd: recalled(100),
    Wb: recalled(100),
    Ax: 150,
    Bw: recalled(100),
    Ps: 150,
    Art: BLANK,
    WWg: BLANK,
    Hd: recalled(100),
    Gal: BLANK,
    Shp: BLANK,
    Bts: BLANK,
    Bge: BLANK,
  };
  const alike = ['LH', 'Cv, Cm, Exp', 'Kn', 'El', 'Ax, Ps', 'Sp, Pk, Bd, Wb, Hd', 'Bw', 'Art, WWg, Bge'];
  return [
    ...Object.entries(good).map(([type, paces]) => move(type, 'good', 'in good going', paces)),
    ...alike.flatMap((set) => [
      move(set, 'road', 'on a road', BLANK),
      move(set, 'rough', 'in rough going', BLANK),
      move(set, 'bad', 'in difficult going', BLANK),
    ]),
    move('naval', 'bad', 'in difficult going', BLANK),
    distance('move.fast', '(F) troops add', recalled(50), '(F)'),
    words('move.fast.going', '(F) troops add it in this going', BLANK, '(F)'),
    words('move.march', 'A march', recalled('repeats the move, for 1 PIP each time')),
    distance('move.march.clear', 'A march stops this far from the enemy', 200),
    troops('move.impetuous', 'Impetuous troops:', recalled('Wb, Exp, Irr Kn(S/O/F), Hd(S/F)'), 'Wb, Exp, Irr Kn, Hd'),
    troops(
      'move.impetuous.also',
      'Also impetuous, among LH, Cm, Sp, Bd and naval',
      BLANK,
      'Irr LH, Cm, Irr Sp, Irr Bd, Irr naval',
    ),
    words('move.impetuous.BdX', 'Bd(X), from 3.1', 'do not share the impetuosity of Bd(F)', 'Bd(X)'),
  ];
}

const shooting = (): Figure[] => [
  range('Bw', recalled(200)),
  range('WWg, naval', BLANK),
  range('Art', BLANK),
  under('shooting').words('shooting.never', 'Ps, LH and Cv', recalled('never shoot at a distance'), 'Ps, LH, Cv'),
  under('shooting').words('shooting.rear', 'From 3.3, rear-rank Bw(X)', 'may shoot', 'Bw(X)'),
];

function combatFactors(): Figure[] {
  const blank: [Given<number>, Given<number>] = [BLANK, BLANK];
  return [
    ...factors({
      El: [recalled(4), recalled(5)],
      Kn: [3, 4],
      Cv: [3, 3],
      LH: [2, 2],
      Cm: blank,
      Exp: blank,
      Sp: [4, 4],
      Pk: [recalled(3), recalled(4)],
      Bd: [5, 3],
      Wb: [3, 2],
      Ax: [3, 2],
      Bw: [2, recalled(4)],
      Ps: [2, 2],
      Art: blank,
      WWg: blank,
      Hd: [2, 2],
      Gal: blank,
      Shp: blank,
      Bts: blank,
      Bge: blank,
    }),
    factor('Art', 'contact', BLANK),
    under('factors').yesNo('factor.naval', 'Against naval, use the factor against foot', BLANK, 'naval'),
  ];
}

function rearSupport(): Figure[] {
  const { yesNo, words } = under('support');
  const against = recalled('any except Cv, LH, Bw, Ps');
  const goingRule = yesNo('support.good', 'Pk and Sp need good going for rear support', recalled(true), 'Pk, Sp');
  const deeper = { ...GOOD, group: undefined };
  return [
    ...[
      support('Pk', 'A second rank of Pk', recalled(1), 'Pk', { ...GOOD, against }),
      support('Pk.3', 'A third rank of Pk', recalled(1), 'Pk', { ...deeper, needs: 'support.Pk' }),
      support('Pk.4', 'A fourth rank of Pk', recalled(1), 'Pk', {
        ...deeper,
        needs: 'support.Pk.3',
        against: recalled('foot'),
      }),
      support('Sp', 'A second rank of Sp', 1, 'Sp', { ...GOOD, against }),
    ].map((figure) => ({ ...figure, goingRule })),
    support('Wb', 'A second rank of Wb', 1, 'Wb', { against }),
    support('Ps', 'Bow-armed Ps behind, where the list allows', recalled(1), 'Sp, Pk, Bd, Ax', {
      ...SPECIAL,
      against: recalled('mounted, Wb'),
    }),
    support('AxX', 'A second rank of Ax(X)', recalled(1), 'Ax(X)'),
    support('BdX', 'A second rank of Bd(X), from 3.1', BLANK, 'Bd(X)', { against: 'Kn, Cm(S)' }),
    support('Kn', 'Double-based Kn(I) behind, from 3.3', BLANK, 'Kn', SPECIAL),
    support('Cv', 'A second rank of Cv, against Cv or LH', BLANK, 'Cv', { against: 'Cv, LH' }),
    support('Bw', 'A second rank of Bw, against foot', BLANK, 'Bw', { against: 'foot' }),
    support('Ps.2', 'A second rank of Ps, against skirmishers', BLANK, 'Ps', { against: 'LH, Ps' }),
    words(
      'support.mixed',
      'From 3.2, mixed grades support',
      'where the list allows, but never Sp(O) behind Sp(S)',
      'Sp, Pk, Wb',
    ),
  ];
}

function tacticalFactors(): Figure[] {
  const going = (name: 'rough' | 'bad', word: string): NumberFigure[] => [
    tactical(name, `In ${word} going`, recalled(-2), 'any except Wb', {
      group: GOING,
      isIn: name,
      spares: recalled('any except mounted, Sp, Pk, Bd'),
    }),
    tactical(`${name}.Wb`, `Wb in ${word} going`, -2, 'Wb', { group: GOING, isIn: name, spares: 'Wb(F)' }),
  ];
  const works = { ...CLOSE_OR_SHOT, group: WORKS };
  return [
    tactical('general', 'General’s element', recalled(1), 'any', { ...CLOSE_OR_SHOT, usualFor: 'general' }),
    tactical('uphill', 'Uphill, or holding a river bank', recalled(1), 'any', CLOSE),
    tactical('TF', 'Defending temporary fortifications', BLANK, 'foot', works),
    tactical('PF', 'Defending permanent fortifications', BLANK, 'foot', works),
    tactical('overlap', 'Each overlap', recalled(-1), 'any', { ...CLOSE, boxes: OVERLAPS }),
    tactical('flanked', 'Each flank or rear attack', recalled(-1), 'any', {
      ...CLOSE,
      boxes: ['Enemy on its flank', 'Enemy on its rear'],
    }),
    tactical('shooters', 'Each second or third shooter', recalled(-1), 'any', { ...SHOT, boxes: EXTRA_SHOOTERS }),
    ...going('rough', 'rough'),
    ...going('bad', 'difficult'),
    tactical('demoralised', 'Demoralised', recalled(-2), 'any', { usualFor: 'demoralised' }),
    under('tactical').words('tactical.rearRank', 'In 3.0, touching only a rear rank’s side', 'is no overlap'),
  ];
}

function grading(): Figure[] {
  const { plus, troops, words } = under('grading');
  const graded = (
    key: string,
    label: string,
    given: Given<number>,
    terms: NonNullable<NumberFigure['grading']>,
  ): NumberFigure => ({
    ...plus(`grading.${key}`, `(${key.charAt(0)}) ${label} (3.0)`, given, `(${key.charAt(0)})`),
    grading: terms,
  });
  const against = {
    ...troops('grading.S.against', '(S) counts against (El and Art are in doubt)', BLANK, '(S)'),
    about: 'El, Art',
  };
  const doubled: When = { ...CLOSE, tick: 'Compulsorily double-based' };
  return [
    {
      ...graded('S', 'scoring less in close combat or when shot at', recalled(1), {
        ...CLOSE_OR_SHOT,
        scores: 'lower',
      }),
      against,
    },
    {
      ...graded('S.shooting', 'scoring more when shooting', recalled(1), { parts: ['shooting'], scores: 'higher' }),
      against,
    },
    graded('I', 'scoring the same or less', recalled(-1), { scores: 'notHigher' }),
    graded('F.shot', 'scoring less when shot at', BLANK, { ...SHOT, scores: 'lower' }),
    graded('F', 'scoring less in close combat in the enemy’s bound', BLANK, {
      ...CLOSE,
      enemyBound: true,
      scores: 'lower',
    }),
    words('grading.later', 'What 3.1 to 3.4 change in grading', BLANK, '(S/I/F)'),
    countsAs('Kn(X)', 'S', 'From 3.1, Kn(X) are (S) when shot at by', 'Bw, naval', SHOT),
    countsAs('Kn(X)', 'S', 'From 3.1, Kn(X) are (S) to their front against', 'LH, Sp, Pk, Bw', CLOSE),
    countsAs('Kn(X)', 'I', 'From 3.1, Kn(X) are (I) to their front against', 'Kn, Exp, Wb except Kn(X)', CLOSE),
    countsAs('Kn(X)', 'O', 'Otherwise Kn(X) are (O) against', 'any'),
    countsAs('Bd(X)', 'S', 'From 3.1, Bd(X) are (S) to their front against', 'Kn, Cm(S)', CLOSE),
    countsAs('Bd(X)', 'O', 'Compulsorily double-based Bd(X) are (O) to their front against', 'any', doubled),
    countsAs('Bd(X)', 'F', 'Otherwise Bd(X) are (F) against', 'any'),
    countsAs('Ax(X)', 'S', 'Ax(X) are (S) to their front against', 'Kn, Cv, Wb, Exp', CLOSE),
    countsAs('Ax(X)', 'I', 'Otherwise Ax(X) are (I) against', 'any'),
    words('grading.ElI', 'From 3.3, El(I)', 'are (I) only against El(O) or El(S), and otherwise (O)', 'El(I)'),
  ];
}

function results(): Figure[] {
  const { yesNo, words } = under('outcomes');
  const goingRule = yesNo(
    'outcomes.good',
    'Kn destroy beaten Sp, Bd and Ax only in good going',
    recalled(true),
    'Sp, Bd, Ax',
  );
  return [
    ...outcomes('tied', [
      ['Exp', 'destroyed', recalled('any'), CLOSE],
      ['any', 'stands', recalled('any')],
    ]),
    ...outcomes(
      'beaten',
      [
        ['El', 'destroyed', recalled('Ps, Ax, LH')],
        ['El', 'destroyed', recalled('Art'), SHOT],
        ['Kn', 'destroyed', recalled('El, LH, Exp')],
        ['Kn', 'destroyed', recalled('any'), BAD],
        ['Kn', 'destroyed', BLANK, { ...CLOSE, tick: CHARGED, about: 'Bw' }],
        ['Cv', 'destroyed', recalled('none')],
        ['Cv', 'flees', recalled('Exp')],
        ['Cv', 'flees', recalled('any'), BAD],
        ['LH', 'destroyed', 'none'],
        ['Cm', 'destroyed', BLANK],
        ['Cm', 'flees', BLANK],
        ['Exp', 'destroyed', recalled('any')],
        ['Sp, Bd, Ax', 'destroyed', 'Kn', { ...GOOD, goingRule }],
        ['Sp, Bd', 'destroyed', 'Wb'],
        ['Pk', 'destroyed', recalled('Kn'), GOOD],
        ['Pk', 'destroyed', recalled('Wb')],
        ['Wb', 'destroyed', 'Kn', GOOD],
        ['Wb', 'destroyed', BLANK, { also: true, about: 'El' }],
        ['Sp, Pk, Bd, Wb', 'destroyed', BLANK, { ...GOOD, also: true, about: 'Exp, Cm(S)' }],
        ['Bw', 'destroyed', 'mounted', CLOSE],
        ['Ps', 'destroyed', 'mounted', GOOD],
        ['Hd', 'destroyed', BLANK, GOOD],
        ['Hd', 'destroyed', BLANK],
        ['Art, Bge', 'destroyed', recalled('any'), CLOSE],
        ['WWg', 'destroyed', BLANK, CLOSE],
        ['WWg', 'destroyed', BLANK, SHOT],
        ['WWg', 'stands', BLANK],
        ['naval', 'destroyed', BLANK],
        ['any', 'recoils', 'any'],
      ],
      'difficult',
    ),
    ...outcomes(
      'doubled',
      [
        ['Cv', 'flees', recalled('Sp, Pk'), GOOD],
        ['Cm', 'flees', BLANK, GOOD],
        ['LH', 'destroyed', 'mounted, Bw'],
        ['LH', 'destroyed', BLANK, { ...SHOT, also: true, about: 'Art' }],
        ['LH', 'destroyed', BLANK, { also: true, about: 'Ps' }],
        ['Ps', 'destroyed', 'mounted, Bw, Ax, Ps'],
        ['LH, Ps', 'flees', 'any'],
        ['any', 'destroyed', 'any'],
      ],
      'difficult',
    ),
    words('outcomes.later', 'What 3.2 changes in the outcomes, and 3.3 for Sp and Pk against El', BLANK),
    under('pursuit').words('pursuit.recoil', 'In 3.4, a recoil is', 'the base’s depth, and at most a base width'),
  ];
}

/** Armies are built and printed to these, so they cannot be changed here. */
export const FIXED = 'The army’s own sums';

function victory(): Figure[] {
  const { words, number } = under('victory');
  return [
    ...comingFrom(FIXED, [
      words('victory.command', 'A command is demoralised at', 'a third of its EE, rounded up to a half'),
      words('victory.army', 'An army is defeated at', 'half its EE, counting all of a demoralised command'),
      words('loss.general', 'A general counts as', 'his troop type’s EE'),
      words(
        'victory.score',
        'Score out of 10',
        'Each army is worth 5: 1 for each sub or ally command, and the rest for the C-in-C’s. Score your unbroken commands and the enemy’s demoralised ones. A defeated army gives up all 5.',
      ),
      under('pips').words(
        'pips.dice',
        'PIP dice',
        'Roll a d6 for each command. A regular army then shares out all but its allies’ dice.',
      ),
      under('pips').number('ally.flank', 'A flank march arrives on', 6),
    ]),
    words(
      'victory.test',
      'A command that loses its general holds if',
      recalled('its next PIP die is more than the EE that it has lost'),
    ),
    number('loss.baggage', 'EE that a lost baggage element counts as', BLANK),
    words(
      'victory.demoralised',
      'A demoralised command',
      'has one single-element move a bound; other PIPs halt troops, and the rest flee',
    ),
  ];
}

export const dbmFigures = (): Figure[] =>
  [setUp, pips, moves, shooting, combatFactors, rearSupport, tacticalFactors, grading, results, victory].flatMap(
    (part) => part(),
  );
