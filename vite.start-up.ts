import { basename } from 'node:path';
import { parseAst, type Plugin, type Rolldown } from 'vite';

/** What the first screen needs is in three files, which the browser compiles side by side. Storage runs first. */
export const startUpChunks: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: 'storage', test: /storage[\\/]opening\.ts/ },
      { name: 'react-dom', test: /app[\\/]root\.ts/ },
      { name: 'index', tags: ['$initial'] },
    ],
  },
};

interface Span {
  start: number;
  end: number;
}

/** Where each classic script leaves its exports, by its module's file name. */
const slot = (fileName: string): string => `(self.startUpExports ??= {})[${JSON.stringify(basename(fileName))}]`;

/** The exports are copied once the chunk has run, so none may be assigned later. */
function asClassicScript({ code, fileName }: Rolldown.OutputChunk): string {
  const text = ({ start, end }: Span): string => code.slice(start, end);
  const pair = (key: Span, value: Span): string => `${text(key)}:${text(value)}`;
  const statements = parseAst(code).body.map((node) => {
    if (node.type === 'ImportDeclaration') {
      const names = node.specifiers.map((one) => pair('imported' in one ? one.imported : one.local, one.local));
      return `const {${names.join()}} = ${slot(node.source.value)};`;
    }
    if (node.type !== 'ExportNamedDeclaration') return text(node).replaceAll('import.meta', 'importMeta');
    return `${slot(fileName)} = {${node.specifiers.map(({ exported, local }) => pair(exported, local)).join()}};`;
  });
  // Without the hint, the cache would lack every function that is first called by a render.
  return `//# allFunctionsCalledOnLoad
((importMeta) => {"use strict";${statements.join('\n')}})({ url: document.currentScript.src });`;
}

/** For the chunks that are loaded later, which stay modules. */
function asForwardingModule({ exports, fileName }: Rolldown.OutputChunk): string {
  const list = (make: (name: string) => string): string => exports.map(make).join();
  return `const {${list((name) => `${name}:_${name}`)}} = ${slot(fileName)};
export {${list((name) => `_${name} as ${name}`)}};`;
}

/**
 * Chromium reuses a classic script's compiled code from one launch to the next, but compiles a module every time.
 * So the entry and all that it imports are shipped as classic scripts, which saves a quarter of a launch.
 */
export const classicStartUp = (): Plugin => ({
  name: 'classic-start-up',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const withImports = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => [
        ...chunk.imports.flatMap((name) => withImports(bundle[name] as Rolldown.OutputChunk)),
        chunk,
      ];
      const entries = Object.values(bundle).flatMap((file) => (file.type === 'chunk' && file.isEntry ? file : []));
      const scripts = [...new Set(entries.flatMap(withImports))].map((chunk) => {
        const fileName = chunk.fileName.replace(/\.js$/, '.classic.js');
        this.emitFile({ type: 'asset', fileName, source: asClassicScript(chunk) });
        chunk.code = asForwardingModule(chunk);
        return `<script defer src="./${fileName}"></script>`;
      });
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      page.source = String(page.source)
        .replace(/\s*(?:<script type="module".*?<\/script>|<link rel="modulepreload".*?>)/g, '')
        .replace('</title>', `</title>${scripts.join('')}`);
    },
  },
});
