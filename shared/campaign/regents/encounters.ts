import type { Pair } from '../../battle/battle';
import type { March } from './theatre';

/** The chance that an army stays where it is, over and above its share of its choices. All else is taken to be as likely. */
const STAYS = 0.25;

export interface Encounter {
  place: string;
  /** It marched on an army that stood still, and so cannot withdraw. */
  forced: boolean;
  chance: number;
}

/** Both take each stage together. Where they meet head on, the stronger pushes the other back. */
function meetingOf(starts: Pair<string>, [own, enemy]: Pair<readonly string[]>, stronger: boolean): string | undefined {
  let [here, there] = starts;
  for (let stage = 0; stage < Math.max(1, own.length, enemy.length); stage++) {
    const [ours, theirs] = [own[stage] ?? here, enemy[stage] ?? there];
    if (ours === theirs) return ours;
    if (ours === there && theirs === here) return stronger ? there : here;
    [here, there] = [ours, theirs];
  }
  return undefined;
}

/** Where an army that takes a way may meet an enemy that has those marches open. Its own start comes first. */
export function encountersOn(
  starts: Pair<string>,
  way: readonly string[],
  open: readonly March[],
  stronger: boolean,
): Encounter[] {
  return open.flatMap(({ way: theirs }) => {
    const place = meetingOf(starts, [way, theirs], stronger);
    const stands = theirs.length === 0;
    return place
      ? { place, forced: stands && way.length > 0, chance: (1 - STAYS) / open.length + (stands ? STAYS : 0) }
      : [];
  });
}
