import { groupBy } from '../collections';
import type { Command, Element } from './battle';

/** Elements that cannot be told apart on the table, and so share one place on the screen and the sheet. */
export interface Stack {
  first: Element;
  elements: Element[];
}

const likeness = ({ id, row, name, code, general, standard, double }: Element): string =>
  general || standard ? id : [row ?? name, code, double?.rank].join();

export const stacksOf = ({ elements: all }: Command, together: boolean): Stack[] =>
  [...groupBy(all, together ? likeness : ({ id }) => id).values()].map((elements) => ({
    first: elements[0] as Element,
    elements,
  }));
