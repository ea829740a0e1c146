import { navigate } from 'wouter/use-hash-location';
import type { MenuCommand } from '@shared/base/bridge';
import { askScreen, type ScreenRequest } from '../ui/requests';

/** Something that a player can start from any screen. Each section declares its own in `actions.ts`. */
export interface Action {
  name: string;
  /** Other words that a player may look for it by. */
  words?: string;
  /** What it will act on. */
  detail?: string;
  /** The desktop menu's command for it. */
  command?: MenuCommand;
  run: () => unknown;
}

export const goingTo = (path: string) => (): void => navigate(path);
export const asking = (path: string, request: ScreenRequest) => (): void => askScreen(path, request);

/** What a section's `actions.ts` exports. */
export interface SectionActions {
  /** Other words that a player may look for the section itself by. */
  words: string;
  actions: readonly Action[];
  /** Actions on one thing in its library: the one that is open, or else the one last opened or worked on. */
  actionsOnLatest?: () => Promise<Action[]>;
}
