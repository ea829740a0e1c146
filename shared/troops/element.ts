import type { z } from 'zod';
import { countsAsElement, makeTroop } from './troop';
import type { elementKindSchema } from './troop-schema';

export const SCALES = ['normal', 'condensed'] as const;
export type Scale = (typeof SCALES)[number];

/** A price as a list prints it. A general's includes the surcharge of the role that it was printed for. */
export type PrintedPrice = NonNullable<ElementKind['printed']>;

/** What one count in an army's row buys: an element, or the two of a double base (DBE). */
export type ElementKind = z.infer<typeof elementKindSchema>;

/** At condensed scale a compulsory double base is just its front element (C5). */
export const rearAt = ({ rear }: ElementKind, scale: Scale): ElementKind['rear'] =>
  scale === 'condensed' && !rear?.optional ? undefined : rear;

export const elementsIn = (kind: ElementKind, scale: Scale): number =>
  countsAsElement(kind.troop.type) ? (rearAt(kind, scale) ? 2 : 1) : 0;

/** "Irr Cv(S) + Irr Cv(O)" for a double base. */
export const makeKind = ({ troop, rear }: ElementKind): string =>
  rear ? `${makeTroop(troop)} + ${makeTroop(rear.troop)}` : makeTroop(troop);

export const isCavalryPair = ({ troop, rear }: ElementKind): boolean =>
  troop.type === 'Cv' && rear?.troop.type === 'Cv';

export const isBaggage = ({ troop }: Pick<ElementKind, 'troop'>): boolean => troop.type === 'Bge';
