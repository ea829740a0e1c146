import { isCavalryPair, rearAt, type ElementKind, type Scale } from './element';
import type { Halves } from './halves';
import { apKey, equivalentsKey, PriceTable, type FigureKey } from './price-table';
import { EDITIONS, type Edition } from './published-prices';
import { countsAsElement, makeClass, type Role, type Troop } from './troop';

export interface Price {
  ap: Halves;
  equivalents: Halves;
  /** Figures that neither the table nor the list gives. They count as 0 until the player enters them. */
  missing: FigureKey[];
  /** What the list prints, where the table overrules it. */
  overruled?: Halves;
}

export const surcharge = ({ drill }: Troop, role: Role | undefined, table: PriceTable): Halves =>
  role ? table.adjustment(`${role === 'ally' ? 'ally' : 'general'}${drill ?? 'Irr'}`) : 0;

/** An ordinary element's price in the table. */
export function tablePrice(troop: Troop, table: PriceTable): Halves | undefined {
  if (troop.type === 'Bge') return 0;
  if (troop.type === 'TF') return table.adjustment(troop.works === 'camp' ? 'camp' : 'TF');
  if (troop.type === 'PF') return table.adjustment('PF') + (troop.works ? table.adjustment(troop.works) : 0);
  const ap = table.figure(apKey(table.edition, makeClass(troop)));
  if (ap === undefined) return undefined;
  return ap + (troop.chariots ? table.adjustment('chariots') : 0) + (troop.mounted ? table.adjustment('mounted') : 0);
}

export const rearReduction = (troop: Troop, table: PriceTable): Halves =>
  table.edition === 'classic' && troop.type === 'Cv' ? 0 : table.adjustment(`rear${troop.drill ?? 'Irr'}`);

/** From 3.2, cavalry double-based with cavalry count and cost as Cv(O) in both ranks (B2). */
export function countedAs<T extends ElementKind>(kind: T, edition: Edition, scale: Scale): T {
  const { troop, rear } = kind;
  if (edition === 'classic' || scale === 'condensed' || !rear || !isCavalryPair(kind)) return kind;
  return { ...kind, troop: { ...troop, grade: 'O' }, rear: { ...rear, troop: { ...rear.troop, grade: 'O' } } };
}

/** From 3.2 he pays a regular's surcharge (B2), on the only price that the table has for his elephant. */
export const isRegularElephantGeneral = ({ troop, role }: ElementKind, edition: Edition): boolean =>
  edition !== 'classic' && role !== undefined && troop.type === 'El' && troop.drill === 'Reg';

/** In `classic` a printed price wins; from 3.2 the table does, unless it has no figure (B2). */
function priceElement(troop: Troop, printed: Halves | undefined, extra: Halves, table: PriceTable): Price {
  const troopClass = makeClass(troop);
  const printedWins = table.edition === 'classic' && printed !== undefined;
  const ap = printedWins ? printed : (tablePrice(troop, table) ?? printed);
  const equivalents = countsAsElement(troop.type) ? table.figure(equivalentsKey(troopClass)) : 0;
  const missing: FigureKey[] = [];
  if (ap === undefined) missing.push(apKey(table.edition, troopClass));
  if (equivalents === undefined) missing.push(equivalentsKey(troopClass));
  return {
    ap: Math.max(0, (ap ?? 0) + extra),
    equivalents: equivalents ?? 0,
    missing,
    overruled: printed === undefined || printed === ap ? undefined : printed + extra,
  };
}

/** The price of one count of a row, before the general discounts, which depend on the rest of the army. */
export function priceKind(listed: ElementKind, scale: Scale, table: PriceTable): Price {
  const kind = countedAs(listed, table.edition, scale);
  const { troop, role, printed } = kind;
  const frontPrinted = printed && printed.ap - surcharge(troop, printed.role, table);
  const pricedAs: Troop = isRegularElephantGeneral(kind, table.edition) ? { ...troop, drill: 'Irr' } : troop;
  const front = priceElement(pricedAs, frontPrinted, surcharge(troop, role, table), table);
  const rear = rearAt(kind, scale);
  if (!rear) return front;

  // A rear rank still standing at condensed scale is an ordinary element (C5).
  const reduction = rearReduction(rear.troop, table);
  const rearPrinted = rear.printed === undefined ? undefined : rear.printed - rearReduction(rear.troop, CLASSIC);
  const back = priceElement(rear.troop, rearPrinted, scale === 'normal' ? reduction : 0, table);
  const printedBack = scale === 'normal' ? rear.printed : rearPrinted;
  const backAp = table.edition === 'classic' ? (printedBack ?? back.ap) : back.ap;
  const asPrinted = (front.overruled ?? front.ap) + (printedBack ?? backAp);
  return {
    ap: front.ap + backAp,
    equivalents: front.equivalents + back.equivalents,
    missing: [...front.missing, ...back.missing],
    overruled: asPrinted === front.ap + backAp ? undefined : asPrinted,
  };
}

/** What each non-ally regular general saves when the army has this many of them (B2, C3). */
export function generalDiscount(regularGenerals: number, scale: Scale, table: PriceTable): Halves {
  if (scale === 'condensed' || regularGenerals < 1 || regularGenerals > 2) return 0;
  return table.adjustment(regularGenerals === 1 ? 'loneGeneral' : 'twoGenerals');
}

export const takesGeneralDiscount = ({ role, troop }: ElementKind): boolean =>
  troop.drill === 'Reg' && (role === 'cinc' || role === 'sub');

/** The unchanged prices that printed lists assume. */
export const CLASSIC = new PriceTable('classic');

/** For a printed price of which the edition is not known. */
export const EVERY_EDITION = EDITIONS.map((edition) => new PriceTable(edition));
