import { fail, ok, type Result } from '../../base/result';
import type { Grade } from '../../troops/troop';
import { troopSetFault, type TroopSet } from './troop-set';

/** In the order of a game, and then of a bound. */
export const TOPICS = {
  troops: 'Troops',
  setup: 'Setting up',
  terrain: 'Terrain',
  pips: 'PIPs',
  moves: 'Moves',
  shooting: 'Shooting',
  factors: 'Combat factors',
  support: 'Support',
  tactical: 'Tactical factors',
  grading: 'Grading',
  outcomes: 'Outcomes',
  pursuit: 'Recoil, flight and pursuit',
  victory: 'Losses and victory',
} as const;
export type Topic = keyof typeof TOPICS;

/**
 * `sure` was read in a source. `recalled` was not, and is marked until it is checked. `doubtful` has no value.
 * `own` is what the player has ticked or corrected.
 */
export type FigureStanding = 'sure' | 'recalled' | 'doubtful' | 'own';

/** DBM's word for `bad` is difficult. */
export type GoingKind = 'good' | 'rough' | 'bad';
export type Part = 'close' | 'shooting' | 'shotAt';
export type Score = 'tied' | 'beaten' | 'doubled';
export const EFFECTS = ['destroyed', 'flees', 'recoils', 'stands'] as const;
export type Effect = (typeof EFFECTS)[number];
export type FactorColumn = 'foot' | 'mounted' | 'contact' | 'shotAt' | 'garrison';
export type MoveColumn = GoingKind | 'road';

/** All that is given must be so of the element. */
export interface When {
  parts?: readonly Part[];
  going?: readonly GoingKind[];
  /** Something that only the players can see, in the words of its tick box. */
  tick?: string;
  enemyBound?: boolean;
}

/** What makes a number something to tick in a combat. */
export interface Modifier extends When {
  /** A box each, where it can count more than once. Otherwise the label is the box. */
  boxes?: readonly string[];
  /** Only one of a group can apply. */
  group?: string;
  /** The key of another that must be ticked first. */
  needs?: string;
  /** It starts ticked for such an element. */
  usualFor?: 'general' | 'demoralised' | 'all';
  /** Ticking it says that the element is in this going. */
  isIn?: GoingKind;
  /** Ticking it says that the element holds a city or fort. */
  garrison?: boolean;
  /** The friend that gives it. Left out where the troops alone do not settle it, as when a list must allow it. */
  givenBy?: Supporter;
}

export interface Supporter {
  stands: 'behind' | 'beside';
  /** Left out, it is of the same type and grade. */
  troops?: TroopSet;
}

interface Common {
  /** Stable, and unique over all rulesets: "dba3.factor.El.foot". Condensed DBM shares most of DBM's. */
  id: string;
  /** The id without its ruleset: "factor.El.foot". */
  key: string;
  topic: Topic;
  label: string;
  /** Those that it concerns. */
  troops: TroopSet;
  standing: FigureStanding;
  /** What the app ships, where the player has laid a value over it. */
  shipped?: Pick<Figure, 'value' | 'standing'>;
  /** Set where it is not the book's to check: the house rule, or other place, that it comes from. */
  from?: string;
  /** Where the rule holds only for some troops or some going, that is a figure with a standing of its own. */
  against?: TroopsFigure;
  spares?: TroopsFigure;
  goingRule?: YesNoFigure;
}

export interface NumberFigure extends Common {
  kind: 'number';
  value?: number;
  /** Written with its sign. */
  signed?: boolean;
  column?: FactorColumn;
  modifier?: Modifier;
  /** Added after the two totals have been compared. */
  grading?: When & { scores: 'lower' | 'notHigher' | 'equal' | 'higher' };
}

export interface DistanceFigure extends Common {
  kind: 'distance';
  /** In the ruleset's unit. A move of 0 is barred. */
  value?: number;
  column?: MoveColumn | 'range';
}

export interface TroopsFigure extends Common {
  kind: 'troops';
  value?: TroopSet;
  /** The only enemies about whom it could be in doubt. */
  about?: TroopSet;
  /** What the enemies in `value` do to `troops`. The first that fits decides. */
  outcome?: When & { score: Score; effect: Effect };
  /** The grade that `troops` have against the enemies in `value`. The first that fits decides. */
  countsAs?: When & { grade: Grade };
}

export interface YesNoFigure extends Common {
  kind: 'yesNo';
  value?: boolean;
}

export interface WordsFigure extends Common {
  kind: 'words';
  value?: string;
}

export type Figure = NumberFigure | DistanceFigure | TroopsFigure | YesNoFigure | WordsFigure;
export type FigureValue = NonNullable<Figure['value']>;
/** The player's own figures, by id. A tick is the shipped value, entered as it stands. */
export type OwnFigures = Record<string, FigureValue>;

export const LONGEST_WORDS = 400;
const RANGES = { number: [-20, 20], distance: [0, 9999] } as const;

/** Why it cannot be this figure's value, if it cannot. */
function valueFault({ kind }: Figure, value: FigureValue): string | undefined {
  if (kind === 'yesNo') return typeof value === 'boolean' ? undefined : 'Answer yes or no';
  if (kind === 'number' || kind === 'distance') {
    const [least, most] = RANGES[kind];
    const step = kind === 'number' ? 1 : 0.5;
    const fits = typeof value === 'number' && value % step === 0 && value >= least && value <= most;
    return fits ? undefined : `Enter a ${kind === 'number' ? 'whole number' : 'distance'} from ${least} to ${most}`;
  }
  if (typeof value !== 'string' || !value.trim()) return kind === 'troops' ? troopSetFault('') : 'Enter a few words';
  if (value.length > LONGEST_WORDS) return `Keep it to ${LONGEST_WORDS} characters`;
  return kind === 'troops' ? troopSetFault(value) : undefined;
}

function readValue({ kind }: Figure, text: string): FigureValue {
  if (kind === 'troops' || kind === 'words') return text;
  if (kind === 'yesNo') return /^(y|yes|n|no)$/i.test(text) ? /^y/i.test(text) : text;
  const digits = text.replace(/[−–]/, '-').replace('½', '.5');
  return /^[+-]?(\d+|\d*\.\d+)$/.test(digits) ? Number(digits) : text;
}

/** What a player has typed for it. */
export function parseValue(figure: Figure, text: string): Result<FigureValue> {
  const value = readValue(figure, text.trim());
  const fault = valueFault(figure, value);
  return fault ? fail(fault) : ok(value);
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Empty for a blank. A distance is left without its unit. */
export function makeValue(figure: Figure): string {
  if (figure.value === undefined) return '';
  if (figure.kind === 'yesNo') return figure.value ? 'yes' : 'no';
  return figure.kind === 'number' && figure.signed ? signed(figure.value) : String(figure.value);
}

export const RECALLED_MARK = '*';
/** On screen and on paper alike. */
export const markOf = (figure: Figure | undefined): string => (figure?.standing === 'recalled' ? RECALLED_MARK : '');

export const isUnconfirmed = ({ standing }: Figure): boolean => standing === 'recalled' || standing === 'doubtful';

const RIDERS = ['against', 'spares', 'goingRule'] as const;

/** It, and the figures that qualify it. */
export const withRiders = (figure: Figure): Figure[] => [figure, ...RIDERS.flatMap((name) => figure[name] ?? [])];

/** Changes it and the figures that qualify it alike. `change` must keep a figure's kind. */
export const changeWithRiders = (figure: Figure, change: (figure: Figure) => Figure): Figure => ({
  ...change(figure),
  ...Object.fromEntries(RIDERS.flatMap((name) => (figure[name] ? [[name, change(figure[name])]] : []))),
});

/** A value that does not suit its figure, as in a file edited by hand, is passed over. */
export const layOver = (figures: readonly Figure[], own: OwnFigures): Figure[] =>
  figures.map((whole) =>
    changeWithRiders(whole, (figure) => {
      const value = own[figure.id];
      if (value === undefined || figure.from || valueFault(figure, value)) return figure;
      const shipped = { value: figure.value, standing: figure.standing };
      return { ...figure, value, standing: 'own', shipped } as Figure;
    }),
  );
