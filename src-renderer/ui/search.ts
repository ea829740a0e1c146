import { fold } from '@shared/base/words';

/** Every word of the query must be somewhere in a folded text. */
export function matcher(query: string): (folded: string) => boolean {
  // Keyboards differ in which apostrophe they type.
  const words = fold(query)
    .split(/[\s'’]+/)
    .filter(Boolean);
  return (folded) => words.every((word) => folded.includes(word));
}
