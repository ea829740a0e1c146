import type { DbmArmy } from '../army/army';
import type { Finding } from '../army/finding';
import type { Extra, Roster } from '../army/roster';
import type { PriceTable } from '../troops/price-table';

/** A house rule: its switch, and the places where it takes part. */
export interface Variant {
  id: string;
  /** Its id in the manual. */
  rule: string;
  title: string;
  summary: string;
  /** What an army pays for besides its troops while the switch is on. */
  extras?: (army: DbmArmy, table: PriceTable) => Extra[];
  /** Called with the switch on or off, since some troops are a fault without it. */
  checkArmy?: (roster: Roster, on: boolean) => Finding[];
}
