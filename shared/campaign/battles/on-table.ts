import type { Force } from '../../battle/battle';
import type { SlotOption } from '../../lists/model/dba-list';
import type { FieldArmy } from '../campaign-schema';

/** A DBA element as it is set out, with what its player may field in its place. */
export interface SlotOnTable {
  index: number;
  pass: number;
  pick: number;
  element: SlotOption;
  general: boolean;
  choices: { pick: number; label: string; closed?: string }[];
}

/** All that those at the table see of an army, or of the contingent that it sent. */
export interface OnTable {
  force: Force;
  slots: SlotOnTable[];
}

/** Another realm's army in a battle's view. It is already fielded, so the view needs neither its list nor its roster. */
export type FacedArmy = FieldArmy & { onTable: OnTable };

export const isFaced = (army: FieldArmy): army is FacedArmy => 'onTable' in army;
