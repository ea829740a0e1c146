import { allianceOf, areFriends, armiesOf, byId, overlordOf, placesOf } from '../campaign';
import type { Player } from '../campaign-schema';
import type { Treaty } from '../constants';
import { CampaignDraft } from '../draft';
import { strengthOf } from '../map/hosts';
import { waysFrom } from '../map/map';
import type { RealmView } from '../map/realm-view';
import type { Order } from '../orders/order-schema';
import { publicMeasure, standings } from '../reports/standings';
import { inForce } from '../rules/switches';
import { makeTreaties } from '../rules/treaties';
import { isReady, turnsInField } from './outlook';

/** A leader this far ahead of a realm is one to combine against. */
const DANGEROUS_LEAD = 1.3;

const mayAnswer = ({ regent }: Player): boolean => !(regent?.forGood && regent.kind === 'caretaker');

/** Whether any place that is not a friend's lies within two turns' march. */
const hasQuarry = (view: RealmView): boolean =>
  armiesOf(view, view.viewer).some(({ place }) => {
    const near = waysFrom(view, place ?? '', 2 * view.settings.moves);
    return view.places.some(({ id, owner }) => near.has(id) && !areFriends(view, owner, view.viewer));
  });

/** The realms pair off in order, each with the first that is near enough to help it, or else with the next. */
function partnerAmong(view: RealmView, realms: readonly string[]): string | undefined {
  const single = [...realms];
  while (single.includes(view.viewer) && single.length > 1) {
    const first = single.shift() as string;
    const near = new Set(
      placesOf(view, first).flatMap(({ id }) => [...waysFrom(view, id, view.settings.moves).keys()]),
    );
    const neighbour = single.findIndex((realm) => placesOf(view, realm).some(({ id }) => near.has(id)));
    const [second] = single.splice(Math.max(0, neighbour), 1);
    if (first === view.viewer) return second;
    if (second === view.viewer) return first;
  }
  return undefined;
}

/**
 * An adventurer's treaties. Its offers follow from the public standings, so two regents make them in the same turn, and
 * a player who is told of one can take it up in the next.
 */
export function diplomacy(view: RealmView): Order[] {
  const { viewer } = view;
  if (!inForce(view, 'tributaries')) return [];
  const treaty = (kind: Treaty, other: string): Order[] => [{ kind: 'treaty', treaty: kind, with: other }];
  const own = armiesOf(view, viewer);
  const ready = turnsInField(view, 2) > 1 && own.some((army) => isReady(view, army));
  const overlord = overlordOf(view, viewer);
  // It pays tribute only while its overlord has the stronger army in sight.
  if (overlord)
    return strengthOf(view, armiesOf(view, overlord)) > strengthOf(view, own) ? [] : treaty('rebel', overlord);

  const measure = publicMeasure(view);
  const [leader, ...rest] = standings(view, measure);
  const allies = allianceOf(view, viewer)?.members.filter((member) => member !== viewer);
  if (allies) {
    const rival = allies.find((ally) => ally === leader?.player.id) ?? (hasQuarry(view) ? undefined : allies[0]);
    return ready && rival ? treaty('break', rival) : [];
  }
  const outstripped = rest.flatMap(({ player, [measure]: figure }) =>
    mayAnswer(player) &&
    !player.overlord &&
    !allianceOf(view, player.id) &&
    (leader?.[measure] ?? 0) > figure * DANGEROUS_LEAD
      ? player.id
      : [],
  );
  const partner = partnerAmong(view, outstripped);
  if (!partner) return [];
  // A player is asked on two turns of the year, and then left in peace.
  const asks = byId(view.players, partner)?.regent?.forGood || view.settings.season < 2;
  return asks ? treaty('ally', partner) : [];
}

/** A rebellion or a breach takes effect before the marches, so they are planned with it in mind. */
export function afterTreaties(view: RealmView, orders: readonly Order[]): RealmView {
  const draft = new CampaignDraft(view);
  makeTreaties(
    draft,
    orders.flatMap((order) => (order.kind === 'treaty' ? { player: view.viewer, order } : [])),
  );
  return { ...view, players: draft.campaign.players, alliances: draft.campaign.alliances };
}
