import { expect, test } from 'vitest';
import { addContingent } from '@shared/army/compulsory';
import { errorsOf, faultsOf, listWith, start, take, VELDRA } from '../../support/armies';

const veldra = start(VELDRA, { year: 1260, choices: ['the lowlands'] });
const allied = addContingent(veldra, 'dune-ally');
const regraded = {
  ...start(listWith('Foot - Irr Sp (I) 4', 'Only after 1200:', 'Regrade foot as Irr Pk (I) All')),
  year: 1300,
};
const renamed = {
  ...start(listWith('Only before 1200:', 'Foot - Irr Sp (I) 4', 'Only from 1200:', 'Foot - Irr Pk (I) 0-4')),
  year: 1300,
};

test.each([
  [
    'Foresters: 1 taken, at least 2 needed at condensed scale',
    'Add 1',
    take(start(VELDRA, { scale: 'condensed' }), { Foresters: 1 }),
  ],
  ['Knights: 0 taken, at least 4 needed', 'Add 4', take(veldra, { Knights: 0 })],
  ['Knights: 3 taken, at least 4 needed', 'Add 1', take(veldra, { Knights: 0, 'Knights Reg Kn(S)': 3 })],
  ['Border horse: 3 taken, at most 1 allowed', 'Remove 2', take(veldra, { 'Border horse': [2, 1] })],
  ['Nobles: 10 taken, at most 8 allowed', 'Remove 1', take(veldra, { Nobles: 5 })],
  ['Upgrade knights to Reg Kn(S): 4 taken, at most 3 allowed', 'Remove 1', take(veldra, { 'Knights Reg Kn(S)': 4 })],
  [
    'Guild crossbowmen: 3 taken, at most 2 allowed (0–1 per 2 guilds)',
    'Remove 1',
    take(veldra, { Guilds: 5, 'Guild crossbowmen': 3 }),
  ],
  ['Guilds: 4 Reg Pk(O) taken, but only after 1250 AD', 'Remove', { ...take(veldra, { Guilds: 4 }), year: 1250 }],
  ['Regrade foot as Irr Pk(I): 0 taken, at least 4 needed (all of 4)', 'Change to Irr Pk(I)', regraded],
  ['Foot: 4 Irr Sp(I) taken, but only before 1200', 'Change to Irr Pk(I)', renamed],
  ['The army has no C-in-C', 'Add him', take(veldra, { 'C-in-C': 0 })],
  ['Dune allies, Spearmen: 0 taken, at least 3 needed', 'Add 3', take(allied, { 'Dune allies, Spearmen': 0 })],
  ['Sub-general: 0 taken, at least 1 needed', 'Add 1', take(allied, { 'Sub-general': 0 })],
  [
    'Spearmen in Command 1 must serve under their own general (Dune allies)',
    'Move to Command 3',
    take(allied, { 'Dune allies, Spearmen': [1, 0, 2] }),
  ],
])('“%s” is mended by “%s”', (message, label, army) => {
  const finding = errorsOf(army).find((error) => error.message === message);
  expect(faultsOf(army)).toContain(message);
  expect(finding!.fix?.label).toBe(label);
  expect(faultsOf(finding!.fix!.apply(army))).toEqual([]);
});

test.each([
  ['Knights: 15 taken, at most 14 allowed', take(veldra, { Knights: 12, 'Knights Reg Kn(S)': 3 })],
  ['Guilds: 2 taken, at least 4 needed, or none', take(veldra, { Guilds: 2 })],
  ['Hill slingers: 0 taken, at least 2 needed, once troops marked * are used', take(veldra, { Hillmen: 6 })],
  ['Spearmen: they must be all Irr Sp(I) or all Irr Sp(O), not a mix', take(veldra, { 'Spearmen Irr Sp(O)': 1 })],
  [
    'Bowmen as Irr Bw(O): 2 taken, at most 1 allowed (1/3 of 5)',
    take(veldra, { 'Bowmen Irr Bw(O)': 2, 'Bowmen Irr Bw(I)': 3 }),
  ],
  [
    'Mount bowmen on ponies: 1 taken, at least 3 needed (all of 3), or none',
    take(veldra, { 'Bowmen Irr Bw(I)': 2, 'Bowmen Irr Bw(I) mounted': 1 }),
  ],
  [
    'Regrade spearmen as Irr Pk(I): 13 taken, at most 12 allowed (1/2 of 24)',
    take(veldra, { Spearmen: 11, 'Spearmen Irr Pk(I)': 13 }),
  ],
  ['Dune allies: cannot be used with guilds', take(allied, { Guilds: 4 })],
  [
    'Hill ally-general commands only hillmen and hill slingers, so cannot lead Border horse in Command 3',
    take(veldra, { 'Hill ally-general': [0, 0, 1], 'Border horse': [0, 0, 1] }),
  ],
  ['1400 AD is outside the list’s dates, 1120 AD – 1340 AD', { ...veldra, year: 1400 }],
  ['The list has dated options, so the army needs a year', { ...veldra, year: null }],
])('“%s” has no one remedy', (message, army) => {
  expect(errorsOf(army).map((error) => [error.message, error.fix])).toEqual([[message, undefined]]);
});

test('an exact half lets the odd element fall either way', () => {
  const army = start(listWith('Foot - half Reg Sp (O), half Reg Bw (O) 0-12'));
  const isLegal = ([spears, bows]) =>
    faultsOf(take(army, { 'Foot Reg Sp(O)': spears, 'Foot Reg Bw(O)': bows })).length === 0;
  expect([isLegal([3, 2]), isLegal([2, 3]), isLegal([4, 2])]).toEqual([true, true, false]);
});

test('several C-in-C lines are alternatives', () => {
  const army = start(listWith('Only Orm:', 'C-in-C - Irr Kn (S) 1'), { choices: ['Orm'] });
  expect(faultsOf(army)).toEqual([]);
  expect(faultsOf(take(army, { 'C-in-C': 0, 'C-in-C Irr Kn(S)': 1 }))).toEqual([]);
});
