import { uniqueBy } from '../../base/arrays';
import { SAFETY_REASONS, type Backup } from './backup';

export const KEPT = { recent: 10, hourly: 12, daily: 30, monthly: 24, safety: 10, beforeLoss: 10 };

/** A restore may be the first of several from one backup, and each makes backups that would push that one out. */
const AFTER_RESTORE_MS = 24 * 60 * 60 * 1000;

function thereAtRestore(newestFirst: readonly Backup[], now: number): Backup[] {
  const restore = newestFirst.findIndex(
    ({ reason, madeAt }) => reason === 'restore' && Math.abs(now - madeAt) < AFTER_RESTORE_MS,
  );
  return restore < 0 ? [] : newestFirst.slice(restore);
}

/** The last backup of each of the latest periods that have one, so that time away from the app expires nothing. */
function lastOfEach(newestFirst: readonly Backup[], period: 'yyyy-mm-ddThh' | 'yyyy-mm-dd' | 'yyyy-mm'): Backup[] {
  return uniqueBy(newestFirst, ({ madeAt }) => new Date(madeAt).toISOString().slice(0, period.length));
}

function worthKeeping(newestFirst: readonly Backup[]): Backup[] {
  const isSafety = ({ reason }: Backup): boolean => SAFETY_REASONS.some((safety) => safety === reason);
  const isBeforeLoss = ({ items }: Backup, index: number): boolean => items > (newestFirst[index - 1]?.items ?? items);
  return [
    ...newestFirst.slice(0, KEPT.recent),
    ...lastOfEach(newestFirst, 'yyyy-mm-ddThh').slice(0, KEPT.hourly),
    ...lastOfEach(newestFirst, 'yyyy-mm-dd').slice(0, KEPT.daily),
    ...lastOfEach(newestFirst, 'yyyy-mm').slice(0, KEPT.monthly),
    ...newestFirst.filter(isSafety).slice(0, KEPT.safety),
    ...newestFirst.filter(isBeforeLoss).slice(0, KEPT.beforeLoss),
  ];
}

/**
 * Which of the earlier backups may go now that `latest` is safe on disk. It competes only with its own kind: those of
 * another edition or database stay, and so do all the sound ones for as long as the library is damaged.
 */
export function expiredBackups<T extends Backup>(latest: Backup, earlier: readonly T[]): T[] {
  if (latest.items === 0) return [];
  const rivals = earlier
    .filter(
      ({ edition, library, damaged }) =>
        edition === latest.edition && library === latest.library && (damaged || !latest.damaged),
    )
    .sort((a, b) => b.revision - a.revision || b.madeAt - a.madeAt);
  const kept = new Set(worthKeeping([latest, ...rivals.filter(({ damaged }) => damaged === latest.damaged)]));
  for (const backup of thereAtRestore([latest, ...rivals], latest.madeAt)) kept.add(backup);
  if (!latest.damaged)
    for (const backup of rivals.filter(({ damaged }) => damaged).slice(0, KEPT.recent)) kept.add(backup);
  return rivals.filter((backup) => !kept.has(backup));
}
