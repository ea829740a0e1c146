import { once } from '../../base/arrays';
import { dbaBase, type DbaCode } from '../../lists/model/dba-list';
import { baseCode, CAMP, type Base } from '../../troops/bases';
import { FIGHTING_TYPES } from '../rule-book';
import { condensedFigures, isForFullScale } from './condensed';
import { dba2Figures } from './dba-2';
import { dba3Figures } from './dba-3';
import { bigBattle } from './dba-common';
import { dbmFigures } from './dbm';
import type { Ruleset, RulesetId } from './ruleset';
import { BLANK, inBook } from './write-figures';

export const RULESET_NAMES: Record<RulesetId, string> = {
  dba3: 'DBA 3.0',
  dba2: 'DBA 2.2',
  dbm: 'DBM',
  condensed: 'Condensed DBM',
};

const dbaKinds = (codes: string): Base[] => [
  ...codes
    .split(' ')
    .map((code) => dbaBase({ code: code.replace(/\d/, '') as DbaCode, figures: parseInt(code) || undefined }, false)),
  CAMP,
];

const DBA = {
  book: 'DBA',
  badGoing: 'bad',
  strength: 'elements',
  commands: false,
  generalIsTested: false,
  flankMarches: false,
  graded: false,
  weather: false,
  homelands: true,
  scored: false,
} as const;

const dbm = once((): Ruleset => ({
  id: 'dbm',
  name: RULESET_NAMES.dbm,
  book: 'DBM',
  unit: 'paces',
  badGoing: 'difficult',
  strength: 'EE',
  commands: true,
  generalIsTested: true,
  flankMarches: true,
  graded: true,
  weather: true,
  homelands: false,
  scored: true,
  kinds: FIGHTING_TYPES.DBM.map((type) => ({ troop: { type, grade: 'O' }, code: baseCode({ type }) })),
  figures: inBook('dbm', dbmFigures()),
}));

const SHIPPED: Record<RulesetId, () => Ruleset> = {
  dba3: once(() => ({
    ...DBA,
    id: 'dba3',
    name: RULESET_NAMES.dba3,
    unit: 'BW',
    kinds: dbaKinds(
      'El 3Kn 4Kn 6Kn Cv 6Cv LH Cm SCh Sp 8Sp 4Pk 3Pk 4Bd 3Bd 6Bd 4Wb 3Wb 4Ax 3Ax 4Bw 3Bw 8Bw 4Lb 3Lb 8Lb 4Cb 3Cb 8Cb Ps Art WWg 7Hd 5Hd Lit CP CWg',
    ),
    figures: inBook('dba3', dba3Figures()),
  })),
  dba2: once(() => ({
    ...DBA,
    id: 'dba2',
    name: RULESET_NAMES.dba2,
    unit: 'paces',
    kinds: dbaKinds('El Kn Cv LH Cm SCh Sp Pk Bd Wb Ax Bw Ps Art WWg Hd Lit'),
    figures: inBook('dba2', dba2Figures()),
  })),
  dbm,
  condensed: once(() => ({
    ...dbm(),
    id: 'condensed',
    name: RULESET_NAMES.condensed,
    commands: false,
    generalIsTested: false,
    flankMarches: false,
    scored: false,
    figures: [...dbm().figures.filter((figure) => !isForFullScale(figure)), ...inBook('condensed', condensedFigures())],
  })),
};

/** With no house rules, and none of the player's own figures. */
export const shippedRuleset = (id: RulesetId): Ruleset => SHIPPED[id]();

/** An edition of DBA with Big Battle's commands in place of its own rule of victory. */
export const forBigBattle = (ruleset: Ruleset): Ruleset => ({
  ...ruleset,
  name: `Big Battle ${ruleset.name}`,
  commands: true,
  figures: [
    ...ruleset.figures.filter(({ key }) => !/^(victory|allies)\.|^loss\.camp$/.test(key)),
    ...inBook(ruleset.id, bigBattle(ruleset.id === 'dba2' || BLANK)),
  ],
});
