import { describe, expect, test } from 'vitest';
import type { DbmArmy } from '@shared/army/army';
import { resolvedListOf } from '@shared/army/army-list';
import { reviewArmy } from '@shared/army/review';
import { groupBy } from '@shared/base/arrays';
import { choicesOf } from '@shared/lists/model/choices';
import { dbaType, fieldedSlots, makeDbaGroup, slotsOf, type DbaList } from '@shared/lists/model/dba-list';
import { makeLimit } from '@shared/lists/model/limit';
import { parseDbmList } from '@shared/lists/read/parse-dbm-list';
import { parseList } from '@shared/lists/read/parse-list';
import { findEnemy } from '@shared/lists/shelf/relations';
import { STARTER_LISTS } from '@shared/lists/shelf/starter-lists';
import { isFoot } from '@shared/troops/troop';
import { faultsOf, offerOf, shelved, start, starter, take, takenOf } from '../../support/armies';
import { withCurrentLists } from '@shared/army/list-update';

const STEMS = `achaemenid-persian alexanders-macedonian ancient-indian anglo-saxon arab-caliphate armenian ayyubid
  burgundian carthaginian castilian classical-greek crusader-states early-byzantine early-slav
  feudal-english feudal-french feudal-hungarian feudal-scots gallic granadine han-chinese hittite
  later-plantagenet hunnic imperial-german italian-communes late-roman marian-roman marinid
  mitanni mongol neo-assyrian neo-babylonian new-kingdom-egyptian nikephorian-byzantine norman
  numidian ostrogothic papal-states parthian pecheneg republican-roman rus sassanid-persian scythian
  swiss thematic-byzantine valois-french viking xiongnu
  antigonid macedonian-successor middle-assyrian ptolemaic pyrrhic samnite seleucid`.split(/\s+/);

const dba = (stem: string) => parseList(STARTER_LISTS.find(({ id }) => id === `starter-${stem}-dba`)!.text) as DbaList;

test('every nation has a list for each game, under the ids that armies store', () => {
  const games = Object.fromEntries(STARTER_LISTS.map(({ id, game }) => [id, game]));
  for (const stem of STEMS) expect(games).toMatchObject({ [`starter-${stem}`]: 'DBM', [`starter-${stem}-dba`]: 'DBA' });
});

test.each(STARTER_LISTS)('$name ($game) is read whole, is labelled, and fought enemies who name it too', (list) => {
  const { unread, about } = parseList(list.text);
  expect(unread).toEqual([]);
  expect(about[0]).toMatch(/unofficial, model-written/);
  expect([about.length > 1, list.regions.length > 0, list.enemies.length > 0]).toEqual([true, true, true]);
  for (const name of list.enemies) {
    const enemy = findEnemy(name, list, STARTER_LISTS)!;
    expect(enemy).toMatchObject({ name, enemies: expect.arrayContaining([list.name]) });
    expect(Math.max(enemy.period!.from, list.period!.from)).toBeLessThanOrEqual(
      Math.min(enemy.period!.to, list.period!.to),
    );
  }
});

test.each(STEMS)('the DBA list of %s has its general first, and foot last for K2 to double', (stem) => {
  const { groups, notes } = dba(stem);
  expect(notes).toEqual([]);
  expect(groups[0]).toMatchObject({ general: true, count: 1 });
  expect(groups.at(-1)!.options.some((element) => isFoot(dbaType(element)) || element.code === 'LH')).toBe(true);
});

describe('the figures of the rules’ examples', () => {
  const limitOf = (army: DbmArmy, name: string) => makeLimit(offerOf(army, name).line.limit);

  test('C4: Early Slav archers and Syrian horse archers', () => {
    const slavs = (scale) => limitOf(start(starter('Early Slav'), { scale }), 'Archers Irr Ps(O)');
    expect([slavs('normal'), slavs('condensed')]).toEqual(['5–20', '2–7']);
    const romans = start(starter('Marian Roman'), { scale: 'condensed', year: -50, choices: ['the East'] });
    expect(limitOf(romans, 'Syrian horse archers')).toBe('0–1');
  });

  test('C5: Rshtuni nakharars cost 16 AP, and 9 condensed', () => {
    const prices = (['normal', 'condensed'] as const).map((scale) => {
      const army = start(starter('Armenian'), { scale });
      return reviewArmy(army).priceOf(offerOf(army, 'Rshtuni nakharars').option).ap / 2;
    });
    expect(prices).toEqual([16, 9]);
  });

  test('C6: Marinid and Hun allies', () => {
    const marinids = (scale) =>
      ['Berber cavalry', 'Spearmen', 'Ghuzz'].map((name) =>
        limitOf(start(starter('Granadine'), { scale, year: 1300 }), `Marinid allies, ${name}`),
      );
    expect(marinids('normal')).toEqual(['5–13', '3–8', '0–1']);
    expect(marinids('condensed')).toEqual(['2–5', '1–3', '0–1']);
    const [huns] = resolvedListOf(start(starter('Early Byzantine'), { scale: 'condensed' }))!.contingents;
    expect(huns!.cap).toEqual({ min: 0, max: 4 });
  });

  test('K2: the Feudal French at 1,850 points', () => {
    const list = dba('feudal-french');
    expect(list.groups.map(makeDbaGroup).join(', ')).toBe('1x3Kn (Gen), 2x3Kn, 1x3Cv, 4x4Sp, 2x4Cb, 2x2Ps');
    const codes = fieldedSlots(12, 1850).map((slot) => slotsOf(list)[slot]!.options[0]!.code);
    const counts = [...groupBy(codes, (code) => code)].map(([code, all]) => `${all.length} ${code}`);
    expect(counts).toEqual(['3 Kn', '1 Cv', '6 Sp', '4 Cb', '4 Ps']);
  });

  const amended = (name: string) => start(starter(name), { choices: choicesOf(parseDbmList(starter(name))).proviso });

  test.each([
    ['Sassanid Persian', 'Archers or slingers', 'Massed bowmen Irr Bw(I)'],
    ['Arab Caliphate', 'Archers Irr Ps(O)', 'Archers Irr Bw(I)'],
  ])('V9: %s may amend its archers, only by choice, and is legal with the switch off', (name, from, into) => {
    expect(() => offerOf(start(starter(name)), into)).toThrow();
    const army = amended(name);
    expect(faultsOf(take(army, { [from]: 0, [into]: takenOf(army, from) }))).toEqual([]);
  });

  test('an army built when the bow rules went by their number keeps its bowmen through the update', () => {
    const text = starter('Rus').replace('the house rules for bows', 'the V9 bow amendments');
    const old = start(text, { choices: choicesOf(parseDbmList(text)).proviso });
    const army = take(old, { 'Archers Irr Ps(O)': 4, 'Archers Irr Bw(I)': 4 });
    const updated = withCurrentLists(army, [shelved(starter('Rus'))])!;
    expect(takenOf(updated, 'Archers Irr Bw(I)')).toBe(4);
    expect(faultsOf(updated)).toEqual([]);
  });

  test('V9: Sassanid bowmen pass through the levy', () => {
    const army = amended('Sassanid Persian');
    const { line } = offerOf(army, 'Massed bowmen Irr Bw(I)').option;
    const passed = resolvedListOf(army)!.named((line.kind === 'change' && line.passesThrough) as never);
    expect(passed).toContain(offerOf(army, 'Levy').option.id);
  });

  test('V9: up to half the Rus archers become Bw(I), and Thematic Pk become Sp', () => {
    const rus = (bows: number) => take(amended('Rus'), { 'Archers Irr Ps(O)': 4, 'Archers Irr Bw(I)': bows });
    expect([faultsOf(rus(4)).length, faultsOf(rus(5)).length]).toEqual([0, 1]);
    expect(faultsOf(take(amended('Thematic Byzantine'), { 'Skoutatoi Reg Sp(I)': 6 }))).toEqual([]);
  });
});
