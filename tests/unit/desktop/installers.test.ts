import { readFileSync } from 'node:fs';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { expect, test } from 'vitest';

// Building needs the Electron runtime, so this goes only as far as electron-builder can without it.
test('electron-builder finds its settings and accepts them', async () => {
  const config = await getConfig(process.cwd(), null, null);
  await validateConfiguration(config, new DebugLogger(false));
  expect([config.fileAssociations].flat().map((type) => type?.ext)).toEqual(
    expect.arrayContaining(['sgarmy', 'sgcampaign']),
  );
  expect(config.electronFuses).toMatchObject({ runAsNode: false, onlyLoadAppFromAsar: true });
  const icon = readFileSync(config.icon!);
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([1024, 1024]);
});
