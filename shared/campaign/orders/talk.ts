import { oncePer } from '../../base/arrays';
import { nameKey } from '../campaign';
import type { Campaign } from '../campaign-schema';

const ORDER_WORDS =
  /^(?:recruit|besiege|buy \d|(?:move|march|sail) to )|\b(?:army|crowns?|points?|elements?)\b|\d (?:to|for)\b/i;
const SMALL_WORDS = ['the', 'and', 'for', 'our'];

const wordsOfNames = oncePer(({ armies, places, players }: Campaign) => {
  const names = [...[...armies, ...places].map(({ name }) => name), ...players.map(({ realm }) => realm)];
  const words = names.flatMap((name) => nameKey(name).split(' '));
  return new Set([...names.map(nameKey), ...words.filter((word) => word.length > 2 && !SMALL_WORDS.includes(word))]);
});

/** Whether any word of a text is in the name of an army, a place or a realm. */
export const namesSomething = (campaign: Campaign, text: string): boolean =>
  nameKey(text)
    .split(' ')
    .some((word) => wordsOfNames(campaign).has(word));

/** For a line that begins like an order but is none: “Hold on, I’ll ring you” names nothing in the game. */
export const isTalk = (campaign: Campaign, line: string): boolean =>
  line.includes(' ') && !ORDER_WORDS.test(line) && !namesSomething(campaign, line);
