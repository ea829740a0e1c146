import seedrandom from 'seedrandom';
import { possibleOrders } from '@shared/campaign/orders/orders';
import { activePlayers, armiesOf } from '../../shared/campaign/campaign';
import { STANCES, type RegentKind } from '../../shared/campaign/constants';
import type { CampaignHistory } from '../../shared/campaign/history';
import { marchesFrom } from '../../shared/campaign/map/marches';
import type { Order } from '../../shared/campaign/orders/order-schema';
import { ordersEvent } from '../../shared/campaign/orders/orders';
import { standings } from '../../shared/campaign/reports/standings';
import { beginScenario } from '../../shared/campaign/scenarios/begin';
import type { Scenario } from '../../shared/campaign/scenarios/scenario-schema';

export type Ruler = RegentKind | 'random';

/** Each army holds or makes any march that is open, takes any stance, and may recruit. */
function giveRandomOrders(game: CampaignHistory, player: string, random: () => number) {
  const { campaign } = game;
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const orders = armiesOf(campaign, player).flatMap(({ id: army, place }): Order[] => [
    { kind: 'move', army, way: pick([[], ...marchesFrom(campaign, place ?? '').values()]) },
    { kind: 'stance', army, stance: pick(STANCES) },
    { kind: 'recruit', army, points: pick([0, 100, 200]) },
  ]);
  game.play(ordersEvent(campaign, player, possibleOrders(campaign, player, orders)));
}

/** Plays a scenario to its end, and gives each realm's rank in the scenario's order. */
export function playScenario(scenario: Scenario, seed: string, rulerOf: (seat: number) => Ruler) {
  const begun = beginScenario(scenario, seed);
  if (!begun.ok) throw new Error(begun.reason);
  const [game, random] = [begun.value, seedrandom(seed)];
  const seats = activePlayers(game.campaign).map(({ id }, seat) => ({ id, ruler: rulerOf(seat) }));
  // A realm with random orders has a regent only so that its battles are diced.
  for (const { id, ruler } of seats)
    game.play({
      type: 'appointRegent',
      players: [id],
      regent: { kind: ruler === 'random' ? 'caretaker' : ruler, forGood: true },
    });
  while (!game.campaign.victor && game.campaign.turn <= game.campaign.settings.lastTurn) {
    for (const { id, ruler } of seats) if (ruler === 'random') giveRandomOrders(game, id, random);
    game.play({ type: 'endTurn' });
  }
  const table = standings(game.campaign);
  return { game, ranks: seats.map(({ id }) => table.find(({ player }) => player.id === id)!.rank) };
}

/**
 * Whether an adventurer finishes above a rival, with `others` in any other seats. The two seats go round with the
 * game's number, and are swapped in every other game.
 */
export function outranks(scenario: Scenario, rival: Ruler, number: number, others = rival) {
  const { length } = scenario.realms;
  const round = Math.floor(number / 2);
  const pair = [round % length, (round + 1 + (Math.floor(round / length) % (length - 1))) % length];
  const [own, other] = number % 2 === 0 ? pair : pair.toReversed();
  const { ranks } = playScenario(scenario, `duel ${number}`, (seat) =>
    seat === own ? 'adventurer' : seat === other ? rival : others,
  );
  return ranks[own!]! < ranks[other!]!;
}
