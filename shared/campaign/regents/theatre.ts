import { oncePer, unique } from '../../base/arrays';
import type { Random } from '../../base/dice';
import { byId, isFriendly } from '../campaign';
import type { Place } from '../campaign-schema';
import { neighbours, waysFrom } from '../map/map';
import { marchesFrom, stagesOf } from '../map/marches';
import type { RealmView } from '../map/realm-view';
import { siegeScore } from '../map/sieges';
import { isSupplied } from '../rules/supply';
import { foesAt } from './outlook';
import { stakesOf, subdues, type Stakes } from './stakes';

/** So that a regent cannot be read like a book. */
const WHIM = 0.1;
/** However far an army may go in a turn, only so many of the nearest marches, and of the most promising, are weighed. */
const BREADTH = 10;
/** No place further off than so many stages draws an army. */
const FURTHEST = 6;
/** What being next to a prize is worth, as a share of it, and what is left of that for each move further off. */
const [LURE, FADING] = [0.25, 0.5];
/** The share of a prize's pull that is left where its besieger would starve. */
const BARREN = 0.6;
/** What draws a caretaker to the realm's own places. */
const [HOME, SEAT] = [0.05, 0.06];

/** A place as a regent weighs it. */
export interface Site {
  place: Place;
  friendly: boolean;
  supplied: boolean;
  /** An enemy stands there now. */
  guarded: boolean;
  /** Its fall wins over its whole realm. */
  subdues: boolean;
  /** Nothing where the regent would not take it. */
  worth: number;
  /** The d6 score that takes it this turn. */
  score: number;
}

export interface March {
  to: Site;
  /** Empty for staying. */
  way: string[];
  stagesAtSea: number;
}

const promiseOf = ({ worth, score }: Site): number => (worth * (9 - score)) / 4;

/** The map as a regent sees it for one turn. Each part is worked out when first asked for, so a large map costs no more. */
export class Theatre {
  readonly stakes: Stakes;
  private readonly sites = new Map<string, Site>();

  constructor(
    readonly view: RealmView,
    readonly bold: boolean,
    private readonly random: Random,
  ) {
    this.stakes = stakesOf(view);
  }

  site(id: string): Site {
    const known = this.sites.get(id);
    if (known) return known;
    const { view } = this;
    const place = byId(view.places, id) as Place;
    const friendly = isFriendly(view, id, view.viewer);
    const site = {
      place,
      friendly,
      supplied: isSupplied(view, id, view.viewer),
      guarded: foesAt(view, id).length > 0,
      subdues: subdues(view, place),
      worth: this.bold && !friendly ? this.stakes.taking(place) * (1 + WHIM * this.random()) : 0,
      score: siegeScore(view, place, view.viewer) ?? 1,
    };
    this.sites.set(id, site);
    return site;
  }

  readonly around = oncePer(({ place }: Site): Site[] => neighbours(this.view, place.id).map((id) => this.site(id)));

  /** Staying comes first. */
  readonly marches = oncePer(({ place }: Site): March[] => {
    const all = [[], ...marchesFrom(this.view, place.id).values()].map((way) => ({
      to: this.site(way.at(-1) ?? place.id),
      way,
      stagesAtSea: stagesOf(this.view, place.id, way).filter((kind) => kind === 'sea').length,
    }));
    const promising = all.toSorted((a, b) => promiseOf(b.to) - promiseOf(a.to));
    return unique([...all.slice(0, BREADTH), ...promising.slice(0, BREADTH)]);
  });

  private readonly within = oncePer((from: Site): { site: Site; stages: number }[] => [
    { site: from, stages: 0 },
    ...[...waysFrom(this.view, from.place.id, FURTHEST)].map(([id, way]) => ({
      site: this.site(id),
      stages: way.length,
    })),
  ]);

  /** Where an army that ends the year there spends the winter. */
  readonly quarters = oncePer((from: Site): Site => this.within(from).find(({ site }) => site.friendly)?.site ?? from);

  /** What an army that stands there could go on to, the most tempting first. */
  readonly lures = oncePer((from: Site): { site: Site; pull: number }[] => {
    const { view, bold } = this;
    const { moves } = view.settings;
    return this.within(from)
      .map(({ site, stages }) => {
        const home = site.place.owner === view.viewer ? (site.subdues ? SEAT : HOME) : 0;
        const prize = bold ? promiseOf(site) * (site.supplied || stages === 1 ? 1 : BARREN) : home;
        return { site, pull: LURE * prize * FADING ** Math.max(0, stages / moves - Number(bold)) };
      })
      .sort((a, b) => b.pull - a.pull);
  });
}
