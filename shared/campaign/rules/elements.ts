import { sum, unique, uniqueBy } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { plural } from '../../base/words';
import { makeDbaElement, POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { isBaggage, makeKind } from '../../troops/element';
import type { Marks } from '../battles/aftermath-schema';
import { lotOf, musterOf, type FieldedElement } from '../battles/fielding';
import { activePlayers, armiesOf, battleOf, byId, placeName, placesOf, realmOf } from '../campaign';
import type { Campaign, Detachment, FieldArmy } from '../campaign-schema';
import { because, reasonFault, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';
import { enemiesAt } from '../map/hosts';
import type { OrderKind, Sender } from '../orders/order-kind';
import type { Order, OrderOf } from '../orders/order-schema';
import { finder, orderedArmyName, readCounted, withArmy } from '../orders/wording';
import { canFight, freeArmy, setRoster } from '../realms/armies';
import { appointGenerals } from '../realms/generals';
import { makeTitles, oneByOne, reserveSlots, takeElements, troopsOf } from '../realms/losses';
import {
  generalRow,
  makeRow,
  negated,
  offeredTo,
  withDetachments,
  withFallen,
  withOneCommander,
} from '../realms/rosters';
import { pointsOf, unitOf } from '../treasury/ledger';
import { figureOf, WINTER, type CampaignRule, type RuleFigure } from './rule';
import { inForce, NOT_IN_FORCE, type Ruled } from './switches';
import { preferring } from '../realms/preferring';

const FIGURES = {
  general: { id: 'elements.general', label: 'Extra elements lost with the general', usual: 2, range: [0, 12] },
  camp: { id: 'elements.camp', label: 'Extra elements lost with the camp', usual: 2, range: [0, 12] },
  town: { id: 'elements.town', label: 'Elements brought back for a town', usual: 1, range: [0, 12] },
  capital: { id: 'elements.capital', label: 'Elements brought back for the capital', usual: 2, range: [0, 12] },
} satisfies Record<string, RuleFigure>;

/** One element in the reserve: a slot of a DBA list, or one of a DBM roster's losses. */
export interface Reserved {
  title: string;
  /** What else a player might call it. */
  names: string[];
  slot?: number;
  troops?: Detachment;
}

/** In the order in which they come back unless others are chosen: from the left of the list, and generals first. */
export function reserveOf(campaign: Campaign, army: FieldArmy): Reserved[] {
  if (!army.roster)
    return musterOf(campaign, army).reserved.map(({ index, element }) => ({
      title: makeDbaElement(element),
      names: [makeDbaElement(element).replace(/^\d+/, ''), ...(element.name ? [element.name] : [])],
      slot: index,
    }));
  const listed = offeredTo(army).map(({ id }) => id);
  const rank = ({ row }: Detachment): number => (row.role ? -1 : listed.indexOf(row.id));
  return oneByOne(army.fallen)
    .sort((a, b) => rank(a) - rank(b))
    .map((troops) => ({ title: makeRow(troops.row), names: [troops.row.name, makeKind(troops.row)], troops }));
}

/** The year's last winter turn, or its last turn if it has no winter. */
const recallSeason = ({ settings: { seasons } }: Ruled): number =>
  seasons.some((season) => WINTER.test(season))
    ? seasons.findLastIndex((season) => WINTER.test(season))
    : seasons.length - 1;
const recallSeasonName = (ruled: Ruled): string => ruled.settings.seasons[recallSeason(ruled)] ?? '';
export const isRecallTurn = (ruled: Ruled): boolean =>
  inForce(ruled, 'elements') && ruled.settings.season === recallSeason(ruled);

/** How many elements a realm's places bring back. Another realm's capital is only a town to it. */
const allowanceOf = (campaign: Campaign, player: string): number =>
  sum(placesOf(campaign, player), ({ capitalOf }) =>
    figureOf(campaign, capitalOf === player ? FIGURES.capital : FIGURES.town),
  );

const lotFor = (army: FieldArmy): number => lotOf(army, troopsOf(army).length + oneByOne(army.fallen).length);

/** How many of an army's own elements the winter can bring back. */
export const recallLimit = (campaign: Campaign, army: FieldArmy): number =>
  allowanceOf(campaign, army.owner) * lotFor(army);

const titleOf = ({ title }: Reserved): string => title;

const recalled = (orders: readonly Order[], army: string): string[] =>
  orders.flatMap((order) => (order.kind === 'recall' && order.army === army ? order.elements : []));

function restore(draft: CampaignDraft, army: FieldArmy, back: readonly Reserved[]): void {
  const { id, name, roster } = army;
  const why = {
    kind: 'returned',
    from: 'muster',
    reason: `${makeTitles(back.map(titleOf))} for ${name}`,
  } as const;
  if (!roster) {
    const left = reserveOf(draft.campaign, army).flatMap(({ slot = 0 }) =>
      back.some((one) => one.slot === slot) ? [] : slot,
    );
    draft.changeArmy(id, { reserve: left.reverse() });
    return draft.post({ book: 'points', ...why, to: id, amount: back.length * POINTS_PER_ELEMENT });
  }
  // A command that has been given another general has no place for the old one.
  const troops = withFallen(
    [],
    back.flatMap((one) => one.troops ?? []),
  ).filter(({ row, command }) => !row.role || roster.scale === 'condensed' || !generalRow(roster, command));
  const after = withDetachments(roster, troops);
  if (!after.ok) return;
  setRoster(draft, id, withOneCommander(after.value), why);
  draft.changeArmy(id, { fallen: withFallen(army.fallen, negated(back.flatMap((one) => one.troops ?? []))) });
  appointGenerals(draft, id);
}

/** An army that was wiped out forms again at the capital, or else at the first of the realm's places with no enemy there. */
function formAgain(draft: CampaignDraft, { id, name, owner }: FieldArmy): void {
  const { campaign } = draft;
  const safe = placesOf(campaign, owner).filter((place) => enemiesAt(campaign, place.id, owner).length === 0);
  const home = safe.find(({ capitalOf }) => capitalOf === owner) ?? safe[0];
  if (!home) return;
  draft.changeArmy(id, { place: home.id, spent: undefined });
  draft.tell(`${name} formed again at ${placeName(campaign, home.id)}.`, [owner]);
}

/** The winter's replacements. A realm with several armies, from before the rule was switched on, fills them in turn. */
export function bringBack(draft: CampaignDraft, orders: readonly Order[]): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'elements')) return;
  for (const { id } of isRecallTurn(campaign) ? activePlayers(campaign) : []) {
    let allowance = allowanceOf(campaign, id);
    for (const army of armiesOf(campaign, id)) {
      const { queue } = preferring(reserveOf(campaign, army), recalled(orders, army.id), titleOf);
      const back = queue.slice(0, allowance * lotFor(army));
      if (back.length === 0) continue;
      if (battleOf(campaign, army.id)) {
        draft.tell(`${army.name} brought nothing back, as there is a battle to settle.`, [id]);
        continue;
      }
      allowance -= Math.ceil(back.length / lotFor(army));
      restore(draft, army, back);
      draft.tell(`${army.name} brought back ${makeTitles(back.map(titleOf))}.`, [id]);
    }
  }
  for (const army of campaign.armies)
    if (army.spent && army.place === null && canFight(campaign, army) && !battleOf(campaign, army.id))
      formAgain(draft, army);
}

/** Whether the army's commander, and whether its camp or any of its baggage, was lost in a battle. */
export function blowsTo(
  army: FieldArmy,
  elements: readonly FieldedElement[],
  { fates, camps }: Marks,
): { general: boolean; camp: boolean } {
  const lost = elements.filter((element) => element.army.id === army.id && fates[element.id] === 'destroyed');
  const commands = ({ general, row }: FieldedElement): boolean =>
    Boolean(general) && (!army.roster || byId(army.roster.rows, row)?.role === 'cinc');
  return { general: lost.some(commands), camp: lost.some(isBaggage) || (camps?.includes(army.id) ?? false) };
}

/** Notes the elements that a DBA army lost on the table. It comes before their points are posted. */
export function reserveTheLost(draft: CampaignDraft, army: FieldArmy, lost: readonly FieldedElement[]): void {
  if (!inForce(draft.campaign, 'elements')) return;
  const { fielded } = musterOf(draft.campaign, army);
  reserveSlots(
    draft,
    army,
    lost.flatMap(({ army: { id }, slot = 0 }) => (id === army.id ? (fielded[slot]?.index ?? []) : [])),
  );
}

/** Sends more elements to the reserve for a lost general or camp. */
export function scatter(draft: CampaignDraft, army: FieldArmy, blows: ReturnType<typeof blowsTo>, cause: string): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'elements')) return;
  for (const blow of ['general', 'camp'] as const) {
    const count = blows[blow] ? figureOf(campaign, FIGURES[blow]) : 0;
    const lost = count > 0 && takeElements(draft, army.id, count, { kind: 'scattered', cause });
    if (lost) draft.tell(`With the ${blow}, ${army.name} also lost ${lost}.`, [army.owner], 'loss');
  }
}

/** The umpire's correction of a DBA army's reserve. A DBM roster is corrected with `amendRoster`. */
export function setReserve(draft: CampaignDraft, { army: id, reserve, reason }: EventOf<'setReserve'>): Result<string> {
  const { campaign } = draft;
  if (unitOf(campaign) !== 'elements') return NOT_IN_FORCE;
  const army = freeArmy(campaign, id);
  if (!army.ok) return army;
  const { name, owner } = army.value;
  const { all } = musterOf(campaign, army.value);
  const slots = unique(reserve).sort((a, b) => b - a);
  if (slots.some((slot) => slot >= all.length))
    return fail(`the army “${name}” has only ${plural(all.length, 'element')}`);
  const amount = (all.length - slots.length) * POINTS_PER_ELEMENT - pointsOf(campaign, id);
  draft.changeArmy(id, { reserve: slots });
  draft.post({ book: 'points', kind: 'correction', from: 'umpire', to: id, amount, reason: reason.trim() });
  draft.tell(`${draft.umpire} corrects the reserve of ${name}${because(reason)}`, [owner]);
  draft.disclose(`corrects the reserve of ${realmOf(campaign, owner)}${because(reason)}`);
  return reasonFault(reason) ?? ok(`Correction for ${name}`);
}

function parseRecall({ campaign }: Sender, text: string, army: FieldArmy): Result<OrderOf<'recall'>> {
  const kinds = uniqueBy(reserveOf(campaign, army), titleOf);
  const find = finder('element in the reserve', kinds, ({ title, names }) => [title, ...names]);
  const named = readCounted(text, find);
  return named.ok ? ok({ kind: 'recall', army: army.id, elements: named.value.map(titleOf) }) : named;
}

export const recallOrder: OrderKind<OrderOf<'recall'>> = {
  verbs: ['bring back', 'recall'],
  inUse: (campaign) => inForce(campaign, 'elements'),
  hints: (campaign) => (isRecallTurn(campaign) ? ['bring back 2 TROOPS and 1 TROOPS'] : []),
  parse: (sender, text) =>
    withArmy(sender, text, /\s+(?:for|to|into)\s+/gi, (what, army) => parseRecall(sender, what, army)),
  describe: (campaign, { army, elements: titles }) =>
    `Bring back ${makeTitles(titles)} for ${orderedArmyName(campaign, army)}`,
  // It is only checked here: `bringBack` comes last in the turn.
  obey({ campaign }, order, player) {
    const army = freeArmy(campaign, order.army);
    if (!army.ok) return army;
    if (!isRecallTurn(campaign)) return fail(`elements come back only in ${recallSeasonName(campaign)}`);
    const orders = campaign.orders[player] ?? [];
    const titles = recalled(orders.slice(0, orders.indexOf(order) + 1), order.army);
    const { absent } = preferring(reserveOf(campaign, army.value), titles, titleOf);
    if (absent) return fail(`the reserve has too few ${absent}`);
    const limit = recallLimit(campaign, army.value);
    return titles.length > limit ? fail(`the realm’s places bring back only ${plural(limit, 'element')}`) : ok(order);
  },
};

/** K8. */
export const elements: CampaignRule = {
  id: 'elements',
  title: 'Armies of elements',
  figures: FIGURES,
  explain(ruled) {
    const of = (figure: RuleFigure): number => figureOf(ruled, figure);
    return `Each realm has one army. Elements that it loses go to its reserve. If it loses its general in a battle, ${of(FIGURES.general)} more go to the reserve, and if it loses its camp, ${of(FIGURES.camp)} more. Each ${recallSeasonName(ruled)}, the realm brings back ${plural(of(FIGURES.town), 'element')} for each town that it holds, and ${of(FIGURES.capital)} for its capital.`;
  },
  armyLines(campaign, army) {
    const reserve = reserveOf(campaign, army);
    if (reserve.length === 0) return [];
    const back = Math.min(reserve.length, recallLimit(campaign, army));
    return [
      `In the reserve: ${makeTitles(reserve.map(titleOf))}. The realm’s places bring back ${back} in ${recallSeasonName(campaign)}.`,
    ];
  },
};
