import { fail, ok, type Result } from '@shared/base/result';
import { byId } from '@shared/campaign/campaign';
import type { Campaign, FieldArmy, Player } from '@shared/campaign/campaign-schema';
import { marchNotes, ordersWith } from '@shared/campaign/orders/choices';
import { plainLine } from '@shared/campaign/orders/mail-lines';
import { orderHeading } from '@shared/campaign/orders/order-heading';
import { makeOrder, parseOrder, isOrder } from '@shared/campaign/orders/order-kinds';
import type { Order } from '@shared/campaign/orders/order-schema';
import { dispatchFault, forecast } from '@shared/campaign/orders/orders';
import { haltingLines, ordersOf } from '@shared/campaign/orders/standing-orders';
import { uses } from '@shared/campaign/rules/switches';
import { crownsOf, makeCrowns } from '@shared/campaign/treasury/ledger';

export interface WrittenOrder {
  order: Order;
  text: string;
  /** What it costs or risks. */
  notes: string[];
  fault?: string;
}

/** The orders that a player is writing, checked by the rules against the realm's own view. */
export class OrderPad {
  readonly player: Player;
  /** An order that was typed is sent in the words that were read. */
  private readonly typed = new WeakMap<Order, string>();

  constructor(
    public view: Campaign,
    player: string,
  ) {
    this.player = byId(view.players, player) as Player;
  }

  private get orders(): Order[] {
    return ordersOf(this.view, this.player.id);
  }

  private viewWith(orders: Order[]): Campaign {
    return { ...this.view, orders: { [this.player.id]: orders } };
  }

  private crownsAfter(orders: Order[]): number {
    return crownsOf(forecast(this.viewWith(orders), this.player.id).after, this.player.id);
  }

  /** With no order, the army holds. */
  give(army: FieldArmy, order: Order | undefined): void {
    this.view = this.viewWith(ordersWith(this.view, army, order?.kind ?? 'move', order));
  }

  remove(order: Order): void {
    this.view = this.viewWith(this.orders.filter((other) => other !== order));
  }

  /** Takes a line as a mail's would be taken, or says why not. */
  write(line: string): Result<undefined> {
    const { view, player } = this;
    const text = plainLine(line);
    if (!isOrder(view, text)) return fail('that is not an order. “What can I write?” has the wording');
    const read = parseOrder({ campaign: view, player, earlier: this.orders }, text);
    if (!read.ok) return read;
    const order = read.value;
    if (!order) return fail('an army with no order holds, so remove its order instead');
    const army = 'army' in order && order.kind !== 'recruit' && byId(view.armies, order.army);
    const orders = army ? ordersWith(view, army, order.kind, order) : [...this.orders, order];
    const fault = dispatchFault(view, { player: player.id, turn: view.turn, orders, replace: true });
    if (fault) return fault;
    this.typed.set(order, text);
    this.view = this.viewWith(orders);
    return ok(undefined);
  }

  private notesOn(order: Order): string[] {
    const { view, orders } = this;
    const cost = this.crownsAfter(orders.filter((other) => other !== order)) - this.crownsAfter(orders);
    const army = order.kind === 'move' && byId(view.armies, order.army);
    const goal = army && byId(view.places, order.way.at(-1) ?? army.place);
    return [
      ...(cost > 0 ? [`It costs ${makeCrowns(cost)}.`] : []),
      ...(army && goal ? marchNotes(view, army, goal, order.way) : []),
    ];
  }

  get written(): WrittenOrder[] {
    const { refusals } = forecast(this.view, this.player.id);
    return this.orders.map((order) => ({
      order,
      text: makeOrder(this.view, order),
      notes: this.notesOn(order),
      fault: refusals.find((refusal) => refusal.order === order)?.reason,
    }));
  }

  get treasury(): string | undefined {
    if (!uses(this.view, 'crowns')) return undefined;
    return `After income, upkeep and these orders you will have ${makeCrowns(this.crownsAfter(this.orders))}.`;
  }

  /** The mail to the umpire, a line at a time. */
  get letter(): string[] {
    const lines = this.orders.map((order) => this.typed.get(order) ?? makeOrder(this.view, order));
    lines.push(...haltingLines(this.view, this.player.id, this.orders));
    return [orderHeading(this.view, this.player.realm), ...(lines.length > 0 ? lines : ['Hold all'])];
  }
}
