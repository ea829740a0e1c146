import { test as base, expect } from '@playwright/test';

/** Playwright's `test`, failing on a CSP violation, an uncaught error or a request to an outside host. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const ownHost = new URL(baseURL!).host;

      context.on('weberror', (event) => faults.push(`Uncaught: ${event.error().stack ?? event.error().message}`));
      context.on('request', (request) => {
        const { protocol, host } = new URL(request.url());
        if (/^https?:$/.test(protocol) && host !== ownHost) faults.push(`Outside request: ${request.url()}`);
      });
      await context.exposeFunction('reportViolation', (text: string) => faults.push(`CSP violation: ${text}`));
      await context.addInitScript(`
        addEventListener('securitypolicyviolation', (event) =>
          reportViolation(event.effectiveDirective + ' blocked ' + event.blockedURI + ' in ' + event.sourceFile));
      `);

      await use(faults);
      expect(faults, 'faults in the page').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
