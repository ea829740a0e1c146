import type { z } from 'zod';
import { armyName } from '../army/army';
import { parseList } from '../lists/read/parse-list';
import { listSizeFault } from '../base/text';
import { plural } from '../base/words';
import { draftOf, makeLine } from './roster/draft';
import { readDbaRoster } from './dba-roster';
import type { importItemSchema } from './import-item-schema';
import { gameOf, readingOf, type Source } from './source';

/** Something that has been read, and what the player has said about it since. */
export type ImportItem = z.infer<typeof importItemSchema>;

export function nameOf({ source, terms }: ImportItem): string {
  if (source.kind === 'list') return parseList(source.text).name;
  if (source.kind === 'roster')
    return armyName({ name: terms.name ?? readingOf(source.draft).facts.name ?? source.title });
  return armyName({ name: terms.name ?? (source.kind === 'army' ? source : readDbaRoster(source.text)).army.name });
}

/** "2 questions to settle", if it has any. */
export function openQuestions({ source }: ImportItem): string | false {
  if (source.kind === 'army') return false;
  const { unread } =
    source.kind === 'roster'
      ? readingOf(source.draft)
      : source.kind === 'list'
        ? parseList(source.text)
        : readDbaRoster(source.text).list;
  return unread.length > 0 && `${plural(unread.length, 'question')} to settle`;
}

/** Why it cannot be added yet. A list's unread lines stay in its text, so they hold nothing up. */
export const holdUp = (item: ImportItem): string | false =>
  'text' in item.source ? (listSizeFault(item.source.text) ?? false) : openQuestions(item);

export const withTerms = (item: ImportItem, terms: ImportItem['terms']): ImportItem => ({
  ...item,
  terms: { ...item.terms, ...terms },
});

/** The regions and leaders of one list mean nothing in another. */
export const heldTo = (item: ImportItem, listId: string): ImportItem => ({
  ...withTerms(item, { choices: undefined }),
  listId,
});

function sourceAs(source: Source, kind: 'army' | 'list'): Source {
  const { title } = source;
  if (kind === 'army') {
    if (source.kind !== 'list') return source;
    if (gameOf(source) === 'DBA') return { ...source, kind: 'dbaRoster' };
    return { kind: 'roster', title, draft: draftOf(source.text), typed: true };
  }
  if (source.kind === 'dbaRoster') return { ...source, kind };
  if (source.kind !== 'roster') return source;
  return { kind, title, text: source.draft.map((line) => makeLine(line).replaceAll(' | ', '\t')).join('\n') };
}

/** Typed text is taken for a list if it gives limits, and the player may say otherwise. */
export const readAs = (item: ImportItem, kind: 'army' | 'list'): ImportItem => ({
  ...item,
  source: sourceAs(item.source, kind),
  terms: {},
  listId: undefined,
});
