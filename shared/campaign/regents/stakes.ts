import { sum } from '../../base/arrays';
import { byId, overlordOf, placesOf, tributariesOf } from '../campaign';
import type { Place } from '../campaign-schema';
import type { RealmView } from '../map/realm-view';
import { publicMeasure, standings } from '../reports/standings';
import { PRESTIGE } from '../rules/prestige';
import { figureOf } from '../rules/rule';
import { inForce, uses } from '../rules/switches';
import { turnsLeft } from './outlook';

/** What a tributary is worth besides its tribute: one enemy fewer, and supply in its land. */
const TRUCE = 0.5;
/** The share of its tribute that is hoped for from an adventurer, which will soon rebel. */
const FICKLE = 0.2;
/** A victory, where only places count and prestige merely breaks ties. */
const EMPTY_VICTORY = 0.1;
/** A lead of so many towns is a clear one as the campaign ends. It takes more while there is time to catch up. */
const CLEAR_LEAD = 1.2;
const LONGEST_OUTLOOK = 12;
/** `Stakes.hope` is worked out to the nearest so many parts of a town. */
const STEPS = 4;

/** What things would do for a realm's place in the standings, counted in free towns. */
export interface Stakes {
  taking: (place: Place) => number;
  /** Not losing one of the realm's own places to that enemy. */
  keeping: (place: Place, enemy: string) => number;
  victory: number;
  /** Less than nothing. */
  defeatBy: (enemy: string) => number;
  /** How many rivals it could expect to finish above after such a gain. So a leader is careful, and the last takes risks. */
  hope: (gain: number) => number;
}

/** Whether taking the place makes its holder a tributary, in place of changing hands. */
export const subdues = (view: RealmView, { owner, capitalOf }: Place): boolean =>
  owner !== null && owner === capitalOf && inForce(view, 'tributaries');

/** The chance of staying ahead. It never quite levels off, so that a realm far ahead or behind still tries. */
const chanceWith = (lead: number): number => 1 / (1 + Math.exp(-lead)) + lead / 100;

export function stakesOf(view: RealmView): Stakes {
  const { viewer } = view;
  const byPrestige = publicMeasure(view) === 'prestige' && inForce(view, 'prestige');
  const town = Math.max(1, figureOf(view, PRESTIGE.place));
  const scores = new Map(
    standings(view).map(({ player, places, prestige }) => [player.id, byPrestige ? prestige / town : places]),
  );
  const clear = CLEAR_LEAD * Math.sqrt(Math.max(1, Math.min(turnsLeft(view), LONGEST_OUTLOOK) / 2 - 1));
  const leadOver = (rival: string): number => ((scores.get(viewer) ?? 0) - (scores.get(rival) ?? 0)) / clear;
  const rivals = [...scores.keys()].filter((realm) => realm !== viewer);
  const closeness = (rival: string): number => chanceWith(leadOver(rival) + 2) - chanceWith(leadOver(rival) - 1);
  const allRivals = sum(rivals, closeness);
  /** What a rival's losing a town is worth: most where that rival is close in the standings. */
  const spite = (rival: string | null): number =>
    rival !== null && rivals.includes(rival) ? closeness(rival) / allRivals : 0;

  const tributeOf = (realm: string): number =>
    ((byPrestige ? placesOf(view, realm).length * figureOf(view, PRESTIGE.tributary) : 0) / town) *
    (byId(view.players, realm)?.regent?.kind === 'adventurer' ? FICKLE : 1);
  const tributeTo = (realm: string): number => sum(tributariesOf(view, realm), ({ id }) => tributeOf(id));
  const victory = view.settings.measure === 'prestige' ? 1 : EMPTY_VICTORY;

  const hopes = new Map<number, number>();
  function hopeAt(step: number): number {
    const hope = hopes.get(step) ?? sum(rivals, (rival) => chanceWith(leadOver(rival) + step / STEPS / clear));
    hopes.set(step, hope);
    return hope;
  }

  return {
    victory,
    defeatBy: (enemy) => -victory * spite(enemy),
    keeping: (place, enemy) => (subdues(view, place) ? tributeTo(viewer) : 0) + 1 + spite(enemy),
    taking(place) {
      const { owner, income } = place;
      if (owner === null || !subdues(view, place))
        return 1 + spite(owner) + (uses(view, 'crowns') ? Math.min(income, 50) / 200 : 0);
      const [tribute, lord] = [tributeOf(owner), overlordOf(view, owner)];
      const harm = lord ? tribute * spite(lord) : tributeTo(owner) * spite(owner);
      return TRUCE + harm + (overlordOf(view, viewer) ? 0 : tribute);
    },
    hope(gain) {
      if (rivals.length === 0) return gain;
      const step = Math.floor(gain * STEPS);
      return hopeAt(step) + (hopeAt(step + 1) - hopeAt(step)) * (gain * STEPS - step);
    },
  };
}
