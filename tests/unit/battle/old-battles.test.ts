import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import type * as BreakPoints from '@shared/army/break-point';
import type { Battle } from '@shared/battle/battle';
import { makeLog } from '@shared/battle/log';
import { outcome } from '@shared/battle/outcome';
import { stateOf } from '@shared/battle/reducer';
import { standings } from '@shared/battle/standing';
import { makeStatus } from '@shared/battle/state';
import { parseBattleFile } from '@shared/stored/files/battle-file';
import { makeFile } from '@shared/stored/files/file';

/** Battles played at random by the last release of format 1, each with what that release said of it. */
const SAVED = JSON.parse(gunzipSync(readFileSync('tests/fixtures/format-1/random-battles.json.gz')).toString()) as {
  file: string;
  status: string;
  log: string;
  lost: number[];
  outcome?: object;
}[];

function open(file: string): Battle {
  const battle = parseBattleFile(file);
  if (!battle.ok) throw new Error(battle.reason);
  return battle.value;
}

/** Format 1 stored no log, so its battles are told in today's words. It told of generals more briefly. */
const OLD_WORDS: [RegExp, string][] = [
  [/the players (?:made|gave) the general /g, 'assigned '],
  [/: the general rolled (.*) for a new grade/g, ', rolled again: $1'],
  [/the general keeps his first grade/g, 'first grade kept'],
  [/the general will roll again for his grade/g, 'to be rolled again'],
  [/the Devious general rolled/g, 'Devious die'],
  [/the general rolled (.*) for his long march, which adds (.*)/g, 'long march die $1, for $2 more'],
  [/the general (?:rolled|is) | for his grade| for a characteristic/g, ''],
  [/\. He rolled/g, ';'],
  [/, and is /g, ', '],
  [/, and has none/g, ', no characteristic'],
];
const inOldWords = (log: string) => OLD_WORDS.reduce((text, [now, then]) => text.replace(now, then), log);

describe.each(SAVED.map((saved, at) => [at, saved] as const))('format 1 battle %i', (_, saved) => {
  test('keeps its log, its losses and its result', () => {
    const battle = open(saved.file);
    const result = outcome(battle);
    expect(inOldWords(makeLog(battle))).toBe(saved.log);
    expect(makeStatus(stateOf(battle))).toBe(saved.status);
    expect(standings(stateOf(battle)).map(({ lost }) => lost)).toEqual(saved.lost);
    if (!saved.outcome) expect(result).toBeUndefined();
    else expect({ ...result, elements: result?.elements.map(({ fate }) => fate).join() }).toMatchObject(saved.outcome);
    expect(open(makeFile('battle', battle))).toEqual(battle);
  });
});

describe('after the rules have changed', () => {
  afterEach(() => {
    vi.doUnmock('@shared/army/break-point');
    vi.doUnmock('@shared/battle/variants/registry');
  });

  /** Everything breaks at the first loss, and no house rule does anything. */
  async function changedEngine() {
    vi.resetModules();
    vi.doMock('@shared/army/break-point', (): typeof BreakPoints => ({ breakPoint: () => 1, defeatPoint: () => 1 }));
    vi.doMock('@shared/battle/variants/registry', () => ({ variantsInForce: () => [] }));
    return {
      ...(await import('@shared/battle/log')),
      ...(await import('@shared/battle/outcome')),
      ...(await import('@shared/battle/reducer')),
      ...(await import('@shared/stored/files/battle-file')),
    };
  }

  test('a stored battle has the same log, state and result', async () => {
    const changed = await changedEngine();
    for (const battle of SAVED.map(({ file }) => open(file))) {
      expect(changed.makeLog(battle)).toBe(makeLog(battle));
      expect(changed.stateOf(battle)).toEqual(stateOf(battle));
      expect(changed.outcome(battle)).toEqual(outcome(battle));
    }
  });

  test('a format 1 file still ends when and as it did', async () => {
    const changed = await changedEngine();
    for (const { file } of SAVED) {
      const battle = changed.parseBattleFile(file);
      expect(battle.ok && changed.stateOf(battle.value).bound).toBe(stateOf(open(file)).bound);
      expect(battle.ok && changed.stateOf(battle.value).ending).toEqual(stateOf(open(file)).ending);
    }
  });
});

test('a damaged format 1 file is refused, with the place of the damage', () => {
  const damaged = SAVED[0]!.file.replace('"game":"DBM"', '"game":"chess"');
  expect(parseBattleFile(damaged)).toMatchObject({
    ok: false,
    reason: expect.stringContaining('setup.game') as string,
  });
});
