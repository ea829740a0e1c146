import { expectAccessible, goTo } from './app';
import { expect, test } from './fixtures';

test('the built command serves the app under its content security policy', async ({ page }) => {
  const response = await page.goto('/');
  expect(response?.headers()['content-security-policy']).toContain("default-src 'none'");
  await expect(page).toHaveTitle(/Strategikon/);
  await expect(page.getByRole('heading').first()).toBeVisible();
});

test('the app carries the notices of its libraries, fonts and map data', async ({ page }) => {
  await page.goto('/');
  await goTo(page, 'About');
  const notices = page.locator('.about pre');
  await expect(notices).toContainText('Natural Earth (public domain)');
  await expect(notices).toContainText('Noto Sans and Noto Serif, in the PDFs');
  // One of the screens', one of a worker's, and one that comes bundled inside another.
  for (const name of ['@fontsource/source-sans-3', 'react-dom', 'highs', 'fontkit'])
    await expect(notices).toContainText(`== ${name} `);
  await expectAccessible(page);
});

test('it refuses a foreign host or origin', async ({ request }) => {
  expect((await request.get('/', { headers: { Host: 'other.example' } })).status()).toBe(403);
  expect((await request.get('/', { headers: { Origin: 'https://other.example' } })).status()).toBe(403);
});

test('the fixture notices a policy violation and an uncaught error', async ({ page, faults }) => {
  await page.goto('/');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'void 0' }));
    reportError(new Error('on purpose'));
  });
  await expect.poll(() => faults.map((fault) => fault.split(':')[0]).sort()).toEqual(['CSP violation', 'Uncaught']);
  faults.length = 0;
});

test('the fixture notices a request to another host', async ({ page, faults, baseURL }) => {
  // Our own server under another name, and stopped before it leaves the browser.
  const elsewhere = `${baseURL!.replace('127.0.0.1', 'localhost')}/`;
  await page.route(elsewhere, (route) => route.fulfill({ body: '' }));
  await page.goto(elsewhere);
  expect(faults.splice(0)).toContain(`Outside request: ${elsewhere}`);
});

test('the check of accessibility notices a button with no name', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading').first()).toBeVisible();
  await page.evaluate(() => document.querySelector('main')!.append(document.createElement('button')));
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});
