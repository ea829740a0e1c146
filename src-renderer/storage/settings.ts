import type { Paper } from '@shared/print/page';
import type { PriceChanges } from '@shared/troops/price-table';
import type { Edition } from '@shared/troops/published-prices';
import { readRecord } from './database';
import { Store } from './store';
import { write } from './writes';

/** What the app remembers for the next army and the next print. */
export interface Settings {
  player: string;
  edition: Edition;
  paper: Paper;
  prices: PriceChanges;
}

const LETTER_COUNTRIES = /-(?:US|CA|MX|PH)$/;

export const settings = new Store<Settings>({
  player: '',
  edition: 'classic',
  paper: LETTER_COUNTRIES.test(navigator.language) ? 'LETTER' : 'A4',
  prices: {},
});

export async function loadSettings(): Promise<void> {
  settings.set({ ...settings.get(), ...(await readRecord<Settings>('settings', 'settings')) });
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...changes });
  write('settings', 'settings', settings.get());
}
