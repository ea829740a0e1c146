import { fileURLToPath } from 'node:url';

/** Keep in step with `paths` in tsconfig.base.json, which tsc, tsx and Playwright read. */
export const alias: Record<string, string> = {
  '@shared': fileURLToPath(new URL('./shared', import.meta.url)),
  '@resources': fileURLToPath(new URL('./resources', import.meta.url)),
};
