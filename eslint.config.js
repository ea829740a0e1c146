import { builtinModules } from 'node:module';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const NODE = `node:.*|${builtinModules.join('|')}`;
const ELECTRON = 'electron(/.*)?';
const UI = '(react|react-dom|dexie|dexie-react-hooks|wouter|lucide-react|@codemirror|@tanstack)(/.*)?';
const HARMLESS_GLOBALS = ['structuredClone', 'TextDecoder', 'TextEncoder'];
const PLATFORM_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !HARMLESS_GLOBALS.includes(name),
);
const folder = (name) => `(.*/)?${name}(/.*)?`;

/** The core's folders. Each imports only those before it, so there can be no loop among them, even of types. */
const LADDER =
  'base troops lists army collection solver battle campaign import export tournament drawing print stored'.split(' ');
const otherFolders = (names) => `(\\.\\./)+(${names})/.*`;

const PURE = [[NODE, ELECTRON, UI, folder('src-(main|renderer)')], 'The rules core is pure TypeScript.'];
const IN_BROWSER = [[NODE, ELECTRON, folder('src-main')], 'The renderer also runs in a plain browser.'];

/** The renderer's folders that screens are built on, and the only others that each may import. */
const UNDER_SCREENS = {
  storage: 'workers',
  workers: 'storage|print',
  ui: 'storage',
  print: 'storage|ui|workers',
  shelf: 'storage|ui',
};

/** Each ban is its patterns and its reason. Covers `import()` too, which no-restricted-imports does not see. */
function forbidImports(...bans) {
  const patterns = bans.map(([names, message]) => ({ regex: `^(${names.join('|')})$`, message, caseSensitive: true }));
  const selectors = patterns.map(({ regex, message }) => ({
    selector: `:matches(ImportExpression, TSImportType)[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return { 'no-restricted-imports': ['error', { patterns }], 'no-restricted-syntax': ['error', ...selectors] };
}

const THROUGH_HOOKS = [['.*/variants/(?!(registry|variant)$).*'], 'Reach a variant through a hook of `Variant`.'];

const ASK_THE_SESSION = 'That holds every realm’s secrets. Ask `CampaignSession`, which gives only what may be shown.';

const rungs = LADDER.map((name, rung) => {
  const below = LADDER.slice(0, rung);
  const above = LADDER.slice(rung + 1).join('|');
  const ban = [[otherFolders(above), '@shared/.*'], `shared/${name} imports only ${below.join(', ') || 'itself'}.`];
  return {
    files: [`shared/${name}/**/*.ts`],
    rules: forbidImports(PURE, ban, ...(name === 'battle' || name === 'print' ? [THROUGH_HOOKS] : [])),
  };
});

const rendererFolder = (name, patterns, message) => ({
  files: [`src-renderer/${name}/**/*.{ts,tsx}`],
  rules: forbidImports(IN_BROWSER, [patterns, message]),
});

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{shared,src-main,src-renderer,scripts}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // Our interfaces hold plain functions, which are safe to pass around.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['shared/**/*.ts'],
    rules: {
      ...forbidImports(PURE),
      // pdfmake's typings bring the DOM and Node into scope even though the tsconfig leaves them out.
      'no-restricted-globals': ['error', ...PLATFORM_GLOBALS],
    },
  },
  rungs,
  {
    files: ['src-main/**/*.ts'],
    rules: forbidImports([[UI, folder('src-renderer')], 'Code that both sides need belongs in shared/.']),
  },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbidImports(IN_BROWSER),
      'no-restricted-globals': ['error', 'process', 'Buffer'],
      'no-alert': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  Object.entries(UNDER_SCREENS).map(([name, allowed]) =>
    rendererFolder(
      name,
      [otherFolders(`(?!(${allowed})/)[\\w-]+`)],
      'What screens are built on imports none of them, nor app.',
    ),
  ),
  {
    // A campaign's screens are given their viewer's knowledge by the session, and have no other way to a campaign.
    files: ['src-renderer/campaigns/**/*.{ts,tsx}'],
    ignores: ['secrets/**', 'session.ts', 'records.ts', 'section.tsx'].map((name) => `src-renderer/campaigns/${name}`),
    rules: {
      ...forbidImports(IN_BROWSER, [
        [folder('secrets'), '.*/storage/(writes|database|open-database)'],
        ASK_THE_SESSION,
      ]),
      'no-restricted-properties': [
        'error',
        ...['read', 'open'].map((property) => ({ object: 'campaigns', property, message: ASK_THE_SESSION })),
      ],
    },
  },
  rendererFolder('armies', [otherFolders('lists')], 'What armies and lists both need belongs in shelf.'),
  rendererFolder('lists', [otherFolders('armies')], 'What armies and lists both need belongs in shelf.'),
);
