import { groupBy } from '../../base/arrays';
import { capitalise, listWords } from '../../base/words';
import { realmOf } from '../campaign';
import { OFFICES } from '../constants';
import type { Campaign } from '../campaign-schema';
import type { TurnLog } from '../history-schema';
import { makeFigure } from '../treasury/ledger';
import { opponents } from '../map/meeting';
import { reportOf, type ReportSection, type Report } from './reports';
import { dateOf } from '../settings';
import { gazetteNews, headlinesOf } from './news';
import { publicMeasure, standings, victoryLine } from './standings';
import { gazetteLines } from '../rules/registry';
import { inForce, uses } from '../rules/switches';

const turnTitle = (campaign: Campaign, { turn, date }: TurnLog): string =>
  `turn ${turn}, ${date}${turn === campaign.turn ? ', so far' : ''}`;

/** `logs` are the last turn's and this one's. */
export function gazette(campaign: Campaign, logs: readonly TurnLog[]): Report {
  const { name, turn, settings, offices, alliances, battles, places } = campaign;
  const realm = (id: string | null): string => realmOf(campaign, id);
  const scored = inForce(campaign, 'prestige');
  const offered = uses(campaign, 'offices') ? OFFICES : [];
  const holdings = groupBy(places, ({ owner }) => owner);
  const sections: ReportSection[] = [
    ...logs.map((log) => ({
      heading: `News of ${turnTitle(campaign, log)}`,
      lines: gazetteNews(campaign, log),
    })),
    {
      heading: 'Battles to be fought',
      lines: battles.map((battle) => `${battle.name}: ${opponents(campaign, battle)}.`),
    },
    { heading: 'How things stand', lines: gazetteLines(campaign) },
    {
      heading: 'Standings',
      lines: [
        `${victoryLine(campaign)}${scored ? ' A realm’s score is its prestige, with more added for the places that it holds.' : ''}`,
      ],
      table: {
        head: ['No.', 'Realm', 'Places', 'Victories', 'Prestige', ...(scored ? ['Score'] : [])],
        figures: [0, 2, 3, 4, 5],
        rows: standings(campaign, publicMeasure(campaign)).map(({ rank, player, places: held, prestige }) => [
          String(rank),
          player.name ? `${player.realm} (${player.name})` : player.realm,
          String(held),
          String(player.victories),
          makeFigure(player.prestige),
          ...(scored ? [makeFigure(prestige)] : []),
        ]),
      },
    },
    {
      heading: offered.length > 0 ? 'Offices and alliances' : 'Alliances',
      lines: [
        ...offered.flatMap((office) => (offices[office] ? [`${capitalise(office)}: ${realm(offices[office])}.`] : [])),
        ...alliances.map((alliance) => `${alliance.name}: ${listWords(alliance.members.map(realm))}.`),
      ],
    },
    {
      heading: 'Who holds what',
      table: {
        head: ['Realm', 'Places'],
        figures: [],
        rows: [...campaign.players.map(({ id }) => id), null].flatMap((owner) => {
          const held = holdings.get(owner)?.map((place) => place.name);
          return held ? [[owner ? realm(owner) : 'Nobody', held.join(', ')]] : [];
        }),
      },
    },
  ];
  return reportOf(campaign, {
    title: `${name}: the gazette`,
    subtitle: `Turn ${turn}, ${dateOf(settings)}`,
    headlines: headlinesOf(campaign, logs),
    sections,
  });
}
