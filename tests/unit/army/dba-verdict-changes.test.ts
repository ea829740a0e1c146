import { describe, expect, test } from 'vitest';
import type { DbaArmy } from '@shared/army/army';
import { allyTwelve, makeBig } from '@shared/army/big-battle';
import { compareDbaArmies } from '@shared/army/compare-dba';
import { addAlly } from '@shared/army/dba-allies';
import { pickOption, reviewDbaArmy } from '@shared/army/dba-army';
import { withCurrentLists } from '@shared/army/list-update';
import { newArmy } from '@shared/army/new-army';
import { dismissSinceSaved } from '@shared/army/upgrade-note';
import { armySheet } from '@shared/print/army-sheet';
import { parseArmyFile } from '@shared/stored/files/army-file';
import { makeFile } from '@shared/stored/files/file';
import { ARMY_MIGRATIONS, armiesWithinTo2 } from '@shared/stored/migrations/army';
import { migrateRecords } from '@shared/stored/migrations/chain';
import { shelved } from '../../support/armies';

const listOf = (dates: string, last = '1x4Ax or LH', name = 'Tarvish') =>
  shelved(`${name} ${dates}\n1xCv (Gen), 10xHd, ${last}`);
const armyOf = (list: ReturnType<typeof listOf>, year: number | null = null) =>
  ({ ...newArmy('army', list, []), year }) as DbaArmy;
const messages = (army: DbaArmy) => reviewDbaArmy(army).findings.map(({ message }) => message);
const OUT_OF_DATE = '200 BC is outside the list’s dates, 400 BC – 300 BC';

describe('a format 1 DBA army', () => {
  const [inDate, late] = [-350, -200].map((year) => armyOf(listOf('400-300 BC'), year)) as [DbaArmy, DbaArmy];
  const migrated = (old: DbaArmy, legal: boolean) =>
    migrateRecords(
      [
        ['armies', 'army', old],
        ['armySummaries', 'army', { verdict: { legal, toCheck: 0 } }],
      ],
      'armies',
      1,
      ARMY_MIGRATIONS,
    )[0]![2] as DbaArmy;

  test('has nothing to explain while its verdict holds', () => {
    expect(migrated(inDate, true).sinceSaved).toBeUndefined();
    expect(migrated(late, false).sinceSaved).toBeUndefined();
  });

  test('says why it is no longer legal', () => {
    const note = messages(migrated(late, true))[0];
    expect(note).toMatch(/^The last version called this army legal/);
    expect(note).toContain(`finds 1 fault: ${OUT_OF_DATE}.`);
  });

  test('says that an old fault has gone', () => {
    expect(migrated(inDate, false).sinceSaved).toMatch(/^The last version found a fault.*finds none\.$/);
  });

  test('says that a line of its list is now in doubt', () => {
    const doubted = armyOf(shelved('Tarvish\nAggression: 7\n1xCv (Gen), 11xHd'));
    expect(migrated(doubted, true).sinceSaved).toMatch(/is unsure what 1 line of its list means\.$/);
  });

  test('keeps the note from the organiser, and drops it when dismissed', () => {
    const now = migrated(late, true);
    expect(JSON.stringify(armySheet(now, 'A4'))).not.toContain('last version');
    expect(messages(dismissSinceSaved(now))).toEqual([OUT_OF_DATE]);
  });

  test('from a file, which has no old verdict, says that a fault may be new', () => {
    const read = parseArmyFile(JSON.stringify({ ...JSON.parse(makeFile('army', late)), version: 1 }));
    expect(read.ok && read.value.sinceSaved).toMatch(/^An earlier version saved this army/);
  });

  test('gets no note inside a campaign or a tournament, where nobody could dismiss it', () => {
    expect(armiesWithinTo2({ army: late }).army.sinceSaved).toBeUndefined();
  });
});

describe('the preview of a DBA list’s update', () => {
  const preview = (army: DbaArmy, list: ReturnType<typeof listOf>) =>
    compareDbaArmies(reviewDbaArmy(army), reviewDbaArmy(withCurrentLists(army, [list])!));

  test('gives the new fault, and the change in the list that brings it', () => {
    const { faults, limits } = preview(armyOf(listOf('400-100 BC'), -200), listOf('400-300 BC'));
    expect(faults).toEqual([OUT_OF_DATE]);
    expect(limits).toEqual([{ subject: 'Dates', before: '400 BC – 100 BC', after: '400 BC – 300 BC' }]);
  });

  test('gives the fault that it puts right', () => {
    expect(preview(armyOf(listOf('400-300 BC'), -200), listOf('400-100 BC')).mended).toEqual([OUT_OF_DATE]);
  });

  test('gives what it leaves to the player', () => {
    const { toCheck } = preview(
      armyOf(listOf('400-300 BC')),
      listOf('400-300 BC', '1x4Ax or LH\nNote: Never in winter'),
    );
    expect(toCheck).toEqual([expect.stringContaining('Never in winter')]);
  });

  test('gives the choices that changed, even those not taken', () => {
    expect(preview(armyOf(listOf('400-300 BC')), listOf('400-300 BC', '1x4Ax or Ps')).limits).toEqual([
      { subject: 'Elements offered', before: '1x4Ax or LH', after: '1x4Ax or Ps' },
    ]);
  });
});

describe('an amended list of a DBA ally', () => {
  const own = listOf('400-300 BC');
  const [ally, amended] = ['1x4Ax or LH', '1xLH or 4Ax'].map((last) => listOf('400-300 BC', last, 'Orvian')) as [
    typeof own,
    typeof own,
  ];

  test('is offered as an update', () => {
    const army = addAlly(armyOf(own), ally);
    expect(withCurrentLists(army, [own, ally])).toBeUndefined();
    expect(withCurrentLists(army, [own, amended])?.allies?.[0]?.list.text).toBe(amended.text);
  });

  test('in Big Battle leaves every command the elements that it had', () => {
    const army = pickOption(allyTwelve(makeBig(armyOf(own), true), 2, ally), 11, 1);
    const updated = withCurrentLists(army, [own, amended])!;
    const codes = (of: DbaArmy) => reviewDbaArmy(of).slots.map(({ element }) => element.code);
    expect(updated.big?.twelves[1]?.ally?.text).toBe(amended.text);
    expect(codes(updated)).toEqual(codes(army));
  });
});
