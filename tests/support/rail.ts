import type { Page } from '@playwright/test';

/** The rail's link to a section, ready to be clicked: More is opened if the link is under it. */
export async function railLink(page: Page, section: string) {
  const rail = page.getByRole('navigation', { name: 'Strategikon' });
  const link = rail.getByRole('link', { name: section, exact: true });
  await rail.waitFor();
  if (!(await link.isVisible())) await rail.getByRole('button', { name: 'More' }).click();
  return link;
}

export const goTo = async (page: Page, section: string) => (await railLink(page, section)).click();
