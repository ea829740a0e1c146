import type { ReactElement } from 'react';
import type { Roster } from '@shared/army/roster';
import { armyArray } from '@shared/drawing/array';
import { BattleLines } from '../BattleLines';

interface Props {
  roster: Roster;
  onPick?: (cell: { place: string; command?: number }) => void;
}

/** A DBM army's bases. Clicking one picks its row and command. */
export const RosterBases = ({ roster, onPick }: Props): ReactElement => (
  <BattleLines
    lines={armyArray(roster)}
    onPick={(place, line) => onPick?.({ place, command: roster.commands[line]?.index })}
  />
);
