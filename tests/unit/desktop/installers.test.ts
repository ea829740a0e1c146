import { readFileSync } from 'node:fs';
import { Packager } from 'electron-builder';
import { expect, test } from 'vitest';

// Building needs the Electron runtime, so this goes only as far as electron-builder can without it.
test('electron-builder finds its settings and accepts them', async () => {
  const packager = new Packager({ projectDir: process.cwd() });
  await packager.validateConfig();
  const { config } = packager;
  expect([config.fileAssociations].flat().map((type) => type?.ext)).toEqual(
    expect.arrayContaining(['sgarmy', 'sgcampaign']),
  );
  expect(config.electronFuses).toMatchObject({ runAsNode: false, onlyLoadAppFromAsar: true });
  const icon = readFileSync(config.icon!);
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([1024, 1024]);
});
