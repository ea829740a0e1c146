import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { summariseArmy } from '@shared/army/summary';
import type { Result } from '@shared/base/result';
import { summariseBattle } from '@shared/battle/summary';
import { audit } from '@shared/campaign/audit';
import { beginScenario } from '@shared/campaign/scenarios/begin';
import { compareLibraries } from '@shared/stored/backups/merge';
import { takeItems } from '@shared/stored/backups/take-items';
import { parseArmyFile } from '@shared/stored/files/army-file';
import { parseBattleFile } from '@shared/stored/files/battle-file';
import { parseCampaignFile } from '@shared/stored/files/campaign-file';
import { parseCollectionFile } from '@shared/stored/files/collection-file';
import { parseHouseRulesFile } from '@shared/stored/files/house-rules-file';
import { parsePackFile } from '@shared/stored/files/pack-file';
import { parseRuleBookFile } from '@shared/stored/files/rule-book-file';
import { parseScenarioFile } from '@shared/stored/files/scenario-file';
import { contentOf, faultOf, itemsOf } from '@shared/stored/items';
import { fixture, fixturePath } from '../../support/armies';
import { frozenFiles } from '../../support/frozen-files';
import { libraryOf, readLibrary } from '../../support/library';

// Players have files like these. If this fails, add a migration: never change the files.

const opened = frozenFiles(2);

test.each<[string, string, (json: string) => Result<unknown>]>([
  ['army.sgarmy', 'army', parseArmyFile],
  ['dba-army.sgarmy', 'army', parseArmyFile],
  ['battle.sgbattle', 'battle', parseBattleFile],
  ['dba-battle.sgbattle', 'battle', parseBattleFile],
  ['campaign.sgcampaign', 'campaign', parseCampaignFile],
  ['scenario.sgscenario', 'scenario', parseScenarioFile],
  ['house-rules.sgrules', 'house-rules', parseHouseRulesFile],
  ['rule-book.json', 'rule-book', parseRuleBookFile],
  ['collection.json', 'collection', parseCollectionFile],
  ['pack.json', 'pack', parsePackFile],
])('%s of format 2 opens with nothing dropped', (name, kind, parse) => {
  expect(opened(name, parse)).toMatchObject(JSON.parse(fixture(`format-2/${name}`))[kind]);
});

test('its armies and battles have the figures that they had', () => {
  expect(summariseArmy(opened('army.sgarmy', parseArmyFile)).points).toMatchObject({ ap: 800, limit: 400 });
  expect(summariseArmy(opened('dba-army.sgarmy', parseArmyFile)).verdict.legal).toBe(true);
  expect(summariseBattle(opened('battle.sgbattle', parseBattleFile)).status).toBe('Victory for Empire');
  expect(summariseBattle(opened('dba-battle.sgbattle', parseBattleFile)).status).toBe('Victory for Norman');
});

test('its campaign passes the audit, and its scenario begins', () => {
  const { faults, history } = audit(opened('campaign.sgcampaign', parseCampaignFile));
  expect(faults).toEqual([]);
  expect(history.campaign.turn).toBe(7);
  expect(beginScenario(opened('scenario.sgscenario', parseScenarioFile), 'seed')).toMatchObject({ ok: true });
});

test('a library of format 2, with every kind of item, restores whole', () => {
  const file = readLibrary(readFileSync(fixturePath('format-2/library.sglibrary')));
  const keys = compareLibraries(file, libraryOf([])).map(({ key }) => key);
  const restored = itemsOf(takeItems(file, libraryOf([]), keys, { library: 'ffff0000', revision: 2, now: 0 }).put);
  expect(restored.size).toBe(33);
  for (const [key, item] of itemsOf(file.records)) {
    expect(faultOf(restored.get(key)!), key).toBeUndefined();
    expect(contentOf(restored.get(key)!), key).toEqual(contentOf(item));
  }
});
