import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { summariseArmy } from '@shared/army/summary';
import { itemsOf } from '@shared/stored/items';
import { compareLibraries } from '@shared/stored/backups/merge';
import { takeItems } from '@shared/stored/backups/take-items';
import { summariseBattle } from '@shared/battle/summary';
import { audit } from '@shared/campaign/audit';
import { parseArmyFile } from '@shared/stored/files/army-file';
import { parseBattleFile } from '@shared/stored/files/battle-file';
import { parseCampaignFile } from '@shared/stored/files/campaign-file';
import { parseCollectionFile } from '@shared/stored/files/collection-file';
import { parseHouseRulesFile } from '@shared/stored/files/house-rules-file';
import { parsePackFile } from '@shared/stored/files/pack-file';
import { parseRuleBookFile } from '@shared/stored/files/rule-book-file';
import { fixturePath } from '../../support/armies';
import { frozenFiles } from '../../support/frozen-files';
import { libraryOf, readLibrary, replayedTurn } from '../../support/library';

// Players have files like these. If this fails, add a migration: never change the files.

const opened = frozenFiles(1);

test('every file of format 1 opens, with the figures that it had', () => {
  expect(summariseArmy(opened('army.sgarmy', parseArmyFile))).toMatchObject({
    points: { ap: 600 },
    verdict: { legal: true },
  });
  expect(summariseBattle(opened('battle.sgbattle', parseBattleFile)).status).toBe('Bound 2: Horde');
  const { faults, history } = audit(opened('campaign.sgcampaign', parseCampaignFile));
  expect(faults).toEqual([]);
  expect(history.campaign.balances.crowns).toMatchObject({ p1: 121, p2: 216, p3: 177, p4: 141, p5: 211, p6: 226 });
  expect(opened('house-rules.sgrules', parseHouseRulesFile).rules.on).toEqual(['standards']);
  expect(opened('rule-book.json', parseRuleBookFile).DBM.types.Kn?.beaten).toBe('As agreed at the club');
  expect(opened('collection.json', parseCollectionFile).holdings).toMatchObject([{ painted: 6, unpainted: 2 }]);
  expect(opened('pack.json', parsePackFile).lists).toHaveLength(2);
});

test('a library of format 1 restores whole', () => {
  const file = readLibrary(readFileSync(fixturePath('format-1/library.sglibrary')));
  const offered = compareLibraries(file, libraryOf([]));
  expect(offered.map(({ name }) => name)).toEqual([
    'The Six Crowns (sample)',
    'The ford',
    'Achaemenid Persian',
    'Feudal host',
    'March of Veldra',
    'Dune Emirate',
    'Club night',
    'Collection of figures',
    'From my rule book',
    'Prices and preferences',
  ]);
  const keys = offered.map(({ key }) => key);
  const records = takeItems(file, libraryOf([]), keys, { library: 'ffff0000', revision: 2, now: 0 }).put;
  expect([...itemsOf(records).keys()].toSorted()).toEqual(keys.toSorted());
  expect(replayedTurn(records)).toBe(4);
});
