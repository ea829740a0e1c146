import { fail, ok, type Result } from '../../base/result';
import { plural } from '../../base/words';
import { areFriends, battleOf, byId, isFriendly, placeName, realmOf } from '../campaign';
import type { Campaign, FieldArmy, Place } from '../campaign-schema';
import { STANCES, type Stance } from '../constants';
import { because, missing, rangeFault, reasonFault, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';
import { enemiesAt, garrisonOf, hostsAt } from '../map/hosts';
import { neighbours, siegeAt } from '../map/map';
import type { OrderKind, Sender } from '../orders/order-kind';
import type { OrderOf } from '../orders/order-schema';
import { orderedArmyName, ownArmyNamed, placeFinder, withArmy } from '../orders/wording';
import { suffer } from '../realms/losses';
import { mayRetreatBy } from './routes';
import { figureOf, type CampaignRule, type RuleFigure } from './rule';
import { isInQuarters } from './seasons';
import { inForce, NOT_IN_FORCE } from './switches';

const FIGURES = {
  town: { id: 'walls.town', label: 'Roll needed to take a town', usual: 5, range: [1, 6] },
  capital: { id: 'walls.capital', label: 'Roll needed to take a capital', usual: 6, range: [1, 6] },
  garrison: { id: 'walls.garrison', label: 'Roll needed with an army inside', usual: 6, range: [1, 6] },
  easier: { id: 'walls.easier', label: 'Each turn of siege lowers it by', usual: 1, range: [0, 5] },
  cost: { id: 'walls.cost', label: 'Elements that a failure costs', usual: 1, range: [0, 12] },
} satisfies Record<string, RuleFigure>;

export const STANCE_NAMES: Record<Stance, string> = {
  battle: 'Give battle',
  siege: 'Stand a siege',
  withdraw: 'Withdraw',
};

export const wallsOf = (campaign: Campaign, place: Pick<Place, 'walls' | 'capitalOf'>): number =>
  place.walls ?? figureOf(campaign, place.capitalOf ? FIGURES.capital : FIGURES.town);

function turnsBesieged(campaign: Campaign, place: string, besieger: string): number {
  const siege = siegeAt(campaign, place);
  return siege && areFriends(campaign, siege.by, besieger) ? siege.turns : 0;
}

/** Undefined for a place with no walls and nobody inside. */
export function scoreToTake(campaign: Campaign, place: Place, besieger: string): number | undefined {
  const held = garrisonOf(campaign, place.id).length > 0 ? figureOf(campaign, FIGURES.garrison) : 1;
  const score = Math.max(wallsOf(campaign, place), held);
  const eased = turnsBesieged(campaign, place.id, besieger) * figureOf(campaign, FIGURES.easier);
  return score > 1 ? Math.max(1, score - eased) : undefined;
}

function noteSiege({ campaign }: CampaignDraft, place: string, by: string, turns: number): void {
  campaign.sieges = [...(campaign.sieges ?? []).filter((siege) => siege.place !== place), { place, by, turns }];
}

/** A failed roll: the siege is a turn older, and costs the besieger. */
export function repel(draft: CampaignDraft, { id, name }: Place, army: FieldArmy): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'walls')) return;
  noteSiege(draft, id, army.owner, turnsBesieged(campaign, id, army.owner) + 1);
  suffer(
    draft,
    army,
    figureOf(campaign, FIGURES.cost),
    { kind: 'siege', cause: `The siege of ${name}` },
    `failed to take ${name}`,
  );
}

function withdraw(draft: CampaignDraft, { id, name, owner }: FieldArmy, from: Place, enemies: FieldArmy[]): void {
  const { campaign } = draft;
  const open = neighbours(campaign, from.id).filter(
    (to) =>
      isFriendly(campaign, to, owner) &&
      mayRetreatBy(campaign, from.id, to, owner) &&
      enemiesAt(campaign, to, owner).length === 0,
  );
  const to = open.find((place) => enemies.every(({ cameFrom }) => cameFrom !== place)) ?? open[0];
  if (!to) return draft.tell(`${name} had no friendly place to withdraw to, and must give battle.`, [owner], 'check');
  draft.changeArmy(id, { place: to, cameFrom: undefined });
  draft.tell(`${name} withdrew from ${from.name} to ${placeName(campaign, to)}.`, [owner], 'check');
}

/** Armies that will not give battle go behind the walls, or away. One that has marched on a standing enemy must fight. */
export function takeStances(draft: CampaignDraft, place: Place, marched: ReadonlySet<string>): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'walls')) return;
  for (const army of hostsAt(campaign, place.id).flat()) {
    const { id, owner, stance, inside } = army;
    const enemies = enemiesAt(campaign, place.id, owner).filter((enemy) => !enemy.inside);
    const attacks = marched.has(id) && enemies.some((enemy) => !marched.has(enemy.id));
    if (inside || enemies.length === 0 || attacks || battleOf(campaign, id)) continue;
    if (stance === 'withdraw') withdraw(draft, army, place, enemies);
    else if (stance === 'siege' && isFriendly(campaign, place.id, owner)) goInside(draft, army);
  }
}

export function goInside(draft: CampaignDraft, { id, owner, place }: FieldArmy): void {
  const { campaign } = draft;
  draft.changeArmy(id, { inside: true });
  draft.proclaim(`An army of ${realmOf(campaign, owner)} stands a siege in ${placeName(campaign, place)}.`, {
    kind: 'besieged',
    losers: [owner],
    ...(place && { place }),
  });
}

/** An army that is inside comes out only to give battle. */
function adopt(draft: CampaignDraft, id: string, stance: Stance): void {
  if (stance === 'battle') draft.changeArmy(id, { stance: undefined, inside: undefined });
  else draft.changeArmy(id, { stance });
}

/** The umpire's word on an army's stance, and on how long it has been out of supply. */
export function setStance(
  draft: CampaignDraft,
  { army: id, stance, hungry, reason }: EventOf<'setStance'>,
): Result<string> {
  const { campaign } = draft;
  const army = byId(campaign.armies, id);
  if (!army) return missing('army');
  if (
    (stance !== 'battle' && stance !== stanceOf(army) && !inForce(campaign, 'walls')) ||
    (hungry > 0 && !inForce(campaign, 'supply'))
  )
    return NOT_IN_FORCE;
  if (stance !== stanceOf(army)) adopt(draft, id, stance);
  draft.changeArmy(id, { hungry: hungry || undefined });
  draft.tell(`${draft.umpire} changes the stance or supply of ${army.name}${because(reason)}`, [army.owner]);
  draft.disclose(`changes the stance or supply of an army of ${realmOf(campaign, army.owner)}${because(reason)}`);
  return reasonFault(reason) ?? ok(`Change to ${army.name}`);
}

/** The umpire's word on how long a siege has lasted. */
export function setSiege(draft: CampaignDraft, { place, turns, reason }: EventOf<'setSiege'>): Result<string> {
  const { campaign } = draft;
  if (!inForce(campaign, 'walls')) return NOT_IN_FORCE;
  if (!byId(campaign.places, place)) return missing('place');
  const name = placeName(campaign, place);
  const besieger = hostsAt(campaign, place)
    .flat()
    .find(({ owner }) => !isFriendly(campaign, place, owner));
  if (!besieger) return fail(`no army is besieging ${name}`);
  noteSiege(draft, place, besieger.owner, turns);
  draft.tell(`${draft.umpire} rules that the siege of ${name} has lasted ${plural(turns, 'turn')}${because(reason)}`);
  return (
    rangeFault('the turns of a siege', turns, 0, 99) ?? reasonFault(reason) ?? ok(`Change to the siege of ${name}`)
  );
}

/** What an army is doing: one that was driven behind the walls stands a siege, whatever it was told. */
export const stanceOf = ({ stance = 'battle', inside }: FieldArmy): Stance => (inside ? 'siege' : stance);

export function stancesOpen(campaign: Campaign, { place, inside }: FieldArmy): readonly Stance[] {
  if (inside) return ['battle', 'siege'];
  return place !== null && inForce(campaign, 'walls') ? STANCES : [];
}

const STANCE_VERBS: Record<string, Stance> = {
  'give battle': 'battle',
  'offer battle': 'battle',
  'sally out': 'battle',
  'stand siege': 'siege',
  'stand a siege': 'siege',
  withdraw: 'withdraw',
};

/** "ARMY", "with ARMY" or nothing, and perhaps "in PLACE". */
function parseStance(sender: Sender, text: string, verb: string): Result<OrderOf<'stance'>> {
  const order = ({ id }: FieldArmy): Result<OrderOf<'stance'>> =>
    ok({ kind: 'stance', army: id, stance: STANCE_VERBS[verb] as Stance });
  const rest = text.replace(/\s*\b(?:if|when) attacked$/i, '');
  const named = ownArmyNamed(sender, rest);
  if (named.ok) return order(named.value);
  return withArmy(sender, rest, /\s+with\s+/gi, (where, army) => {
    if (!where) return order(army);
    const [, name] = /^(?:in|at|from)\s+(.+)$/i.exec(where) ?? [];
    if (!name) return fail(`write it as “${verb} with ARMY”`);
    const place = placeFinder(sender.campaign.places)(name);
    if (!place.ok) return place;
    const bound = sender.earlier.some(
      (one) => one.kind === 'move' && one.army === army.id && one.way.at(-1) === place.value.id,
    );
    return army.place === place.value.id || bound
      ? order(army)
      : fail(`the army “${army.name}” is not at ${place.value.name}`);
  });
}

export const stanceOrder: OrderKind<OrderOf<'stance'>> = {
  verbs: Object.keys(STANCE_VERBS),
  inUse: (campaign) => inForce(campaign, 'walls') || campaign.armies.some(({ inside }) => inside),
  hints: (campaign) => (inForce(campaign, 'walls') ? ['give battle with ARMY (or stand siege, or withdraw)'] : []),
  parse: parseStance,
  describe: (campaign, { army, stance }) => `${STANCE_NAMES[stance]} with ${orderedArmyName(campaign, army)}`,
  obey(draft, order) {
    const { campaign } = draft;
    const { name, inside } = byId(campaign.armies, order.army) as FieldArmy;
    if (inside && order.stance === 'withdraw') return fail(`${name} must give battle to get out of the siege`);
    if (!inside && !inForce(campaign, 'walls')) return NOT_IN_FORCE;
    if (order.stance === 'battle' || inForce(campaign, 'walls')) adopt(draft, order.army, order.stance);
    return ok(order);
  },
};

const STANCE_LINES: Record<Stance, string> = {
  battle: 'If attacked, it gives battle.',
  siege: 'If attacked in a friendly place, it stands a siege.',
  withdraw: 'If attacked, it withdraws to a friendly place.',
};

/** K11. */
export const walls: CampaignRule = {
  id: 'walls',
  title: 'Capitals and sieges',
  figures: FIGURES,
  explain(ruled) {
    const of = (figure: RuleFigure): number => figureOf(ruled, figure);
    return `An army at another realm’s place besieges it, if no enemy gives battle. Roll a d6: it needs ${of(FIGURES.town)} to take a town, and ${of(FIGURES.capital)} to take a capital. With an army inside, it needs ${of(FIGURES.garrison)}, and that army is lost if the place falls. Each failure costs the besieger ${plural(of(FIGURES.cost), 'element')}, and lowers the roll needed next turn by ${of(FIGURES.easier)}. An army that is attacked gives battle, unless it has been ordered to stand a siege or to withdraw.`;
  },
  armyLines(campaign, { owner, place: id, stance = 'battle', inside }) {
    const place = byId(campaign.places, id);
    if (!place || inside) return [];
    const score = !isInQuarters(campaign) && !isFriendly(campaign, id, owner) && scoreToTake(campaign, place, owner);
    return [...(score ? [`A siege of ${place.name} needs a roll of ${score}.`] : []), STANCE_LINES[stance]];
  },
  gazetteLines: (campaign) =>
    (campaign.sieges ?? []).map(
      ({ place, by, turns }) =>
        `The siege of ${placeName(campaign, place)} by ${realmOf(campaign, by)} has lasted ${plural(turns, 'turn')}.`,
    ),
  lapse(draft) {
    draft.campaign.sieges &&= [];
    for (const { id, stance } of draft.campaign.armies) if (stance) draft.changeArmy(id, { stance: undefined });
  },
};
