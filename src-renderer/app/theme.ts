import { Store } from '../storage/store';

export type Theme = 'light' | 'dark';

// Kept outside the database, since it is needed before the first paint.
const chosen = localStorage.getItem('theme');
const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
export const theme = new Store<Theme>(dark ? 'dark' : 'light');
document.documentElement.dataset.theme = theme.get();

export function switchTheme(): void {
  theme.set(theme.get() === 'dark' ? 'light' : 'dark');
  document.documentElement.dataset.theme = theme.get();
  localStorage.setItem('theme', theme.get());
}
