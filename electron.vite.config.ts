import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { licences } from './vite.licences.ts';
import { readerAssets } from './vite.reader-assets.ts';
import { alias } from './vite.aliases.ts';
import { turnPageScript } from './vite.turn-page.ts';

// Named, because electron-vite's table stops at Electron 44 and otherwise assumes Node 16.
const target = 'node24';

// Dexie's default build is for browsers of ES5, and is larger.
const MODERN_DEXIE = { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' };

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target,
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src-main/desktop/main.ts' } },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target,
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'src-main/desktop/preload.ts' },
        // A sandboxed preload can be neither an ES module nor more than one file.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias: [...Object.entries(alias).map(([find, replacement]) => ({ find, replacement })), MODERN_DEXIE] },
    plugins: [react(), readerAssets(), licences(), turnPageScript()],
    // HiGHS imports this only when it finds itself on Node.
    worker: { format: 'es', rolldownOptions: { external: ['node:module'] } },
    build: {
      // The browser edition runs this same build, so it cannot assume Electron's Chromium.
      target: 'es2022',
      minify: true,
      // An inlined font would need `data:` in the content security policy.
      assetsInlineLimit: 0,
      // It is all read from the local disk, where size matters far less than over a network.
      chunkSizeWarningLimit: 4000,
      rolldownOptions: {
        input: 'src-renderer/index.html',
        output: {
          // Browsers have cached 0.2.0's chunks for good, and those were rewritten after hashing: no name may come again.
          hashCharacters: 'hex',
          // What the first screen needs is in three files, which the browser compiles side by side.
          codeSplitting: {
            groups: [
              { name: 'storage', test: /storage[\\/]opening\.ts/ },
              { name: 'react-dom', test: /app[\\/]root\.ts/ },
              { name: 'index', tags: ['$initial'] },
            ],
          },
        },
      },
    },
  },
});
