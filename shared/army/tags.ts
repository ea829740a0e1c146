import { groupBy, unique } from '../base/arrays';
import { compareNames, foldName } from '../base/words';

const tidyTag = (tag: string): string => tag.normalize().replace(/\s+/g, ' ').trim();

/** Each tag's spellings, in the order given. "Painted" and "painted" are one tag. */
const spellingsOf = (tags: readonly string[]): Map<string, string[]> =>
  groupBy(tags.map(tidyTag).filter(Boolean), foldName);

/** From tags with commas between. Of two that are the same, the first is kept. */
export const parseTags = (text: string): string[] =>
  [...spellingsOf(text.split(',')).values()].flatMap((spellings) => spellings.slice(0, 1));

/** The tags that a library's armies have between them, each under the spelling that most of them use. */
export interface TagIndex {
  /** In alphabetical order. */
  all: string[];
  /** An army's tags, as the library spells them. */
  of: (tags: readonly string[]) => string[];
}

export function indexTags(armies: readonly { tags: readonly string[] }[]): TagIndex {
  const uses = groupBy(
    armies.flatMap(({ tags }) => tags),
    (tag) => tag,
  );
  const commonestFirst = [...uses].sort(([, a], [, b]) => b.length - a.length).map(([tag]) => tag);
  const spellings = spellingsOf(commonestFirst);
  const usual = new Map(commonestFirst.map((tag) => [tag, spellings.get(foldName(tag))?.[0]]));
  const of = (tags: readonly string[]): string[] => unique(tags.flatMap((tag) => usual.get(tag) ?? []));
  return { all: of(commonestFirst).sort(compareNames), of };
}
