import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { usualField } from '@shared/battle/field';
import { EMPTY_RULE_BOOK, withFigure } from '@shared/battle/rule-book';
import type { Figure, FigureValue } from '@shared/battle/rulesets/figure';
import { allFigures, RULESET_IDS, type RulesetId } from '@shared/battle/rulesets/ruleset';
import { VARIANTS } from '@shared/battle/variants/registry';
import type { PrintedGame } from '@shared/print/game';
import { PAPERS } from '@shared/print/page';
import { playSheet } from '@shared/print/play-sheet';
import { TABLE_TOPICS, tablesOf } from '@shared/print/play/tables';
import { plainText } from '@shared/print/typeset/text';
import { empire, horde, warband } from '../../support/battles';
import { expectTidy, gameFor, normans, romans, textOf, type Wanted } from './printed';

const EVERY_RULE = VARIANTS.filter(({ always }) => !always).map(({ id }) => id);
const EVERY_OPTION = {
  'grades.reroll': true,
  'double-bases.option': 'B',
  'activation.eachMove': true,
  'activation.modified': true,
};
const armiesFor = (id: RulesetId) =>
  id === 'dbm'
    ? [empire(), horde()]
    : id === 'condensed'
      ? [warband('North', 'Reg Cv(O)', 'Reg Pk(O)'), warband('South', 'Irr Kn(F)', 'Irr Bw(O)')]
      : [romans(), normans()];

const rowsOf = (game: PrintedGame): string[] =>
  tablesOf(game)(...TABLE_TOPICS).flatMap(({ rows }) =>
    rows.map(({ cells }) => cells.map(plainText).filter(Boolean).join(' | ').replace(/\s+/g, ' ')),
  );

function expectWhole(game: PrintedGame, paper: (typeof PAPERS)[number], most = 2): void {
  const sides = playSheet(game, paper);
  expect(sides.length).toBeLessThanOrEqual(most);
  for (const side of sides) expectTidy(side, paper);
  const letters = (text: string) => text.replace(/[\s|]/g, '');
  const [text, rows] = [textOf(...sides), rowsOf(game)];
  const printed = letters(text);
  expect(rows.filter((row) => !printed.includes(letters(row)))).toEqual([]);
  const distances = rows.join(' ').match(/[\d.]+ (cm|in|BW)\*?/g) ?? [];
  expect(
    distances.filter((distance) => !text.includes(distance)),
    'broken across lines',
  ).toEqual([]);
}

describe.each(RULESET_IDS)('%s', (id) => {
  test.each(PAPERS)('keeps to two sides of %s with no house rules, all of them, or any', (paper) => {
    const random = seedrandom(id + paper);
    const sets = [[], EVERY_RULE, ...[1, 2].map(() => EVERY_RULE.filter(() => random() < 0.6))];
    for (const on of sets)
      for (const more of [{ unit: 'cm' }, { armies: armiesFor(id) }] satisfies Wanted[])
        expectWhole(gameFor(id, { on, settings: EVERY_OPTION, ...more }), paper);
    expectWhole(gameFor(id, { on: EVERY_RULE, settings: { ...EVERY_OPTION, 'dba.big': true } }), paper);
  });

  const another = ({ kind, value }: Figure): FigureValue =>
    ({ number: 17, distance: 1234, troops: 'Hd, Cm', yesNo: value === false, words: 'as my book says' })[kind];

  test('prints every figure: correcting any one changes the sheet', () => {
    const settings = { 'dba.big': false };
    const before = rowsOf(gameFor(id, { settings })).join();
    const unprinted = allFigures(gameFor(id).ruleset).filter((figure) => {
      const ruleBook = withFigure(EMPTY_RULE_BOOK, figure.id, another(figure));
      return !figure.from && rowsOf(gameFor(id, { settings, ruleBook })).join() === before;
    });
    expect(unprinted.map((figure) => figure.id)).toEqual([]);
  });

  test('has no marks or blanks, and no key to them, once every figure is checked, and still fits', () => {
    const figures = allFigures(gameFor(id).ruleset).map(
      (figure) => [figure.id, figure.value ?? another(figure)] as const,
    );
    const game = gameFor(id, {
      on: EVERY_RULE,
      ruleBook: { ...EMPTY_RULE_BOOK, figures: Object.fromEntries(figures) },
    });
    expect(textOf(...playSheet(game, 'LETTER'))).not.toMatch(/\*|__|Unconfirmed/);
    expectWhole(game, 'LETTER');
  });

  test('explains its mark once on each side, and has no rule ids', () => {
    for (const text of playSheet(gameFor(id, { on: EVERY_RULE }), 'A4').map((side) => textOf(side))) {
      expect(text.match(/Unconfirmed/g)).toHaveLength(1);
      expect(text).not.toMatch(/\b[ABCKV]\d{1,2}\b/);
    }
  });
});

test.each([
  ['dba3', 'Kn | Knights | 3 | 4 | Destroyed by El, Cm, LH, SCh | Destroyed'],
  ['dba3', 'Bd | Blades | 5 | 3 | Destroyed by Kn, SCh in good going, or by Wb | Destroyed'],
  ['dba3', 'Cm | Camelry | 3 | 3 | Destroyed by SCh, or in bad going. Flees from El | Destroyed'],
  ['dba3', 'Cv LH SCh | 4 | 1'],
  ['dba3', '+3 | Pk: a second rank, v foot except Ps'],
  ['dba3', '−1* | Each overlap, not for Ps, SCh'],
  ['dba2', 'Ax | Auxilia | 3 | 2 | Destroyed by Kn in good going* | Destroyed'],
  ['dba2', 'Any type | If doubled, and its row does not say otherwise: Recoils from Art in close combat*'],
  ['dba2', 'LH | 500 | 200* | 500*'],
  ['dba2', 'Art WWg | 200* | no* | 400*'],
  ['dbm', 'Kn | 150 | ______ | ______ | ______'],
  ['dbm', 'Bw | Bows | 2 | 4* | Destroyed by mounted in close combat | Destroyed'],
  ['condensed', '+1 | Sp: Sp of the same grade behind, v Kn, Sp, Ax(X), in good going'],
] as const)('%s has the row “%s”', (id, row) => expect(rowsOf(gameFor(id))).toContain(row));

test.each([
  ['dba3', {}, '8 BW'],
  ['dba3', { unit: 'cm' }, '32 cm'],
  ['dba3', { unit: 'in' }, '12.6 in'],
  ['dba3', { unit: 'cm', measure: { ...usualField('DBA'), figures: 25 } }, '48 cm'],
  ['dba2', {}, '1200p'],
  ['dba2', { unit: 'in' }, '12 in'],
  ['dba2', { unit: 'bw' }, '7.6 BW'],
  ['dbm', { unit: 'in' }, '24 in'],
  ['condensed', { unit: 'in' }, '6 in'],
] as const)('the range of command in %s with %j is %s', (id, wanted, range) =>
  expect(rowsOf(gameFor(id, wanted))).toContain(`Command range | ${range}`),
);

test('two armies leave out the troops that are not there, as rows and as enemies', () => {
  const rows = rowsOf(gameFor('dba3', { armies: [romans(), normans()] }));
  expect(rows).toContain('Bd | Blades | 5 | 3 | Destroyed by Kn in good going | Destroyed');
  expect(rows).toContain('+1 | With Art (not in the first bound)');
  expect(rows).toContain('Kn other than 4Kn pursue | 1 BW');
  expect(rows.join()).not.toMatch(/\b(El|Pk|SCh|Hd|WWg|Wb|Allies|Double)\b/);
});

test('one army has only its own rows, but any enemy may destroy them', () => {
  const rows = rowsOf(gameFor('dba3', { armies: [romans()] }));
  expect(rows).toContain('Bd | Blades | 5 | 3 | Destroyed by Kn, SCh in good going, or by Wb | Destroyed');
  expect(rows.join()).not.toContain('Knights');
});

test('house rules are in their places, and only for troops that are there', () => {
  const under = (game: PrintedGame, topic: (typeof TABLE_TOPICS)[number]) =>
    plainText(
      tablesOf(game)(topic).flatMap(({ rows }) => rows.filter(({ barred }) => barred).map(({ cells }) => cells)),
    );
  const full = gameFor('dbm', { on: EVERY_RULE, armies: [empire(), horde()] });
  expect(under(full, 'pips')).toContain('Pooled PIPs');
  expect(under(full, 'moves')).toContain('Psiloi groups');
  expect(under(full, 'support')).toContain('Double-based mounted');
  expect(under(full, 'tactical')).toMatch(/shot at by Art\(S\).*Standards/);
  expect(rowsOf(gameFor('dbm', { on: EVERY_RULE, armies: [horde(), horde()] })).join()).not.toMatch(
    /Pooled PIPs|Psiloi groups|Double-based mounted|Art\(S\)|Standards/,
  );
});

test('an auction takes the place of the invasion dice and of the better scout’s choice', () => {
  const rows = rowsOf(gameFor('dbm', { on: ['bidding', 'scouting'] }));
  expect(rows).toContain('Who invades: Whoever loses the auction.');
  expect(rows.join()).not.toContain('chooses to attack');
});

test('so many rows of the player’s own that two sides cannot hold them run on, and none is lost', () => {
  const factors = Array.from({ length: 200 }, (_, at) => ({ name: `Factor ${at} ${'ж'.repeat(at % 150)}`, value: 1 }));
  const DBM = { factors, types: { Kn: { beaten: 'Runs home. '.repeat(36) } } };
  expectWhole(gameFor('dbm', { ruleBook: { ...EMPTY_RULE_BOOK, DBM } }), 'LETTER', 9);
});
