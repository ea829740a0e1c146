import type { Action } from '../app/action';
import { switchTheme } from '../app/theme';
import { runCommand } from '../ui/commands';

export const words = 'help guide instructions documentation how';

export const actions: Action[] = [
  { name: 'Keyboard shortcuts', words: 'keys help hotkeys', run: () => runCommand('shortcuts') },
  { name: 'Switch between light and dark', words: 'theme mode night colours appearance', run: switchTheme },
];
