import { only, unique } from '../base/arrays';
import { plural } from '../base/words';
import { makeHalves, type Halves } from '../troops/halves';
import { isCavalryPair, makeKind } from '../troops/element';
import { isRegularElephantGeneral, priceKind } from '../troops/price';
import { apKey, PriceTable } from '../troops/price-table';
import { makeClass } from '../troops/troop';
import type { Army, ArmyRow, DbaArmy, DbmArmy } from './army';
import { reviewDbaArmy } from './dba-army';
import { heldIn } from './edit';
import { isFastBow } from './fast-bows';
import { faultsIn } from './finding';
import { reviewArmy, type Review } from './review';

/** What an earlier version made of an army. A library remembers this, but a file does not. */
interface Figures {
  legal: boolean;
  /** Its notes to check, among which it counted the lines that it did not understand. */
  toCheck?: number;
  /** For DBM. */
  ap?: Halves;
}

/** Why a row, which stores the class and price that it was bought with, now costs something else. */
function whyRepriced(row: ArmyRow, { army: { edition, scale, prices }, rows }: Review): string | undefined {
  const table = new PriceTable(edition, prices);
  const { troop, rear, name } = row;
  if (
    edition !== 'classic' &&
    scale === 'normal' &&
    isCavalryPair(row) &&
    [troop, rear?.troop].some((rank) => rank?.grade !== 'O')
  )
    return `From DBM 3.2 on, double-based cavalry such as the ${name} are priced as Cv(O) in both ranks.`;
  if (isRegularElephantGeneral(row, edition))
    return 'From DBM 3.2 on, a regular general on an elephant is priced from the table.';
  const cost = priceKind(row, scale, table).ap;
  if (isFastBow(troop) && table.changedFigures.has(apKey(edition, makeClass({ ...troop, grade: 'I' }))))
    return 'Bw(F) now follow your price for Bw(I).';
  const alike = rows.filter((other) => makeKind(other) === makeKind(row) && other.role === row.role);
  const now = alike.find(({ id }) => id === row.id) ?? only(alike);
  const costNow = now && priceKind(now, scale, table).ap;
  return costNow === undefined || costNow === cost
    ? undefined
    : `The list is now read as pricing ${now?.name} at ${makeHalves(costNow)} AP, not ${makeHalves(cost)}.`;
}

function totalChange(saved: DbmArmy, review: Review, was?: Figures): string[] {
  const { ap } = review.totals;
  if (was?.ap === ap) return [];
  const reasons = unique(saved.rows.flatMap((row) => (heldIn(row).some(Boolean) && whyRepriced(row, review)) || []));
  if (was?.ap !== undefined)
    return [
      `This army cost ${makeHalves(was.ap)} AP in the last version, and now costs ${makeHalves(ap)}.`,
      ...reasons,
    ];
  return reasons.length > 0 ? ['This army’s total has changed since the version that saved it.', ...reasons] : [];
}

const CLOSER = 'This version reads lists and rules more closely';

function whyJudgedOtherwise({ verdict, findings }: Pick<Review, 'verdict' | 'findings'>, was?: Figures): string[] {
  const faults = faultsIn(findings);
  if (!was)
    return faults.some(({ rule, inDoubt }) => rule === 'list' || inDoubt)
      ? [`An earlier version saved this army. ${CLOSER}, so it may find a fault that the earlier one missed.`]
      : [];
  if (!was.legal)
    return verdict.legal ? [`The last version found a fault in this army. ${CLOSER}, and finds none.`] : [];
  const passed = `The last version called this army legal. ${CLOSER}, and`;
  if (!verdict.legal)
    return [`${passed} finds ${plural(faults.length, 'fault')}:`, ...faults.map(({ message }) => `${message}.`)];
  const doubts = verdict.inDoubt?.length ?? 0;
  return doubts > 0 && doubts + verdict.toCheck > (was.toCheck ?? Infinity)
    ? [`${passed} is unsure what ${plural(doubts, 'line')} of its list ${doubts === 1 ? 'means' : 'mean'}.`]
    : [];
}

const withNote = <T extends Army>(army: T, sentences: readonly string[]): T =>
  sentences.length > 0 ? { ...army, sinceSaved: sentences.join(' ') } : army;

/** The army as it is `now`, with a note of why its verdict or total is not what it was when `saved`. */
export function withChangesSinceSaved(saved: DbmArmy, now: DbmArmy, was?: Figures): DbmArmy {
  const review = reviewArmy(now);
  return withNote(now, [...totalChange(saved, review, was), ...whyJudgedOtherwise(review, was)]);
}

/** The same for a DBA army, which has no total. */
export const withDbaChangesSinceSaved = (now: DbaArmy, was?: Figures): DbaArmy =>
  withNote(now, whyJudgedOtherwise(reviewDbaArmy(now), was));
