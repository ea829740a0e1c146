export const VIEWS = [
  'overview',
  'map',
  'turn',
  'battles',
  'realms',
  'treasury',
  'reports',
  'history',
  'settings',
] as const;
export type View = (typeof VIEWS)[number];

/** The tab that an address names. Players' bookmarks may still call the treasury "books". */
export const viewNamed = (name: string | undefined): View =>
  name === 'books' ? 'treasury' : (VIEWS.find((view) => view === name) ?? 'overview');
