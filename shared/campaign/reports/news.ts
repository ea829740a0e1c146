import { groupBy, unique } from '../../base/arrays';
import { byId, nameKey, placesOf } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import type { NewsKind } from '../constants';
import type { News, Step, TurnLog } from '../history-schema';
import { subjectOf, type Subject } from './news-subject';
import { olderSubject } from './older-news';

export type Tone = 'bad' | 'plain' | 'good';

export interface Dispatch {
  text: string;
  tone: Tone;
}

interface Grade {
  kind: NewsKind;
  /** Whether it is also bad for whoever holds the place or, in private news, for its reader. */
  bad?: boolean;
  applies?(subject: Subject, campaign: Campaign): boolean;
  headline?(names: Subject['names']): string;
  /** Put before it for the loser. */
  lament?: string;
}

const taken: Grade['headline'] = ({ place, gainer }) => `${place} taken by ${gainer}`;
const inSentence = (battle = ''): string => battle.replace(/^The /, 'the ');

/** The gravest first. Any other kind comes last. */
const GRADES: readonly Grade[] = [
  { kind: 'campaignWon', headline: ({ gainer }) => `The campaign is won by ${gainer}` },
  {
    kind: 'capture',
    applies: ({ place, losers }, { places }) => losers.some((id) => id === byId(places, place)?.capitalOf),
    headline: ({ place, loser, gainer }) => `${place}, capital of ${loser}, taken by ${gainer}`,
    lament: 'Your capital has fallen.',
  },
  { kind: 'subjection' },
  { kind: 'submission', headline: ({ loser, gainer }) => `The submission of ${loser} to ${gainer}` },
  { kind: 'armyLost', headline: ({ loser, place }) => `An army of ${loser} is lost at ${place}` },
  { kind: 'armySpent', bad: true },
  { kind: 'victory', headline: ({ battle, gainer }) => `Victory for ${gainer} in ${inSentence(battle)}` },
  { kind: 'capture', applies: ({ names }) => Boolean(names.loser), headline: taken },
  { kind: 'breach', headline: ({ gainer, loser }) => `A breach between ${gainer} and ${loser}` },
  { kind: 'muster', headline: ({ battle }) => `Armies gather for ${inSentence(battle)}` },
  { kind: 'siegeFailed', bad: true, headline: ({ place, loser }) => `${place} held against ${loser}` },
  { kind: 'besieged' },
  { kind: 'check', bad: true },
  { kind: 'loss', bad: true },
  { kind: 'orderFailed', bad: true },
  { kind: 'orderDropped', bad: true },
  { kind: 'unread', bad: true },
  { kind: 'capture', headline: taken },
];

interface Told extends Subject, Pick<News, 'text' | 'to'> {
  grade?: Grade;
  /** 0 is the gravest. */
  rank: number;
  /** The umpire wrote it, for everyone to read. */
  announced: boolean;
}

function toldOf(campaign: Campaign, { event, news: all }: Step, wanted: (news: News) => boolean): Told[] {
  const announced = event.type === 'announce';
  const told: Told[] = [];
  for (const news of all.filter(wanted)) {
    const kind = announced ? 'plain' : news.kind;
    const subject = kind ? subjectOf(campaign, { ...news, kind }) : olderSubject(campaign, news.text);
    const last = told.at(-1);
    // What a victory is worth means nothing away from the battle before it, so it is joined on.
    if (last && subject.kind === 'prestige') last.text += ` ${news.text}`;
    else {
      const grade = GRADES.find((one) => one.kind === subject.kind && (one.applies?.(subject, campaign) ?? true));
      const rank = grade ? GRADES.indexOf(grade) : GRADES.length;
      told.push({ ...subject, text: news.text, to: news.to, grade, rank, announced });
    }
  }
  // Once a battle has been settled, it is no longer to be fought.
  return told.filter(({ kind, pending }) => kind !== 'muster' || pending);
}

const toldIn = (campaign: Campaign, logs: readonly TurnLog[], wanted: (news: News) => boolean): Told[] =>
  logs.flatMap(({ steps }) => steps.flatMap((step) => toldOf(campaign, step, wanted)));

/** Whether a piece of news is private or announced, or is of the realm or a place that it holds, or ends the campaign. */
function touches(campaign: Campaign, { id, realm }: Player): (told: Told) => boolean {
  const names = [realm, ...placesOf(campaign, id).map(({ name }) => name)].map((name) => ` ${nameKey(name)} `);
  return ({ to, text, rank, announced, gainers, losers }) => {
    if (to !== undefined || announced || rank === 0 || gainers.includes(id) || losers.includes(id)) return true;
    const words = ` ${nameKey(text)} `;
    return names.some((name) => words.includes(name));
  };
}

const TONES: readonly Tone[] = ['bad', 'good', 'plain'];

/** What a player was told in private, and the gazette's news that touches the realm, with the worst first. */
export function dispatchesFor(campaign: Campaign, logs: readonly TurnLog[], player: Player): Dispatch[] {
  const { id } = player;
  const toneOf = ({ to, grade, gainers, losers, place }: Told): Tone => {
    if (losers.includes(id)) return 'bad';
    if (gainers.includes(id)) return 'good';
    return grade?.bad && (to || byId(campaign.places, place)?.owner === id) ? 'bad' : 'plain';
  };
  return (
    toldIn(campaign, logs, ({ to }) => !to || to.includes(id))
      .filter(touches(campaign, player))
      .map((told) => ({ ...told, tone: toneOf(told) }))
      // A battle that is still to be fought is not good news, but it cannot wait.
      .map((told) => ({ ...told, band: told.rank === 0 || told.pending ? 0 : TONES.indexOf(told.tone) }))
      .sort((a, b) => a.band - b.band || a.rank - b.rank)
      .map(({ text, tone, grade }) => ({
        text: tone === 'bad' && grade?.lament ? `${grade.lament} ${text}` : text,
        tone,
      }))
  );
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
    all.flatMap(({ grade, names }) => grade?.headline?.(names) ?? []),
  );
  return unique([...kinds.flatMap((all) => all.slice(0, 2)), ...kinds.flat()]).slice(0, MOST_HEADLINES);
}
