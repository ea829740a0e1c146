import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { CONTENT_SECURITY_POLICY } from './content-security-policy';

export type Handler = (request: Request) => Response | Promise<Response>;

/** Answers with `{ name: 'strategikon' }`, so that a second launch can tell us from another program on the port. */
export const ABOUT_PATH = '/api/about';

/** Plain names only. None may start with a dot or hold a backslash or colon, so no path can leave the build. */
const BUILD_PATH = /^(\/[\w-][\w.-]*)+$/;
const NOT_A_FILE = new Set(['ENOENT', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG']);

/** Serves the built app. It checks neither Host nor Origin, since `app://` requests may carry none. */
export function createHost(buildFolder: string): Handler {
  const app = new Hono();

  app.use(async (context, next) => {
    context.header('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    context.header('X-Content-Type-Options', 'nosniff');
    await next();
  });

  app.get(ABOUT_PATH, (context) => context.json({ name: 'strategikon' }));

  app.get('*', async (context) => {
    const path = context.req.path === '/' ? '/index.html' : context.req.path;
    if (!BUILD_PATH.test(path)) return context.notFound();
    try {
      return context.body(await readFile(join(buildFolder, path)), 200, {
        'Content-Type': getMimeType(path) ?? 'application/octet-stream',
        // An asset's name holds the hash of its content.
        'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      });
    } catch (error) {
      if (NOT_A_FILE.has((error as NodeJS.ErrnoException).code ?? '')) return context.notFound();
      throw error;
    }
  });

  return (request) => app.fetch(request);
}
