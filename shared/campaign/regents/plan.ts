import { DBA_ELEMENTS } from '../../lists/model/dba-list';
import { areFriends } from '../campaign';
import type { FieldArmy } from '../campaign-schema';
import { strengthOf } from '../map/hosts';
import { waysFrom } from '../map/map';
import { stormFaces } from '../rules/routes';
import { isInQuarters } from '../rules/seasons';
import { hungerOf } from '../rules/supply';
import { inForce } from '../rules/switches';
import { nextDate } from '../settings';
import { pointsOf } from '../treasury/ledger';
import { encountersOn } from './encounters';
import { chanceAgainst, foesAt, sizeOf, turnsInField, turnsLeft } from './outlook';
import type { March, Site, Theatre } from './theatre';

// Worth is counted in towns.

/** The turns that are thought through. */
const HORIZON = 3;
/** What a gain is worth for coming a turn later. */
const PATIENCE = 0.94;
/** The share of a later turn's chance that is left where an enemy now stands. */
const GUARDED = 0.7;
/** Each element, and the square of all those that the army is short: a weak army is everyone's prey. */
const [ELEMENT, SHORTFALL] = [0.015, 0.002];
/** An army that is out of supply has nowhere to withdraw to, either. */
const EXPOSED = 0.03;
/** What keeps a caretaker on friendly ground. */
const TRESPASS = 1;
/** A march must be this much better than staying. */
const INERTIA = 0.005;
/** The elements that a battle costs its winner and its loser. */
const [WON, LOST] = [2, 5];
/** The chance that one of the realm's places would fall to an enemy that was not beaten there. */
const PERIL = 0.5;
/** With so many elements, an army gives battle to whatever comes from out of sight. */
const BRAVE = 8;

/** How things might stand with the army after so many turns. */
interface Prospect {
  at: Site;
  turn: number;
  size: number;
  hungry: number;
  taken: readonly Site[];
  gain: number;
}

export interface Choice {
  way: string[];
  /** Whether it had better give battle than avoid it. */
  fights: boolean;
  hope: number;
}

const isWon = (taken: readonly Site[], site: Site): boolean =>
  taken.some((one) => one === site || (one.subdues && one.place.owner === site.place.owner));

/**
 * One army's look ahead, to the winter or for a few turns. It follows each march with every way that the sieges might go,
 * and counts on meeting the enemy only in this turn, as after that there is no telling where they will be.
 */
export class Plan {
  private readonly now: Prospect;
  /** None in winter. */
  private readonly fieldTurns: number;
  private readonly horizon: number;
  /** By turn, the elements that a stage by sea costs on average. */
  private readonly wrecks: number[] = [];
  private readonly endsInQuarters: boolean;
  private readonly goesOn: boolean;
  /** What each failure at a siege takes from the army, and from the score that it needs. */
  private readonly wear: number;
  private readonly aftermaths = new Map<string, number>();

  /** `claimed` is the places that the realm's other armies are making for. */
  constructor(
    private readonly theatre: Theatre,
    private readonly army: FieldArmy,
    start: string,
    claimed: ReadonlySet<string>,
  ) {
    const { view } = theatre;
    const taken = [...claimed].map((id) => theatre.site(id)).filter(({ worth }) => worth > 0);
    this.now = { at: theatre.site(start), turn: 0, size: sizeOf(view, army), hungry: army.hungry ?? 0, taken, gain: 0 };
    this.fieldTurns = turnsInField(view, HORIZON);
    this.horizon = Math.max(1, this.fieldTurns);
    let { settings } = view;
    for (let turn = 0; turn < this.horizon; turn++, settings = nextDate(settings))
      this.wrecks.push(stormFaces({ settings }) / 3);
    this.endsInQuarters = this.fieldTurns === 0 || isInQuarters({ settings });
    this.goesOn = turnsLeft(view) > this.horizon + Number(this.endsInQuarters);
    this.wear = Number(inForce(view, 'walls'));
  }

  choose(): Choice {
    const { theatre, now, army } = this;
    const { view } = theatre;
    const near = waysFrom(view, now.at.place.id, 2 * view.settings.moves);
    const foes = view.armies.filter(
      ({ place, owner, inside }) =>
        place !== null && !inside && (place === army.place || near.has(place)) && !areFriends(view, owner, view.viewer),
    );
    return theatre
      .marches(now.at)
      .filter(({ way }) => !army.inside || way.length === 0)
      .map((march) => this.weigh(march, foes))
      .reduce((best, choice) => (choice.hope > best.hope ? choice : best));
  }

  private weigh(march: March, foes: readonly FieldArmy[]): Choice {
    const { theatre, now, army } = this;
    const { view, stakes } = theatre;
    const { way } = march;
    const points = pointsOf(view, army.id);
    // A caretaker fights only for the realm's places.
    const glory = theatre.bold ? stakes.victory : 0;
    let [unmet, fighting, avoiding] = [1, 0, 0];
    for (const foe of foes) {
      const camp = foe.place as string;
      const strength = strengthOf(view, foesAt(view, camp));
      const odds = chanceAgainst(points, strength);
      const reached = unmet;
      const open = theatre.marches(theatre.site(camp));
      for (const { place, forced, chance } of encountersOn([now.at.place.id, camp], way, open, points > strength)) {
        const field = theatre.site(place);
        const refuge = theatre.around(field).find(({ friendly }) => friendly);
        const saved =
          field.place.owner === army.owner && this.fieldTurns > 0 ? PERIL * stakes.keeping(field.place, foe.owner) : 0;
        const battle =
          odds * this.after(field, 1, WON, glory + saved) +
          (1 - odds) * this.after(refuge ?? now.at, inForce(view, 'retreat') ? 2 : 1, LOST, stakes.defeatBy(foe.owner));
        const escape = inForce(view, 'walls') && !forced && refuge ? this.after(refuge, 1, 0, 0) : battle;
        fighting += reached * chance * battle;
        avoiding += reached * chance * escape;
        unmet -= reached * chance;
      }
    }
    const arrived = { ...this.marched(now, march), gain: way.length > 0 ? -INERTIA : 0 };
    return {
      way,
      fights: fighting === avoiding ? now.size >= BRAVE : fighting > avoiding,
      hope: unmet * this.staying(arrived, 0) + Math.max(fighting, avoiding),
    };
  }

  /** The hope that is left after meeting an enemy. Many marches may end alike, so each ending is worked out once. */
  private after(at: Site, turn: number, lost: number, gain: number): number {
    const key = [at.place.id, turn, lost, gain].join();
    const size = Math.max(0, this.now.size - lost);
    const hope = this.aftermaths.get(key) ?? this.best({ ...this.now, at, turn, size, gain });
    this.aftermaths.set(key, hope);
    return hope;
  }

  private marched(prospect: Prospect, { to, stagesAtSea }: March): Prospect {
    return { ...prospect, at: to, size: prospect.size - stagesAtSea * (this.wrecks[prospect.turn] ?? 0) };
  }

  private isOver({ turn, size }: Prospect): boolean {
    return turn >= this.horizon || size < 1;
  }

  private best(prospect: Prospect): number {
    if (this.isOver(prospect)) return this.atEnd(prospect);
    const isLast = prospect.turn + 1 === this.horizon;
    let most = -Infinity;
    for (const march of this.theatre.marches(prospect.at))
      if (!isLast || march.way.length === 0 || march.to.worth > 0)
        most = Math.max(most, this.staying(this.marched(prospect, march), 0));
    return most;
  }

  /** It ends the turn where it is, and presses any siege until the place falls. `eased` is by its earlier failures. */
  private staying(prospect: Prospect, eased: number): number {
    if (this.isOver(prospect)) return this.atEnd(prospect);
    const { theatre, army, wear } = this;
    const { at, turn, size, taken } = prospect;
    const fed =
      at.supplied || isWon(taken, at) || (taken.length > 0 && theatre.around(at).some((site) => isWon(taken, site)));
    const hungry = fed ? 0 : hungerOf(theatre.view, prospect);
    const gain = prospect.gain - (fed ? 0 : EXPOSED) - (theatre.bold || at.friendly ? 0 : TRESPASS);
    const next = { at, turn: turn + 1, size: size - hungry, hungry, taken, gain };
    if (at.worth === 0 || this.fieldTurns === 0 || (turn === 0 && army.retreated) || isWon(taken, at))
      return this.best(next);
    const chance = Math.min(1, (7 - at.score + eased) / 6) * (turn > 0 && at.guarded ? GUARDED : 1);
    const fallen = this.best({
      ...next,
      size,
      hungry: 0,
      taken: [...taken, at],
      gain: gain + at.worth * PATIENCE ** turn,
    });
    return chance === 1
      ? fallen
      : chance * fallen + (1 - chance) * this.staying({ ...next, size: next.size - wear }, eased + wear);
  }

  /** What it has gained, what is left of it, and what it stands near. */
  private atEnd({ at, size, taken, gain }: Prospect): number {
    const { theatre } = this;
    const troops = ELEMENT * (size - this.now.size) - SHORTFALL * Math.max(0, DBA_ELEMENTS - size) ** 2;
    if (!this.goesOn) return theatre.stakes.hope(gain + troops / 2);
    const from = this.endsInQuarters && !isWon(taken, at) ? theatre.quarters(at) : at;
    const lure = theatre.lures(from).find(({ site }) => !isWon(taken, site));
    return theatre.stakes.hope(gain + troops + (lure?.pull ?? 0));
  }
}
