import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Result } from '@shared/base/result';

/** What follows a section's path in the address: `/campaigns/:id/:view`. */
export interface Place {
  id?: string;
  view?: string;
}

/** An entry on the rail. Each screen's folder declares its own in `section.tsx`, and should load its code later. */
export interface Section {
  path: string;
  /** An address that it once had, which bookmarks may still use. */
  formerPath?: string;
  label: string;
  Icon: LucideIcon;
  order: number;
  /** It is listed under More, and not on the rail itself. */
  underMore?: boolean;
  Screen: ComponentType<Place>;
  /** Loads what a place shows, so that it is whole at its first render. */
  prepare?: (place: Place) => Promise<unknown>;
  /** Readers of the app's own files, by kind. Each stores what it reads and gives the path to show. */
  opens?: Record<string, (json: string) => Promise<Result<string>>>;
}

export const SECTIONS: readonly Section[] = Object.values(
  import.meta.glob<Section>('../*/section.tsx', { eager: true, import: 'section' }),
).sort((a, b) => a.order - b.order);

/** Where an address that no section has now leads. */
export const redirectFrom = (path: string): string =>
  SECTIONS.find(({ formerPath }) => formerPath && path.startsWith(formerPath))?.path ?? '/armies';

export async function preparePath(path: string): Promise<void> {
  const [, name, id, view] = path.split('/');
  await SECTIONS.find((section) => section.path === `/${name}`)?.prepare?.({ id, view });
}
