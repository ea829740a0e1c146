import { parseList } from './parse-list';
import { shelve, starterId, type ShelvedList } from './shelf';

const FILES = import.meta.glob<string>('../../resources/lists/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The unofficial lists that ship with the app. A file's name is its id, which armies store: never rename one. */
export const STARTER_LISTS: readonly ShelvedList[] = Object.entries(FILES).map(([path, text]) =>
  shelve(starterId(path.replace(/^.*\/|\.txt$/g, '')), text, parseList(text)),
);
