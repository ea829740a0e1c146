import { describe, expect, test } from 'vitest';
import { namesAlly } from '@shared/army/dba-allies';
import { dbaListOf } from '@shared/army/dba-army';
import { rulesOfArmies } from '@shared/army/house-rules';
import { indexTags, parseTags } from '@shared/army/tags';
import { sameName } from '@shared/base/words';
import { FEUDAL, start, VELDRA } from '../../support/armies';

test.each([
  ['Painted', 'painted'],
  ['Caf\u00e9', 'cafe\u0301'],
  ['club night', ' Club\u00a0 night '],
  ['Alexander’s', "alexander's"],
])('“%s” and “%s” are one name', (one, other) => expect(sameName(one, other)).toBe(true));

test.each([
  ['A+', 'A-'],
  ['★', '☆'],
  ['club night', 'clubnight'],
])('“%s” and “%s” are two', (one, other) => expect(sameName(one, other)).toBe(false));

describe('tags', () => {
  test('are kept once each, as first typed', () => {
    expect(parseTags('Painted, club   night,, painted ,CLUB NIGHT, cafe\u0301')).toEqual([
      'Painted',
      'club night',
      'caf\u00e9',
    ]);
  });

  const library = [['Painted', 'painted'], ['painted', 'Zoo'], ['PAINTED ', ' ', 'ants'], []].map((tags) => ({ tags }));
  const tags = indexTags(library);

  test('that a library already spells in several ways are listed once, as most armies have them', () => {
    expect(tags.all).toEqual(['ants', 'painted', 'Zoo']);
  });

  test('of each army are shown and filtered under that spelling', () => {
    expect(library.map((army) => tags.of(army.tags))).toEqual([
      ['painted'],
      ['painted', 'Zoo'],
      ['painted', 'ants'],
      [],
    ]);
  });
});

test('an army finds its set of house rules after the name is typed differently', () => {
  const army = start(VELDRA, { houseRules: { on: [], name: 'club  night' } });
  const sets = ['Other', 'Club Night'].map((name) => ({ id: name, name, notes: '', rules: { on: [name] } }));
  expect(rulesOfArmies([army], sets).on).toEqual(['Club Night']);
});

test('a DBA list names its ally in any spelling, but not by part of a name', () => {
  const own = dbaListOf({ id: null, text: `Test\nAllies: alexander’s  macedonian, Later Hunnic\n${FEUDAL}` });
  expect(namesAlly(own, { name: "Alexander's Macedonian" })).toBe(true);
  expect(namesAlly(own, { name: 'Hunnic' })).toBe(false);
});
