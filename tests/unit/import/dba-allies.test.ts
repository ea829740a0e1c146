import { describe, expect, test } from 'vitest';
import type { Army, DbaArmy } from '@shared/army/army';
import { armySchema } from '@shared/army/army-schema';
import { followDbaList } from '@shared/army/follow-dba-list';
import { addAlly } from '@shared/army/dba-allies';
import { makeDbaSlot, reviewDbaArmy } from '@shared/army/dba-army';
import { faultsIn, standingOf } from '@shared/army/finding';
import { currentLists } from '@shared/army/list-update';
import { newArmy } from '@shared/army/new-army';
import { checkArmy } from '@shared/import/checked-army';
import { shelved } from '../../support/armies';
import { entryOf } from './reading';

const HOST = shelved('Host 300 BC - 100 BC\nAllies: Riders, Hillmen\n1xCv (Gen), 2x3Kn, 6x4Bd or 3Ax, 3xPs');
const RIDERS = shelved('Riders 300 BC - 200 BC\n1xCv or 3Kn (Gen), 2xCv, 7xLH, 2xPs');
const HILLMEN = shelved('Hillmen\n1x3Ax (Gen), 8x3Ax, 3xPs');

const OWN = '1xCv (Gen)\n2x3Kn\n6x4Bd';
const lent = (codes: string, from = 'Riders ally'): string =>
  codes
    .split(' ')
    .map((code) => `1x${code} (${from})`)
    .join('\n');

async function check(troops: string, lists = [HOST, RIDERS, HILLMEN]) {
  const { army, findings, verdict } = await entryOf(`Player: Ann\n${troops}`, 'army.txt', { lists });
  const faults = faultsIn(findings).map(({ message }) => message);
  return { army: army as Army as DbaArmy, standing: standingOf(verdict), faults: faults.join('\n') };
}

describe('an ally of three elements', () => {
  test.each(['Riders ally, in place of Ps', 'Riders ally'])(
    '“(%s)” is held to its list, in any order',
    async (from) => {
      const { army, standing } = await check(`${OWN}\n${lent('Ps LH 3Kn', from)}`);
      const { slots } = reviewDbaArmy(army);
      expect(standing).toBe('legal');
      expect([army.list.text, army.allies?.[0]?.list.text]).toEqual([HOST.text, RIDERS.text]);
      expect(
        slots
          .filter(({ ally }) => ally)
          .map(makeDbaSlot)
          .sort(),
      ).toEqual(['3Kn', 'LH', 'Ps']);
      expect(
        slots
          .filter(({ ally }) => !ally)
          .map(makeDbaSlot)
          .join(),
      ).toBe(`Cv (Gen),3Kn,3Kn${',4Bd'.repeat(6)}`);
    },
  );

  test('two allies send two each', async () =>
    expect(await check(`1xCv (Gen)\n6x4Bd\n1xPs\n${lent('Cv LH')}\n${lent('3Ax 3Ax', 'Hillmen ally')}`)).toMatchObject({
      standing: 'legal',
    }));

  test.each([
    ['troops that its list lacks', `${OWN}\n${lent('Cv LH El')}`, 'Riders, cannot send Cv, LH and El'],
    ['no general’s element', `${OWN}\n${lent('LH LH LH')}`, 'cannot send LH, LH and LH'],
    ['none of its commonest type', `${OWN}\n${lent('Cv Cv Ps')}`, 'cannot send Cv, Cv and Ps'],
    ['the wrong date', `Date: 150 BC\n${OWN}\n${lent('Cv LH LH')}`, 'Riders, does not cover 150 BC'],
    ['too few', `${OWN}\n1xPs\n${lent('Cv LH')}`, 'sends 2 elements, and must send 3'],
    ['too many', `1xCv (Gen)\n1x3Kn\n6x4Bd\n${lent('Cv LH LH LH')}`, 'sends 4 elements, and must send 3'],
    ['the wrong game', `Rules: DBA 2.2\n${OWN}\n${lent('Cv LH LH')}`, 'Only DBA 3.0'],
    ['a host that is not legal', `1xCv (Gen)\n8x4Bd\n${lent('Cv LH LH')}`, 'the list Host offers'],
    ['the wrong general over the host', `1xCv\n1x3Kn (Gen)\n1x3Kn\n6x4Bd\n${lent('Cv LH LH')}`, 'the list Host offers'],
  ])('is not legal with %s', async (_, troops, fault) =>
    expect(await check(troops)).toMatchObject({ standing: 'notLegal', faults: expect.stringContaining(fault) }),
  );

  test('is not passed without its list', async () =>
    expect(await check(`${OWN}\n${lent('El El El')}`, [HOST])).toMatchObject({ standing: 'notFullyChecked' }));
});

describe('an allied command', () => {
  const big = (third: string): string =>
    `Big Battle\nCommand 1\n${OWN}\n3xPs\nCommand 2\n${OWN}\n3xPs\nCommand 3\n${third.replaceAll(/$/gm, ' (Riders ally)')}`;

  test.each([
    ['1xCv (Gen)\n2xCv\n7xLH\n2xPs', 'legal'],
    ['1xCv (Gen)\n2xEl\n7xLH\n2xPs', 'notLegal'],
    ['1xLH (Gen)\n3xCv\n6xLH\n2xPs', 'notLegal'],
  ])('%j is %s', async (third, standing) => expect(await check(big(third))).toMatchObject({ standing }));

  test('cannot be part of a command', async () =>
    expect((await check(big('3xPs').replace('Command 3', `Command 3\n${OWN}`))).faults).toContain('Command 3 cannot'));
});

describe('an army file', () => {
  const forged = addAlly(newArmy('a', HOST, []) as DbaArmy, shelved('Riders\n1xEl (Gen), 11xEl'));

  test('is held to the organiser’s copy of its ally’s list', () =>
    expect(standingOf(checkArmy(forged, { lists: [HOST, RIDERS] }).verdict)).toBe('notLegal'));

  test('says that it rests on its own copy', () =>
    expect(checkArmy(forged, { lists: [HOST] }).verdict.carried).toBe('allies'));
});

describe('an imported army, once it is stored', () => {
  const stored = async (...written: Parameters<typeof check>) => {
    const read = armySchema.parse(JSON.parse(JSON.stringify((await check(...written)).army))) as DbaArmy;
    return { army: read, standing: standingOf(reviewDbaArmy(read).verdict) };
  };

  test.each([
    ['no list', `${OWN}\n3xPs`, []],
    ['elements that its list does not offer', '1xCv (Gen)\n11xEl', undefined],
    ['an ally that its list cannot send', `${OWN}\n${lent('Cv LH El')}`, undefined],
    ['an ally whose list is missing', `${OWN}\n${lent('Cv LH LH')}`, [HOST]],
  ])('is not called legal with %s', async (_, troops, lists) =>
    expect((await stored(troops, lists)).standing).toBe('notFullyChecked'),
  );

  test('does not have its ally passed by an update of its own list', async () => {
    const { army } = await stored(`${OWN}\n${lent('Cv LH LH')}`, [HOST]);
    const updated = currentLists(army, [{ ...HOST, text: `${HOST.text}\n` }])!;
    expect(standingOf(reviewDbaArmy(updated).verdict)).toBe('notFullyChecked');
  });

  test('is legal when it has been put under a list that offers it', async () => {
    const { army } = await stored(`${OWN}\n3xPs`, []);
    expect(standingOf(reviewDbaArmy(followDbaList(army, HOST)).verdict)).toBe('legal');
    expect((await stored(`${OWN}\n${lent('Cv LH LH')}`)).standing).toBe('legal');
  });
});
