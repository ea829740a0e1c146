import { sum } from '../../base/arrays';
import { capitalise, plural } from '../../base/words';
import { armiesOf, placesOf, realmOf } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import type { TurnLog } from '../history-schema';
import {
  crownsOf,
  loansWith,
  netOf,
  makeCrowns,
  makeFigure,
  makeLoan,
  pointsOf,
  shownAmount,
  strengthUnit,
  unitOf,
} from '../treasury/ledger';
import { forecast } from '../orders/orders';
import { makeOrder } from '../orders/order-kinds';
import { realmLines } from '../rules/registry';
import { inForce, uses } from '../rules/switches';
import { dispatchesFor } from './news';
import { outOfSightSection, type Sighting } from './sightings';
import { publicMeasure, standings, victoryLine } from './standings';
import { orderForm } from './order-form';
import { armiesSection, privateSubtitle, scoutsSection } from './realm-sections';
import { reportOf, type ReportSection, type Report } from './reports';
import { statementTable } from './statement-table';

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (rank: number): string =>
  `${rank}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`;

/** As the gazette ranks it: "3rd of 6". */
function rankOf(campaign: Campaign, id: string): { rank: string; level: boolean; prestige: number } | undefined {
  const table = standings(campaign, publicMeasure(campaign));
  const own = table.find(({ player }) => player.id === id);
  const level = table.some((other) => other !== own && other.rank === own?.rank);
  return own && { rank: `${ordinal(own.rank)} of ${table.length}`, level, prestige: own.prestige };
}

function standingLines(campaign: Campaign, id: string): string[] {
  const own = rankOf(campaign, id);
  if (!own) return [];
  const held = campaign.places.length > 0 ? `, with ${plural(placesOf(campaign, id).length, 'place')}` : '';
  // The prestige rule has a line of its own.
  const prestige = inForce(campaign, 'prestige') ? '' : ` You have ${makeFigure(own.prestige)} prestige.`;
  const lost = campaign.places.filter(({ capitalOf, owner }) => capitalOf === id && owner !== id);
  return [
    `You are ${own.level ? 'joint ' : ''}${own.rank}${held}.${prestige} ${victoryLine(campaign)}`,
    ...lost.map(
      ({ name, owner }) => `Your capital, ${name}, is held by ${owner ? realmOf(campaign, owner) : 'nobody'}.`,
    ),
  ];
}

/** The few figures that a player looks for first. */
export function glanceOf(campaign: Campaign, id: string): [label: string, figure: string][] {
  const unit = unitOf(campaign);
  const points = sum(armiesOf(campaign, id), (army) => pointsOf(campaign, army.id));
  const figures: [string, string | false | undefined][] = [
    ['Standing', rankOf(campaign, id)?.rank],
    ['Places', campaign.places.length > 0 && String(placesOf(campaign, id).length)],
    [capitalise(strengthUnit(unit)), makeFigure(shownAmount(unit, 'points', points))],
    ['Crowns', uses(campaign, 'crowns') && makeFigure(crownsOf(campaign, id))],
  ];
  return figures.flatMap(([label, figure]) => (figure ? [[label, figure]] : []));
}

/** Only what the player may know: his own books and armies, and what is next to them. */
export function privateReport(
  campaign: Campaign,
  logs: readonly TurnLog[],
  player: Player,
  sightings: readonly Sighting[] = [],
): Report {
  const { id } = player;
  const news = dispatchesFor(campaign, logs, player);
  const coming = forecast(campaign, id);
  const [income, upkeep] = (['income', 'upkeep'] as const).map((kind) => Math.abs(netOf(coming.entries, id, [kind])));
  const crowns = uses(campaign, 'crowns');
  const sections: ReportSection[] = [
    { heading: 'Dispatches', lead: true, lines: news.map(({ text }) => text), tones: news.map(({ tone }) => tone) },
    armiesSection(campaign, id),
    scoutsSection(campaign, id),
    outOfSightSection(campaign, sightings),
    {
      heading: 'Your treasury',
      lines: !crowns
        ? []
        : [
            `You have ${makeCrowns(crownsOf(campaign, id))}.`,
            `This turn will bring in ${income} and cost ${upkeep} in upkeep, leaving ${makeCrowns(crownsOf(coming.after, id))}${campaign.orders[id]?.length ? ' after your orders' : ' to spend'}.`,
            ...loansWith(campaign, id).map((loan) => makeLoan(campaign, loan, id)),
          ],
    },
    { heading: 'Your realm', lines: [...standingLines(campaign, id), ...realmLines(campaign, player)] },
    { heading: 'Crowns in and out', table: crowns ? statementTable(campaign, id, logs, 'crowns') : undefined },
    { heading: 'Troops gained and lost', table: statementTable(campaign, id, logs, 'points') },
    {
      heading: 'Orders that you have given',
      lines: campaign.orders[id]?.map((order) => `${makeOrder(campaign, order)}.`),
    },
  ];
  return reportOf(campaign, {
    title: `${player.realm}: private report`,
    subtitle: privateSubtitle(campaign, player),
    sections,
    form: orderForm(campaign, player),
  });
}
