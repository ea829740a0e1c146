import type { Page } from '@playwright/test';

export const campaignTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Campaign', exact: true }).getByRole('link', { name }).click();
