import seedrandom from 'seedrandom';
import type { DbaArmy } from '../army/army';
import { reviewDbaArmy } from '../army/dba-army';

/** A DBA list needs no solver: any choice among its options is legal. */
export function randomDbaArmy(army: DbaArmy, seed: string): DbaArmy {
  const random = seedrandom(seed);
  return { ...army, picks: reviewDbaArmy(army).slots.map(({ group }) => Math.floor(random() * group.options.length)) };
}
