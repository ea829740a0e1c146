import type { Plugin, Rolldown } from 'vite';

/** What the first screen needs is in three files, which the browser compiles side by side. */
export const startUpChunks: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: 'storage', test: /storage[\\/]opening\.ts/ },
      { name: 'react-dom', test: /app[\\/]root\.ts/ },
      { name: 'index', tags: ['$initial'] },
    ],
  },
};

/** With a script of its own, storage runs without waiting for the other two. */
export const storageFirst = (): Plugin => ({
  name: 'storage-first',
  transformIndexHtml: {
    order: 'post',
    handler: (_, { bundle = {} }) =>
      Object.values(bundle)
        .filter(({ name }) => name === 'storage')
        .map(({ fileName }) => ({
          tag: 'script',
          attrs: { type: 'module', async: true, crossorigin: true, src: `./${fileName}` },
          injectTo: 'head-prepend',
        })),
  },
});
