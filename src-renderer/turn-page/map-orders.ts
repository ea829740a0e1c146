import { compareNames } from '@shared/base/words';
import { armiesOf, byId, realmOf } from '@shared/campaign/campaign';
import type { Campaign, FieldArmy, Place } from '@shared/campaign/campaign-schema';
import { marchesFrom } from '@shared/campaign/map/marches';
import { armyOrdersAt, orderOf } from '@shared/campaign/orders/choices';
import { marchFault } from '@shared/campaign/orders/move-order';
import type { PageData } from '@shared/print/turn-page/page-data';
import { make, refill, remark, row } from './dom';
import { MapOverlay } from './map-overlay';
import type { OrderPad } from './order-pad';

function reachOf(view: Campaign, { id, place }: FieldArmy): Set<string> {
  const ways = place ? [...marchesFrom(view, place)] : [];
  return new Set(ways.flatMap(([to, way]) => (marchFault(view, { kind: 'move', army: id, way }) ? [] : to)));
}

/** Lets the player tap an army and a place. Gives what draws it again. */
export function mapOrders(
  map: HTMLElement,
  pad: OrderPad,
  { seen, unseen }: PageData,
  changed: () => void,
): () => void {
  const [tools, choices] = ['tools', 'choices'].map((id) => document.getElementById(id)) as [HTMLElement, HTMLElement];
  const overlay = new MapOverlay(map, pad.view.places, choose);
  const armies = armiesOf(pad.view, pad.player.id).filter(({ place }) => place !== null);
  let army = armies[0];
  let place: Place | undefined;

  function pick(chosen: FieldArmy): void {
    [army, place] = [chosen, byId(pad.view.places, chosen.place)];
    overlay.centreOn(chosen.place);
    draw();
  }

  function choose(id: string | undefined): void {
    place = byId(pad.view.places, id);
    draw();
    choices.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }

  function placeCard({ id, name, owner }: Place): HTMLElement {
    const inHand = army;
    const offered = inHand ? armyOrdersAt(pad.view, inHand, id) : [];
    const buttons = offered.flatMap((choice) => {
      const onclick = (): void => {
        if (inHand) pad.give(inHand, choice.order);
        changed();
      };
      const state = { ariaPressed: String(choice.given), disabled: choice.fault !== undefined };
      return [row(make('button', { ...state, onclick }, choice.label)), remark(choice)];
    });
    const others = armies.filter((other) => other.place === id && other !== inHand);
    return make(
      'div',
      { className: 'card' },
      make('h3', {}, name),
      make(
        'p',
        { className: 'hint' },
        `${owner ? `Held by ${realmOf(pad.view, owner)}` : 'Free'}. ${seen[id] ?? unseen}`,
      ),
      inHand &&
        make('p', {}, offered.length > 0 ? `Orders for ${inHand.name}:` : `No route leads here for ${inHand.name}.`),
      ...buttons,
      offered.some(({ given, order }) => given && order) &&
        row(make('a', { href: '#orders' }, 'Check and send your orders')),
      ...others.map((other) => row(make('button', { onclick: () => pick(other) }, `Give orders to ${other.name}`))),
    );
  }

  function draw(): void {
    const { view } = pad;
    const near = army ? reachOf(view, army) : new Set<string>();
    const marches = armies.flatMap((one) => {
      const way = orderOf(view, one, 'move')?.way ?? [];
      return way.length > 0 ? [[one.place ?? '', ...way]] : [];
    });
    overlay.draw({ near, marches, start: army?.place, chosen: place?.id });
    const options = [...view.places]
      .sort((a, b) => Number(near.has(b.id)) - Number(near.has(a.id)) || compareNames(a.name, b.name))
      .map(({ id, name }) => make('option', { value: id, selected: id === place?.id }, name));
    const list = make('select', { ariaLabel: 'Place' }, make('option', { value: '' }, 'Or choose a place'), ...options);
    list.onchange = () => {
      overlay.centreOn(list.value);
      choose(list.value);
    };
    refill(
      tools,
      make(
        'p',
        { className: 'hint' },
        army
          ? `Tap ${armies.length > 1 ? 'an army, then ' : ''}a place to give an order. ${army.name} ${near.size > 0 ? 'can reach the ringed places' : 'cannot march'} this turn.`
          : 'Tap a place to see what is known of it.',
      ),
      row(
        ...armies.map((one) =>
          make('button', { ariaPressed: String(one === army), onclick: () => pick(one) }, one.name),
        ),
      ),
    );
    refill(choices, place && placeCard(place), row(list));
  }

  const zoom = document.getElementById('zoom') as HTMLInputElement;
  zoom.checked = true;
  zoom.onchange = () => overlay.centreOn(place?.id ?? army?.place);
  overlay.centreOn(army?.place);
  return draw;
}
