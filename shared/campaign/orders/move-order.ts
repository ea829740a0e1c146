import { armiesOf, byId, placeName } from '../campaign';
import { listWords, plural } from '../../base/words';
import type { FieldArmy, Campaign } from '../campaign-schema';
import { ok, fail, type Failure, type Result } from '../../base/result';
import { wayBetween } from '../map/map';
import { orderedArmyName, cutAt, placeFinder, ownArmyNamed, withArmy } from './wording';
import { firstLeg, standingIfLong } from './long-march';
import type { OrderKind, Sender } from './order-kind';
import type { OrderOf } from './order-schema';
import { freeArmy } from '../realms/armies';
import { only } from '../../base/arrays';
import { ROUTE_KINDS, type RouteKind } from '../constants';
import { marchesFrom, mindsRoutes, stagesFault, stagesOf } from '../map/marches';
import { isShut } from '../rules/seasons';
import { inForce, uses } from '../rules/switches';

const SIEGE_VERBS = ['besiege', 'lay siege to'];

/** The way that an army would march this turn if there is one, and otherwise the shortest, as a long march. */
function legOf(campaign: Campaign, from: string, to: string, bySea: boolean): string[] | undefined {
  const sailed = bySea ? marchesFrom(campaign, from, 'sea').get(to) : undefined;
  return (
    sailed ??
    (mindsRoutes(campaign) ? marchesFrom(campaign, from).get(to) : undefined) ??
    wayBetween(campaign, from, to)
  );
}

function wayThrough(campaign: Campaign, army: FieldArmy, names: string[], verb: string): Result<OrderOf<'move'>> {
  const way: string[] = [];
  const [besiege, bySea] = [SIEGE_VERBS.includes(verb), verb === 'sail'];
  for (const name of names) {
    const place = placeFinder(campaign.places)(name);
    if (!place.ok) return place;
    const from = way.at(-1) ?? army.place;
    if (from === null) return fail(`the army “${army.name}” is not on the map`);
    if (from === place.value.id && !besiege) return fail(`the army “${army.name}” is at ${place.value.name} already`);
    const leg = legOf(campaign, from, place.value.id, bySea);
    if (!leg) return fail(`no route leads to ${place.value.name}`);
    way.push(...leg);
  }
  if (bySea && !stagesOf(campaign, army.place ?? '', way).includes('sea'))
    return fail(`no sea lane leads to ${placeName(campaign, way.at(-1) ?? null)}: write “move” to go by land`);
  return ok(standingIfLong(campaign, army.place, { kind: 'move', army: army.id, way, ...(besiege && { besiege }) }));
}

function routeOf(campaign: Campaign, army: FieldArmy, route: string, verb: string): Result<OrderOf<'move'>> {
  const [goal = '', ...via] = route.split(/\s+(?:via|through)\s+/i);
  const direct = wayThrough(campaign, army, [route], verb);
  return direct.ok || via.length === 0
    ? direct
    : wayThrough(campaign, army, [...via.join(',').split(/\s*,\s*|\s+and\s+/i), goal], verb);
}

/** "ARMY", "ARMY from PLACE" or "from PLACE". A start that is wrong is refused, as the writer may mean another army. */
function marcherOf(sender: Sender, text: string): Result<FieldArmy> {
  const { campaign, player } = sender;
  const [whole, from] = [ownArmyNamed(sender, text), /\s+from\s+/gi];
  if (whole.ok || ` ${text}`.search(from) < 0) return whole;
  const read = (name: string, start: string): Result<FieldArmy> => {
    const place = placeFinder(campaign.places)(start);
    if (!place.ok) return place;
    const there = !name && only(armiesOf(campaign, player.id).filter((army) => army.place === place.value.id));
    const army = there ? ok(there) : ownArmyNamed(sender, name);
    return army.ok && army.value.place !== place.value.id
      ? fail(`the army “${army.value.name}” is not at ${place.value.name}`)
      : army;
  };
  return cutAt(` ${text}`, from, read, 'move ARMY from PLACE to PLACE');
}

function parse(sender: Sender, text: string, verb: string): Result<OrderOf<'move'>> {
  const { campaign } = sender;
  if (SIEGE_VERBS.includes(verb))
    return withArmy(sender, text, /\s+with\s+/gi, (route, army) => routeOf(campaign, army, route, verb));
  const read = (name: string, route: string): Result<OrderOf<'move'>> => {
    const army = marcherOf(sender, name);
    return army.ok ? routeOf(campaign, army.value, route, verb) : army;
  };
  return cutAt(` ${text}`, /\s+to\s+|\s*(?:->|→)\s*/gi, read, `${verb === 'sail' ? verb : 'move'} ARMY to PLACE`);
}

export function marchFault(
  campaign: Campaign,
  { army: id, way, besiege, standing }: OrderOf<'move'>,
): Failure | undefined {
  const free = freeArmy(campaign, id);
  if (!free.ok) return free;
  const { name, owner, place, unpaid, inside } = free.value;
  const { moves } = campaign.settings;
  if (place === null) return fail(`the army “${name}” is not on the map`);
  const goal = byId(campaign.places, way.at(-1) ?? place);
  if (besiege && goal?.owner === owner) return fail(`the realm already holds ${goal.name}`);
  if (besiege && way.length === 0) return undefined;
  if (unpaid && uses(campaign, 'crowns')) return fail(`${name} will not march, as the upkeep cannot be paid`);
  if (inside) return fail(`${name} must give battle to get out of ${placeName(campaign, place)}`);
  if (way.length === 0 || (way.length > moves && !standing))
    return fail(`that is ${plural(way.length, 'move')}, and an army makes ${plural(moves, 'move')} a turn at most`);
  const stages = stagesOf(campaign, place, way);
  const gap = stages.indexOf(undefined);
  // A standing march need only be able to set out.
  const marched = standing ? stages.slice(0, firstLeg(campaign, place, way).length || 1) : stages;
  if (gap < 0) return stagesFault(campaign, marched as RouteKind[]);
  return fail(
    `no route joins ${placeName(campaign, way[gap - 1] ?? place)} to ${placeName(campaign, way[gap] ?? null)}`,
  );
}

/** "Move" and "Capua via Cumae", for an order's wording with or without its army. */
export function marchWords(
  campaign: Campaign,
  { army, way, besiege }: OrderOf<'move'>,
): { verb: string; goal: string } {
  const start = byId(campaign.armies, army)?.place ?? null;
  const via = way.slice(0, -1).map((id) => placeName(campaign, id));
  return {
    verb: besiege ? 'Besiege' : stagesOf(campaign, start ?? '', way).includes('sea') ? 'Sail' : 'Move',
    goal: `${placeName(campaign, way.at(-1) ?? start)}${via.length > 0 ? ` via ${listWords(via)}` : ''}`,
  };
}

export const moveOrder: OrderKind<OrderOf<'move'>> = {
  verbs: ['move', 'march', 'sail', ...SIEGE_VERBS],
  hints: (campaign) =>
    campaign.places.length === 0 || ROUTE_KINDS.every((kind) => isShut(campaign, kind))
      ? []
      : [
          'move ARMY to PLACE',
          ...(campaign.routes.some(([, , kind]) => kind === 'sea') ? ['sail ARMY to PLACE'] : []),
          ...(inForce(campaign, 'walls') ? ['besiege PLACE with ARMY'] : []),
        ],
  parse,
  describe(campaign, order) {
    const [{ verb, goal }, army] = [marchWords(campaign, order), orderedArmyName(campaign, order.army)];
    return order.besiege ? `${verb} ${goal} with ${army}` : `${verb} ${army} to ${goal}`;
  },
  // It is only checked here: the armies then all march together.
  obey: ({ campaign }, order) => marchFault(campaign, order) ?? ok(order),
};
