import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeFile } from '@shared/stored/files/file';
import { makePackFile, parsePackFile } from '@shared/stored/files/pack-file';
import { AGES, distinctNames, filterShelf, type Age, type ShelfFilter } from '@shared/lists/shelf/browse';
import { namesakes, newInPack, packLists } from '@shared/lists/shelf/pack';
import { parseList } from '@shared/lists/read/parse-list';
import { alliesNamed, findEnemy } from '@shared/lists/shelf/relations';
import { inShelfOrder, packedId, shelve } from '@shared/lists/shelf/shelf';
import { STARTER_LISTS } from '@shared/lists/shelf/starter-lists';

const shelved = (text: string, id = parseList(text).name) => shelve(id, text, parseList(text));
const dbm = (name: string, ...lines: string[]) =>
  shelved([`${name} 1000 AD - 1200 AD`, 'C-in-C - Irr Cv (O) 1', ...lines].join('\n'));
const names = (lists: readonly { name: string }[]) => lists.map(({ name }) => name);

describe('Region and Enemies lines', () => {
  test.each(['C-in-C - Irr Cv (O) 1', '1x3Kn (Gen), 11x4Sp'])('are read beside %s, and are no notes', (troops) => {
    const lines = [
      'Fenfolk',
      'REGIONS : Fens; The Wash.',
      '**Enemy:** Rus',
      troops,
      'Enemies: Céorls, Rus,',
      'Region:',
    ];
    expect(parseList(lines.join('\r\n'))).toMatchObject({
      name: 'Fenfolk',
      regions: ['Fens', 'The Wash'],
      enemies: ['Rus', 'Céorls'],
      about: [],
      notes: [],
      unread: [],
    });
  });

  test('an enemy is of the same game, by title, part of it or number, and an ally is always DBM’s', () => {
    const karsian = shelved('II/12 Karsian 355 BC - 320 BC\n12x4Pk');
    const shelf = [karsian, ...STARTER_LISTS.toReversed()];
    expect(findEnemy('ii/12', karsian, shelf)).toBe(karsian);
    expect(findEnemy('sassanids', karsian, shelf)?.id).toBe('starter-sassanid-persian-dba');
    expect(findEnemy('Byzantine', karsian, shelf)).toBeUndefined();
    expect(alliesNamed({ listName: 'Rus' }, shelf)).toMatchObject([{ id: 'starter-rus' }]);
    expect(alliesNamed({ listName: 'Karsian' }, shelf)).toEqual([]);
  });
});

describe('browsing', () => {
  const mine = dbm('Fenfolk', 'Region: INDIA', 'Enemies: Ancient Indians, Eels');
  const found = (filter: ShelfFilter) => names(filterShelf([mine, ...STARTER_LISTS], { game: 'DBM', ...filter }));

  test('filters narrow one another, and take in the player’s lists however they are spelt', () => {
    expect(found({ region: 'India' })).toEqual(['Fenfolk', 'Ancient Indian']);
    expect(found({ enemy: 'Ancient Indian' })).toEqual(['Fenfolk', "Alexander's Macedonian"]);
    expect(found({ enemy: 'eels' })).toEqual(['Fenfolk']);
    expect(found({ age: 'Late antiquity', arm: 'El' })).toEqual(['Sassanid Persian']);
    expect(found({ game: 'DBA', region: 'East Asia', arm: 'chariots' })).toEqual(['Han Chinese']);
    expect(distinctNames(['INDIA', 'Steppe', 'Africa', 'India'])).toEqual(['Africa', 'India', 'Steppe']);
  });

  test('every list is in some period, but not in one that it only strays into', () => {
    const ages = Object.keys(AGES) as Age[];
    expect(new Set(ages.flatMap((age) => filterShelf(STARTER_LISTS, { age }))).size).toBe(STARTER_LISTS.length);
    expect(ages.filter((age) => found({ age }).includes('Viking'))).toEqual(['Early medieval']);
    expect(filterShelf([shelved('Brief 1099 AD\n12x4Sp')], { age: 'Early medieval' })).toHaveLength(1);
  });
});

describe('packs', () => {
  const march = dbm('March', 'Fen allies - List: Fenfolk', 'Rus allies - List: Rus', 'Elf allies - List: Elves');
  const fen = dbm('Fenfolk', 'Hill allies - List: Hillmen');
  const hill = dbm('Hillmen', 'March allies - List: March');
  const shelf = [shelved('Fenfolk\n12x3Ax'), fen, hill, march, dbm('Other'), ...STARTER_LISTS];

  test('bring their allies and theirs, but no starters, and name those that are missing', () => {
    const { allies, missing, pack } = packLists([march], shelf);
    expect([allies, missing, pack.lists]).toEqual([[fen, hill], ['Elves'], [march.text, fen.text, hill.text]]);
  });

  test('add only what the shelf lacks, whatever its line ends', () => {
    const amended = `${fen.text}\nEelers - Irr Ps (I) 0-4`;
    const lists = [`${fen.text.replaceAll('\n', ' \r\n')}\r\n`, amended, amended, STARTER_LISTS[0]!.text];
    expect(newInPack({ lists }, shelf)).toEqual([amended]);
    expect(namesakes([shelved(amended), shelved('Other\n12x3Ax')], shelf)).toEqual(['Fenfolk']);
  });

  test('never take over an ally line from the player’s list, or from an earlier pack’s', () => {
    const ids = ['ffffffff', packedId(1_800_000_000_000, 0, 'f'), packedId(1_800_000_000_001, 0, '0')];
    const sorted = ids
      .map((id) => ({ ...fen, id }))
      .toReversed()
      .sort(inShelfOrder);
    expect(sorted.map(({ id }) => id)).toEqual(ids);
  });

  test('read back as they were saved, and add nothing the second time', () => {
    const text = fc.string({ unit: 'binary' }).filter((written) => written.trim() !== '');
    fc.assert(
      fc.property(fc.array(text, { minLength: 1 }), (lists) => {
        const file = makePackFile({ lists });
        expect(file.ok && parsePackFile(file.value)).toEqual({ ok: true, value: { lists } });
        const opened = newInPack({ lists }, []).map((each) => shelved(each));
        expect(newInPack({ lists }, opened)).toEqual([]);
      }),
      { seed: 5 },
    );
  });

  test.each([
    [{ lists: [] }, 'holds no lists'],
    [{ lists: ['A', ' '] }, 'lists.1: the list is empty'],
    [{ lists: ['A', 7] }, 'lists.1'],
    [{ lists: ['A'.repeat(100_001)] }, '100,000 characters'],
    [{ lists: Array(501).fill('A') }, '500 lists at most'],
    [null, 'damaged at pack'],
  ])('refuse a bad file and say why (%#)', (pack, reason) => {
    expect(parsePackFile(makeFile('pack', pack))).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  test('are not saved if they could not be opened', () => {
    const sizes = [[], Array(501).fill('A'), Array(11).fill('é'.repeat(99_000))];
    expect(sizes.map((lists) => makePackFile({ lists }).ok)).toEqual([false, false, false]);
  });
});
