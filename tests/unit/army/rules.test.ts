import { describe, expect, test } from 'vitest';
import { resolvedListOf } from '@shared/army/army-list';
import { breakPoint, defeatPoint } from '@shared/army/break-point';
import { addContingent, removeContingent } from '@shared/army/compulsory';
import { setCounts } from '@shared/army/edit';
import { newDbmArmy } from '@shared/army/new-army';
import { reviewArmy } from '@shared/army/review';
import { makeLimit } from '@shared/lists/model/limit';
import { EDITIONS } from '@shared/troops/published-prices';
import { inspires, type Standard } from '@shared/army/standards';
import {
  apOf,
  DUNE,
  faultsOf,
  listWith,
  offerOf,
  shelved,
  start,
  starter,
  take,
  takenOf,
  VELDRA,
} from '../../support/armies';

const priceOf = (army, name) => reviewArmy(army).priceOf(offerOf(army, name).option).ap / 2;
const notesOf = (army) =>
  reviewArmy(army).findings.flatMap(({ severity, message }) => (severity === 'note' ? [message] : []));
const limitsOf = (lines) => Object.fromEntries(lines.map(({ name, limit }) => [name, makeLimit(limit)]));
const withAllies = (army) => addContingent(army, resolvedListOf(army)!.contingents[0]!.id);
const REGULARS = 'T\nC-in-C - Reg Kn (F) 1\nSub-general - as above 0-2\nAlly-general - as above 0-1';

describe('B2', () => {
  test('four double bases of Bw(X) and Bw(O) cost 40, and are 8 elements and 8 EE', () => {
    const army = take(start(listWith('Guard - Reg Bw (X/O) 0-8')), { Guard: [0, 0, 4] });
    expect(reviewArmy(army).commands[2]).toMatchObject({ ap: 80, elements: 8, equivalents: 16 });
  });

  test.each([
    [0, [31, 31, 21, 21]],
    [1, [31, 31, 31, 26]],
    [2, [31, 31, 31, 31]],
  ])('with %i sub-generals a regular C-in-C costs %j', (subs, prices) => {
    const army = take(start(REGULARS), { 'Sub-general': [0, subs], 'Ally-general': [0, 0, 1] });
    expect(EDITIONS.map((edition) => priceOf({ ...army, edition }, 'C-in-C'))).toEqual(prices);
    expect(priceOf({ ...army, edition: '3.4' }, 'Ally-general')).toBe(21);
  });

  test('a printed price wins in classic; from 3.2 the table does, with a note', () => {
    const army = start(listWith('Guard - Reg Bd (O) @ 9AP 2'));
    const later = { ...army, edition: '3.2' as const };
    expect([priceOf(army, 'Guard'), notesOf(army)]).toEqual([9, []]);
    expect([priceOf(later, 'Guard'), faultsOf(later)]).toEqual([6, []]);
    expect(notesOf(later)).toEqual(['Guard: the list prints 9 AP for Reg Bd(O), but the 3.2 price of 6 applies']);
  });

  test('a price that no source gives is taken from the list, or asked for', () => {
    expect(priceOf(start(listWith('Guns - Irr Art (I) @ 3AP 1'), { edition: '3.4' }), 'Guns')).toBe(3);
    const army = start(listWith('Guns - Irr Art (I) 1'));
    expect(reviewArmy(army).findings).toMatchObject([{ severity: 'error', asksFor: 'classic/Irr Art(I)' }]);
    expect(faultsOf({ ...army, prices: { 'classic/Irr Art(I)': 6 } })).toEqual([]);
  });

  test('an army tells of the changed prices that it uses, and no others', () => {
    const army = start(listWith(), { prices: { 'classic/Irr Cv(O)': 12, 'classic/Reg Kn(S)': 2 } });
    expect([apOf(army), notesOf(army)]).toEqual([32, ['Uses changed prices: Irr Cv(O) 6 AP (table: 7)']]);
  });

  test('changes carry a general’s surcharge, or give him another role', () => {
    const army = start(
      listWith(
        'Horse - Irr Cv (O) 0-4',
        'Upgrade C-in-C and horse to Irr Kn (X) @ 22AP if general, 11AP if not Any',
        'Downgrade sub-general to ally-general - Irr Cv (O) @ 12AP 0-1',
      ),
    );
    expect(['C-in-C Irr Kn(X)', 'Horse Irr Kn(X)', 'Ally-general'].map((name) => priceOf(army, name))).toEqual([
      22, 11, 12,
    ]);
    expect(offerOf(army, 'Ally-general').option.role).toBe('ally');
  });
});

describe('B3 and C11', () => {
  test('25 EE break at 8.5; an army is defeated at half, or a third at condensed scale', () => {
    expect([breakPoint(50), defeatPoint(49, 'normal'), defeatPoint(50, 'condensed')]).toEqual([17, 25, 17]);
  });

  test('fortifications are paid for, and are neither elements nor EE', () => {
    const army = start(VELDRA);
    const { totals } = reviewArmy(army);
    expect(reviewArmy(take(army, { 'Camp ditch': 4 })).totals).toEqual({ ...totals, ap: totals.ap + 8 });
  });

  test('hints when half an EE more would raise a break point', () => {
    const army = start(listWith('Foot - Irr Ps (O) 0-9'));
    expect([3, 4, 5].map((Foot) => reviewArmy(take(army, { Foot })).commands[0]!.nearlyHigher)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test.each([
    [{ 'C-in-C': 0 }, 'The army has no C-in-C'],
    [{ 'C-in-C': [1, 0, 1] }, 'C-in-C: 2 taken, but an army has exactly 1'],
    [{ 'Sub-general': [1, 1] }, 'There are 2 generals in Command 1, and there may be only 1'],
    [{ Foot: [0, 0, 1] }, 'There is no general in Command 3'],
    [{ 'Sub-general': 0 }, 'The army has 1 command, and needs at least 2, each with a general'],
    [{ Foot: 200 }, 'The army costs 434 AP, 34 over its limit of 400'],
  ])('%j is a fault', (rows, message) => {
    expect(faultsOf(take(start(listWith('Foot - Irr Ps (O) Any')), rows))).toContain(message);
  });

  test('a freehand army is checked for its commands alone', () => {
    const troop = { drill: 'Irr', type: 'Cv', grade: 'O' } as const;
    const led = setCounts(newDbmArmy('a', null, []), { id: '1', name: 'King', troop, role: 'cinc' }, [1]);
    const army = setCounts(led, { id: '2', name: 'Prince', troop, role: 'ally' }, [0, 1]);
    expect([faultsOf(led).length, faultsOf(army), apOf(army)]).toEqual([1, [], 29]);
  });
});

describe('B4', () => {
  const veldra = start(VELDRA, { choices: ['the lowlands'] });
  const allied = withAllies(veldra);

  test('a contingent is its own command, under a general at the ally price', () => {
    expect(faultsOf(allied)).toEqual([]);
    expect(reviewArmy(allied).commands[2]!.rows.map(({ name, taken, price }) => [name, taken, price.ap / 2])).toEqual([
      ['Ally general', 1, 12],
      ['Tribal horse', 5, 5],
      ['Spearmen', 3, 3],
    ]);
    expect(priceOf(allied, 'Dune allies, Ally general Irr LH(O)')).toBe(10);
    expect(removeContingent(allied, 'dune-ally')).toEqual(veldra);
  });

  test('it brings no optional troops unasked', () => {
    expect(limitsOf(resolvedListOf(allied)!.contingents[0]!.lines)).toEqual({
      'Ally general': '1',
      'Tribal horse': '5–13',
      Spearmen: '3–8',
    });
  });

  test('its cap includes its baggage', () => {
    expect(faultsOf(take(allied, { 'Dune allies, Tribal horse': [0, 0, 6] }))).toEqual([]);
    expect(faultsOf(take(allied, { 'Dune allies, Tribal horse': [0, 0, 7] }))).toEqual([
      'Dune allies, besides their 2 baggage: 11 taken, at most 10 allowed',
    ]);
  });

  test('its spearmen do not count toward the main army’s', () => {
    expect(faultsOf(take(allied, { Spearmen: 9 }))).toEqual(['Spearmen: 9 taken, at least 12 needed']);
  });

  test('compulsory allies are added, or missed if their list is not there', () => {
    const text = listWith('Dune allies - List: Dune Emirate 1-2 contingents');
    const army = start(text, { year: 1200 });
    expect([faultsOf(army), reviewArmy(army).commands.length]).toEqual([[], 3]);
    expect(faultsOf(start(text, {}, []))).toEqual([
      'Dune allies are compulsory, but the list “Dune Emirate” is not in the library',
    ]);
  });

  test('starred allies are needed once other starred troops are used', () => {
    const army = start(listWith('Guides - Irr Ps (O) *1-2', 'Dune allies - List: Dune Emirate *8-20'));
    expect(faultsOf(army)).toEqual([]);
    expect(faultsOf(take(army, { Guides: 1 }))).toEqual([
      'Dune allies: 0 taken, at least 1 needed, once troops marked * are used',
    ]);
    expect(faultsOf(withAllies(army))).toEqual(['Guides: 0 taken, at least 1 needed, once troops marked * are used']);
  });

  test('a DBA list of the same name is no ally', () => {
    expect(start(VELDRA, {}, [shelved('Dune Emirate\n12x2LH'), shelved(DUNE)]).allies).toMatchObject([{ text: DUNE }]);
  });
});

describe('condensed scale', () => {
  const scale = 'condensed' as const;

  test('C3: one general, of any general’s type, at the C-in-C price with no discount', () => {
    const army = take(start(DUNE, { scale }), { 'C-in-C': 0, 'C-in-C Irr LH(O)': 1 });
    expect([faultsOf(army), priceOf(army, 'C-in-C Irr LH(O)')]).toEqual([[], 15]);
    expect(apOf(start(REGULARS, { scale, edition: '3.4' }))).toBe(31);
    expect(() => offerOf(start(VELDRA, { scale }), 'C-in-C Irr Ax(O)')).toThrow();
  });

  test('C4: Syrian horse archers stay 0-1', () => {
    expect(limitsOf(resolvedListOf(start(starter('Marian Roman'), { scale }))!.lines)['Syrian horse archers']).toBe(
      '0–1',
    );
  });

  test('C5: Rshtuni nakharars cost 16 at normal scale and 9 here, where each is one element', () => {
    const [normal, condensed] = [start(starter('Armenian')), start(starter('Armenian'), { scale })];
    expect([normal, condensed].map((army) => priceOf(army, 'Rshtuni nakharars'))).toEqual([16, 9]);
    expect(faultsOf(take(normal, { 'Rshtuni nakharars': 7 }))).toEqual([
      'Rshtuni nakharars: 14 taken, at most 12 allowed',
    ]);
    const [before, after] = [3, 4].map((count) => reviewArmy(take(condensed, { 'Rshtuni nakharars': count })));
    expect(after!.findings).toEqual([]);
    expect(after!.totals).toMatchObject({
      elements: before!.totals.elements + 1,
      equivalents: before!.totals.equivalents + 2,
    });
  });

  test('C5: an optional double base is two ordinary elements', () => {
    const army = start(listWith('Guard - Reg Bw (X), may be double-based with Reg Bw (O) 0-6'), { scale });
    const paired = take(army, { 'Guard Reg Bw(X) + Reg Bw(O)': 1 });
    expect(reviewArmy(paired)).toMatchObject({ findings: [], totals: { ap: (17 + 12) * 2, elements: 3 } });
  });

  test.each([
    ['normal', { 'Berber cavalry': '5–13', Spearmen: '3–8', Ghuzz: '0–1' }],
    ['condensed', { 'Berber cavalry': '2–5', Spearmen: '1–3', Ghuzz: '0–1' }],
  ] as const)('C6: Marinid allies of Granada at %s scale', (at, limits) => {
    const [marinids] = resolvedListOf(start(starter('Granadine'), { scale: at, year: 1300 }))!.contingents;
    expect(limitsOf(marinids!.lines)).toMatchObject(limits);
  });

  test('C6: Hun allies are 0-4, with no general but one element of his type at the troop price', () => {
    const army = withAllies(start(starter('Early Byzantine'), { scale }));
    const type = 'Hun allies, General’s troop type';
    expect([faultsOf(army), takenOf(army, type), priceOf(army, type)]).toEqual([[], 0, 7]);
    expect(faultsOf(take(army, { [type]: 2, 'Hun allies, Horse archers': 3 }))).toEqual([
      `${type}: 2 taken, at most 1 allowed at condensed scale`,
      'Hun allies: 5 taken, at most 4 allowed at condensed scale',
    ]);
  });
});

describe('house rules', () => {
  const standard = (kind: Standard['kind']): Standard => ({
    id: kind,
    kind,
    name: '',
    row: 'c-in-c/Irr Kn(O)',
    command: 0,
    faith: '',
  });

  test.each(['normal', 'condensed'] as const)(
    'V3: at %s scale standards cost 10 or 15 while switched on, and add no EE',
    (scale) => {
      const off = {
        ...start(VELDRA, { scale }),
        standards: [standard('army'), standard('personal'), standard('sacred')],
      };
      const on = { ...off, houseRules: { on: ['standards'] } };
      expect(apOf(off)).toBe(apOf(start(VELDRA, { scale })));
      expect(reviewArmy(on).totals).toEqual({ ...reviewArmy(off).totals, ap: (apOf(off) + 35) * 2 });
      expect(faultsOf(on)).toEqual([]);
      expect(faultsOf(take(on, { 'C-in-C': 0 }))).toContain('Sacred standard has no element to carry it');
    },
  );

  test('V3: a sacred standard does nothing for a contingent of another faith', () => {
    const army = {
      ...withAllies(start(VELDRA, { choices: ['lowlands'] })),
      faiths: { army: 'Sun', 'dune-ally': 'Moon' },
    };
    const unmoved = (kind) => reviewArmy(army).rows.filter((row) => !inspires(army, standard(kind), row)).length;
    expect([unmoved('sacred'), unmoved('army')]).toEqual([3, 0]);
  });

  test('V9: any Bw(I) line offers Bw(F) at the same price, which needs its switch', () => {
    const army = take(start(listWith('Bows - Irr Bw (I) or Reg Bw (I) 2-4')), { Bows: 0, 'Bows Irr Bw(F)': 2 });
    expect(['Bows Irr Bw(F)', 'Bows Reg Bw(F)'].map((name) => priceOf(army, name))).toEqual([3, 4]);
    expect(faultsOf(army)).toEqual(['Bows: Bw(F) needs the house rule “Fast bows”, which is switched off']);
    expect(faultsOf({ ...army, houseRules: { on: ['bows'] } })).toEqual([]);
  });
});
