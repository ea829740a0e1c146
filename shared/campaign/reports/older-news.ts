import type { Campaign } from '../campaign-schema';
import type { NewsKind } from '../constants';
import type { News } from '../history-schema';
import { namesSomething } from '../orders/talk';
import type { Subject } from './news-subject';

// Older campaigns stored news as its words alone, and their seals forbid adding to it. These are the wordings that they
// hold, so they never change: news that is told now has a kind.

const UNREAD = /^In your orders for turn \d+, (?<unread>.*) not read as /;

const WORDINGS: readonly [NewsKind, RegExp][] = [
  ['prestige', /^The victory is worth /],
  ['campaignWon', /^(?<gainer>.+) (?:won|wins) the campaign/],
  ['subjection', /^(?<loser>.+) (?:lost the|has lost its) capital, .* tributary of (?<gainer>.+)\.$/],
  ['submission', /^(?<loser>.+) (?:submitted|submits) to (?<gainer>.+), and (?:became|is now)/],
  ['armyLost', /^The army of (?<loser>.+?) (?:inside|is cut off at) (?<place>.+?)(?:, and)? is lost\.$/],
  ['armySpent', / (?:is no more|has no elements left)\b/],
  [
    'victory',
    /^(?<battle>.+?)(?: was diced, and)? was won by (?<gainer>.+?) against (?<loser>.+?)(?:\. |, (?:after|and) an extra)/,
  ],
  ['capture', /^(?<gainer>.+?) (?:took|takes) (?<place>.+?)(?: from (?<loser>.+?))?(?: by siege \(.*\))?\.$/],
  [
    'breach',
    /^(?<gainer>.+) (?:rebel(?:led|s) against|(?:broke|breaks) with) (?<loser>.+?)(?:, and (?:left|leaves) .*)?\.$/,
  ],
  ['muster', /^(?<battle>.+) is to be fought: /],
  ['siegeFailed', /^(?<place>.+) holds out against (?<loser>.+) \(/],
  ['besieged', /^An army of (?<loser>.+) stands a siege in (?<place>.+)\.$/],
  ['check', / withdrew from | was stopped by the enemy | met the enemy on the road| has no friendly place /],
  ['loss', /, and lost | also lost | is cut off, | fell back to | not paid in full/],
  ['orderFailed', / was not done: |^No contingent was sent|^No orders came/],
  ['orderDropped', /^A message of yours was not taken| gives up its march\b/],
];

/** Whether a realm is one of those in "Kent, Mercia and Wessex". "Upper Egypt" is not "Egypt". */
function isAmong(realms: string | undefined, realm: string): boolean {
  const listed = (names: string): string => `, ${names.replaceAll(' and ', ', ')}, `;
  return realms !== undefined && listed(realms).includes(listed(realm));
}

export function olderSubject(campaign: Campaign, text: string): Subject {
  const bare = (kind: NewsKind): Subject => ({ kind, gainers: [], losers: [], names: {} });
  const unread = UNREAD.exec(text)?.groups?.unread;
  if (unread !== undefined) return bare(namesSomething(campaign, unread) ? 'unread' : 'plain');
  const realmsIn = (names: string | undefined): string[] =>
    campaign.players.flatMap(({ id, realm }) => (isAmong(names, realm) ? id : []));
  for (const [kind, words] of WORDINGS) {
    const found = words.exec(text);
    if (!found) continue;
    const names: Subject['names'] = found.groups ?? {};
    const gainers = realmsIn(names.gainer);
    const place = campaign.places.find(({ name }) => name === names.place)?.id;
    // A name or a reason may read like anything, but is unlikely to have a realm and a place where these do.
    if ((names.gainer && gainers.length === 0) || (names.place && !place)) continue;
    const pending = campaign.battles.find(({ name }) => name === names.battle)?.id;
    return { kind, gainers, losers: realmsIn(names.loser), place, pending, names };
  }
  return bare('plain');
}

export const isOlderDicedResult = ({ text, to }: News): boolean => !to && text.includes(' was diced, and was ');
