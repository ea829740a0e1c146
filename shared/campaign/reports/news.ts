import { groupBy, unique } from '../../base/arrays';
import { nameKey, placesOf } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import type { News, TurnLog } from '../history-schema';
import { namesSomething } from '../orders/talk';

export type Tone = 'bad' | 'plain' | 'good';

export interface Dispatch {
  text: string;
  tone: Tone;
}

type Parts = Partial<Record<'gainer' | 'loser' | 'place' | 'battle' | 'unread', string>>;

interface NewsKind {
  /** News is stored as its words, so it is known by them. `gainer` and `loser` are realms. Older campaigns hold some in the present tense. */
  words: RegExp;
  /** Whether it is also bad for whoever holds the place or, in private news, for its reader. */
  bad?: boolean;
  applies?(campaign: Campaign, parts: Parts): boolean;
  headline?(parts: Parts): string;
  /** Put before it for the loser. */
  lament?: string;
}

const CAPTURE = /^(?<gainer>.+?) (?:took|takes) (?<place>.+?)(?: from (?<loser>.+?))?(?: by siege \(.*\))?\.$/;
const UNREAD = /^In your orders for turn \d+, (?<unread>.*) not read as /;
const MUSTER = /^(?<battle>.+) is to be fought: /;
const falls = ({ place, gainer }: Parts): string => `${place} falls to ${gainer}`;

/** The gravest first. */
const NEWS_KINDS: readonly NewsKind[] = [
  { words: /^(?<gainer>.+) (?:won|wins) the campaign/, headline: ({ gainer }) => `The campaign is won by ${gainer}` },
  {
    words: CAPTURE,
    applies: ({ places, players }, { place, loser }) =>
      places.some(
        ({ name, capitalOf }) => name === place && players.some(({ id, realm }) => id === capitalOf && realm === loser),
      ),
    headline: (parts) => `${parts.place}, capital of ${parts.loser}, falls to ${parts.gainer}`,
    lament: 'Your capital has fallen.',
  },
  { words: /^(?<loser>.+) (?:lost the|has lost its) capital, .* tributary of (?<gainer>.+)\.$/ },
  {
    words: /^(?<loser>.+) (?:submitted|submits) to (?<gainer>.+), and (?:became|is now)/,
    headline: ({ loser, gainer }) => `The submission of ${loser} to ${gainer}`,
  },
  {
    words: /^The army of (?<loser>.+?) (?:inside|is cut off at) (?<place>.+?)(?:, and)? is lost\.$/,
    headline: ({ loser, place }) => `An army of ${loser} is lost at ${place}`,
  },
  { words: / (?:is no more|has no elements left)\b/, bad: true },
  {
    words:
      /^(?<battle>.+?)(?: was diced, and)? was won by (?<gainer>.+?) against (?<loser>.+?)(?:\. |, (?:after|and) an extra)/,
    headline: ({ battle = '', gainer }) => `Victory for ${gainer} in ${battle.replace(/^The /, 'the ')}`,
  },
  { words: CAPTURE, applies: (_, { loser }) => loser !== undefined, headline: falls },
  {
    words:
      /^(?<gainer>.+) (?:rebel(?:led|s) against|(?:broke|breaks) with) (?<loser>.+?)(?:, and (?:left|leaves) .*)?\.$/,
    headline: ({ gainer, loser }) => `A breach between ${gainer} and ${loser}`,
  },
  {
    words: MUSTER,
    headline: ({ battle = '' }) => `Armies gather for ${battle.replace(/^The /, 'the ')}`,
  },
  {
    words: /^(?<place>.+) holds out against (?<loser>.+) \(/,
    bad: true,
    headline: ({ place, loser }) => `${place} holds out against ${loser}`,
  },
  { words: /^An army of (?<loser>.+) stands a siege in (?<place>.+)\.$/ },
  { words: / withdrew from | was stopped by the enemy | met the enemy on the road| has no friendly place /, bad: true },
  { words: /, and lost | also lost | is cut off, | fell back to | not paid in full/, bad: true },
  { words: / was not done: |^No contingent was sent|^No orders came/, bad: true },
  { words: /^A message of yours was not taken| gives up its march\b/, bad: true },
  // “Cheers, Al” is told as unread too, but is no cause for alarm.
  { words: UNREAD, applies: (campaign, { unread = '' }) => namesSomething(campaign, unread), bad: true },
  { words: CAPTURE, headline: falls },
];

interface Told extends News {
  kind?: NewsKind;
  parts: Parts;
  /** 0 is the gravest. */
  rank: number;
  /** The umpire wrote it, for everyone to read. */
  announced?: boolean;
}

/** "The victory is worth…" means nothing away from the battle before it, so it is joined on. */
function withSequels(all: readonly News[]): News[] {
  const joined: News[] = [];
  for (const news of all) {
    const last = joined.at(-1);
    if (last && !last.to && !news.to && news.text.startsWith('The victory is worth ')) last.text += ` ${news.text}`;
    else joined.push({ ...news });
  }
  return joined;
}

function toldIn(campaign: Campaign, logs: readonly TurnLog[], wanted: (news: News) => boolean): Told[] {
  // A name or a reason may read like anything, but is unlikely to have a realm and a place where these do.
  const isSound = ({ gainer, place }: Parts): boolean =>
    (!gainer || campaign.players.some(({ realm }) => isAmong(gainer, realm))) &&
    (!place || campaign.places.some(({ name }) => name === place));
  const tell = (news: News): Told => {
    for (const [rank, kind] of NEWS_KINDS.entries()) {
      // What a player wrote may read like anything.
      if (kind.words !== UNREAD && UNREAD.test(news.text)) continue;
      const found = kind.words.exec(news.text);
      const parts = found?.groups ?? {};
      if (found && isSound(parts) && (kind.applies?.(campaign, parts) ?? true)) return { ...news, kind, parts, rank };
    }
    return { ...news, parts: {}, rank: NEWS_KINDS.length };
  };
  const announce = (news: News): Told => ({ ...news, parts: {}, rank: NEWS_KINDS.length, announced: true });
  // Once a battle has been settled, it is no longer to be fought.
  const isStale = ({ kind, parts }: Told): boolean =>
    kind?.words === MUSTER && !campaign.battles.some(({ name }) => name === parts.battle);
  return logs
    .flatMap(({ steps }) =>
      steps.flatMap(({ event, news }) =>
        withSequels(news)
          .filter(wanted)
          .map(event.type === 'announce' ? announce : tell),
      ),
    )
    .filter((told) => !isStale(told));
}

/** Whether a piece of news is private or announced, or names the realm or a place that it holds, or ends the campaign. */
function touches(campaign: Campaign, { id, realm }: Player): (told: Told) => boolean {
  const names = [realm, ...placesOf(campaign, id).map(({ name }) => name)].map((name) => ` ${nameKey(name)} `);
  return ({ to, text, rank, announced = false }) => {
    const words = ` ${nameKey(text)} `;
    return to !== undefined || announced || rank === 0 || names.some((name) => words.includes(name));
  };
}

/** Whether a realm is one of those in "Kent, Mercia and Wessex". "Upper Egypt" is not "Egypt". */
function isAmong(realms: string | undefined, realm: string): boolean {
  const listed = (names: string): string => `, ${names.replaceAll(' and ', ', ')}, `;
  return realms !== undefined && listed(realms).includes(listed(realm));
}

const TONES: readonly Tone[] = ['bad', 'good', 'plain'];

/** What a player was told in private, and the gazette's news that touches the realm, with the worst first. */
export function dispatchesFor(campaign: Campaign, logs: readonly TurnLog[], player: Player): Dispatch[] {
  const { id, realm } = player;
  const held = placesOf(campaign, id).map(({ name }) => name);
  const toneOf = ({ to, kind, parts }: Told): Tone => {
    if (isAmong(parts.loser, realm)) return 'bad';
    if (isAmong(parts.gainer, realm)) return 'good';
    return kind?.bad && (to || held.includes(parts.place ?? '')) ? 'bad' : 'plain';
  };
  // A battle that is still to be fought is not good news, but it cannot wait.
  const isPending = ({ parts }: Told): boolean => campaign.battles.some(({ name }) => name === parts.battle);
  return toldIn(campaign, logs, ({ to }) => !to || to.includes(id))
    .filter(touches(campaign, player))
    .map((told) => ({ ...told, tone: toneOf(told) }))
    .map((told) => ({ ...told, band: told.rank === 0 || isPending(told) ? 0 : TONES.indexOf(told.tone) }))
    .sort((a, b) => a.band - b.band || a.rank - b.rank)
    .map(({ text, tone, kind }) => ({ text: tone === 'bad' && kind?.lament ? `${kind.lament} ${text}` : text, tone }));
}

/** The rest of the gazette's news, in the order that it happened. */
export function newsElsewhere(campaign: Campaign, logs: readonly TurnLog[], player: Player): string[] {
  const isOwn = touches(campaign, player);
  return toldIn(campaign, logs, ({ to }) => !to).flatMap((told) => (isOwn(told) ? [] : told.text));
}

/** A turn's news for everyone, in the order that it happened. */
export const gazetteNews = (campaign: Campaign, log: TurnLog): string[] =>
  toldIn(campaign, [log], ({ to }) => !to).map(({ text }) => text);

const MOST_HEADLINES = 3;

/** The greatest of the public news, in a few words each. */
export function headlinesOf(campaign: Campaign, logs: readonly TurnLog[]): string[] {
  const told = toldIn(campaign, logs, ({ to }) => !to).sort((a, b) => a.rank - b.rank);
  // Three of one kind read badly, so the third waits behind the other kinds.
  const kinds = [...groupBy(told, ({ rank }) => rank).values()].map((all) =>
    all.flatMap(({ kind, parts }) => kind?.headline?.(parts) ?? []),
  );
  return unique([...kinds.flatMap((all) => all.slice(0, 2)), ...kinds.flat()]).slice(0, MOST_HEADLINES);
}
