import { groupBy } from '../collections';
import { SIDES, type Command, type Element } from './battle';
import { elementsOf, type BattleState } from './state';

/** Elements that cannot be told apart on the table, and so share one place on the screen and the sheet. */
export interface Stack {
  first: Element;
  elements: Element[];
}

const MOST_SINGLE = 26;

/** At normal scale, and with many bases a side, like ones are stacked on the screen so that all stay in sight. */
export const isStacked = (state: BattleState): boolean =>
  state.game === 'DBM' || SIDES.some((side) => elementsOf(state, side).length > MOST_SINGLE);

const likeness = ({ id, row, name, code, general, standard, double }: Element): string =>
  general || standard ? id : [row ?? name, code, double?.rank].join();

export const stacksOf = ({ elements: all }: Command, together: boolean): Stack[] =>
  [...groupBy(all, together ? likeness : ({ id }) => id).values()].map((elements) => ({
    first: elements[0] as Element,
    elements,
  }));
