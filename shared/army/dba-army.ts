import { oncePer } from '../base/arrays';
import type { DbaArmy } from './army';
import { bigSlots, checkBig, twelvesOf } from './big-battle';
import { alliesIn, checkAllies, withAlliesIn, type Ally } from './dba-allies';
import { dbaGameName, type DbaEdition } from './dba-edition';
import { dbaListOf, reviewTwelve, type DbaReview } from './dba-twelve';
import { verdictOf, type Finding } from './finding';
import { checkSinceSaved } from './upgrade-note';

export { dbaListOf, makeDbaSlot, pickOption, type DbaReview, type DbaSlot } from './dba-twelve';

const LOSS_LIMIT = 4;

/** An army stored before there was a choice was built for 2.2. */
export const editionOf = ({ dbaEdition = '2.2' }: Pick<DbaArmy, 'dbaEdition'>): DbaEdition => dbaEdition;

export const gameNameOf = (army: DbaArmy): string => dbaGameName(editionOf(army), army.big !== undefined);

/** Allies of three elements are 3.0's. They wait, unused, while the army is for another game. */
export const mayHaveAllies = (army: DbaArmy): boolean => editionOf(army) === '3.0' && !army.big;

/** `slots` are the elements that take the field, allies included. */
export interface WholeDbaReview extends DbaReview {
  /** As chosen from the lists, before any are replaced or moved: one, or three in Big Battle. */
  twelves: DbaReview[];
  allies: Ally[];
  /** The losses at which it is beaten. */
  breakPoint: number;
}

/** A list that was made from a roster would pass any elements. */
function checkListsAreReal(army: DbaArmy): Finding[] {
  const unchecked = (message: string): Finding => ({ severity: 'note', rule: 'list', message, noList: true });
  if (army.list.fromRoster)
    return [unchecked('The elements are as they were imported, and have not been checked against an army list')];
  const allies = army.big
    ? army.big.twelves.map(({ ally }) => ally)
    : mayHaveAllies(army)
      ? army.allies?.map(({ list }) => list)
      : [];
  return (allies ?? []).flatMap((list) =>
    list?.fromRoster
      ? unchecked(
          `The elements of the ally ${dbaListOf(list).name} are as they were imported, and have not been checked against a list of that name`,
        )
      : [],
  );
}

export const reviewDbaArmy = oncePer((army: DbaArmy): WholeDbaReview => {
  const first = reviewTwelve(army);
  const twelves = army.big ? twelvesOf(army).map(reviewTwelve) : [first];
  const allies = mayHaveAllies(army) ? alliesIn(first) : [];
  const slots = army.big ? bigSlots(army, twelves) : withAlliesIn(first.slots, allies);
  const found = [
    ...checkSinceSaved(army),
    ...checkListsAreReal(army),
    ...twelves.flatMap((twelve) => twelve.findings),
    ...(army.big ? checkBig(army, twelves, slots) : checkAllies(first, allies)),
  ];
  // What is wrong with a list is said once, however often the list is taken.
  const findings: Finding[] = army.big
    ? [...new Map(found.map((finding) => [finding.message, finding])).values()]
    : found;
  const breakPoint = army.big ? Math.ceil(slots.length / 2) : LOSS_LIMIT;
  return { ...first, slots, twelves, allies, breakPoint, findings, verdict: verdictOf(findings) };
});
