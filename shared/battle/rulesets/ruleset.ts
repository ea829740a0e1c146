import { oncePer } from '../../base/arrays';
import { DBA_CODES } from '../../lists/model/dba-list';
import { lettersOf, type Base } from '../../troops/bases';
import { isFoot, isMounted, isNaval, TROOP_TYPES, type TroopType } from '../../troops/troop';
import { typeCode, type Book } from '../rule-book';
import { COMMAND_POSTS } from './dba-3';
import {
  withRiders,
  type DistanceFigure,
  type FactorColumn,
  type Figure,
  type FigureValue,
  type MoveColumn,
  type NumberFigure,
  type Topic,
} from './figure';
import { isAmong, type Marks, type TroopSet } from './troop-set';

export const RULESET_IDS = ['dba3', 'dba2', 'dbm', 'condensed'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** One game's tables. It is never changed in place. */
export interface Ruleset {
  id: RulesetId;
  name: string;
  book: Book;
  /** Of its distances. */
  unit: 'paces' | 'BW';
  /** Its word for the worst going. */
  badGoing: 'bad' | 'difficult';
  /** What strength is counted in. */
  strength: 'elements' | 'EE';
  /** Whether each command has its own die and can be demoralised. */
  commands: boolean;
  /** Whether the players say if a command holds when its general is lost. */
  generalIsTested: boolean;
  /** Whether commands may flank march, and allies prove unreliable. */
  flankMarches: boolean;
  /** Whether troops have drills and grades. */
  graded: boolean;
  /** Whether a battle has weather and ambushes. */
  weather: boolean;
  /** Whether the defender's homeland decides the terrain. */
  homelands: boolean;
  /** Whether a battle is scored out of 10. */
  scored: boolean;
  /** One of each kind of troops that it tells apart. DBM's are all (O). */
  kinds: readonly Base[];
  figures: readonly Figure[];
}

const byKey = oncePer(
  ({ figures }: Ruleset) => new Map(figures.flatMap(withRiders).map((figure) => [figure.key, figure])),
);

/** Each once, with those that qualify others. */
export const allFigures = (ruleset: Ruleset): Figure[] => [...byKey(ruleset).values()];
export const figureOf = (ruleset: Ruleset, key: string): Figure | undefined => byKey(ruleset).get(key);
export const valueOf = (ruleset: Ruleset, key: string): FigureValue | undefined => figureOf(ruleset, key)?.value;
export const figuresOn = ({ figures }: Ruleset, topic: Topic): Figure[] =>
  figures.filter((figure) => figure.topic === topic);

export function numberOf(ruleset: Ruleset, key: string): number | undefined {
  const value = valueOf(ruleset, key);
  return typeof value === 'number' ? value : undefined;
}

/** The type whose lines it uses. */
export const fightsAs = (ruleset: Ruleset, base: Base): TroopType =>
  figureOf(ruleset, 'troops.posts') && isAmong(new Set([lettersOf(base)]), COMMAND_POSTS) ? 'Bd' : base.troop.type;

function dbaMarks(ruleset: Ruleset, base: Base, marks: Set<string>): void {
  const { troop, code } = base;
  const figures = /^\d/.exec(code)?.[0] ?? '';
  const letters = lettersOf(base);
  // 2Cm are LH, so a code that is also a type's name says nothing.
  const names = [
    fightsAs(ruleset, base),
    ...(letters in DBA_CODES && !TROOP_TYPES.some((type) => type === letters) ? [letters] : []),
  ];
  for (const name of names) marks.add(name).add(figures + name);
  const listed = (key: string): boolean => isAmong(marks, String(valueOf(ruleset, key) ?? 'none'));
  if (listed('troops.double')) marks.add('double');
  if (!isFoot(troop.type) || !figureOf(ruleset, 'troops.fast')) return;
  marks.add(listed('troops.fast') ? 'fast' : 'solid');
}

function makeMarks(ruleset: Ruleset, base: Base): Marks {
  const { grade, drill, mounted } = base.troop;
  const type = fightsAs(ruleset, base);
  const marks = new Set([
    'any',
    type,
    typeCode(ruleset.book, type),
    isMounted(type) ? 'mounted' : isNaval(type) ? 'naval' : 'foot',
  ]);
  if (mounted) marks.add('Mtd');
  if (ruleset.book === 'DBA') dbaMarks(ruleset, base, marks);
  else for (const mark of [grade && `(${grade})`, drill]) if (mark) marks.add(mark);
  return marks;
}

const knownMarks = oncePer((ruleset: Ruleset) => oncePer((base: Base) => makeMarks(ruleset, base)));

export const marksOf = (ruleset: Ruleset, base: Base): Marks => knownMarks(ruleset)(base);
export const isOneOf = (ruleset: Ruleset, base: Base, set: TroopSet): boolean => isAmong(marksOf(ruleset, base), set);
export const concerns = (ruleset: Ruleset, { troops }: Figure, base: Base): boolean => isOneOf(ruleset, base, troops);

export const factorOf = (ruleset: Ruleset, base: Base, column: FactorColumn): NumberFigure | undefined =>
  figureOf(ruleset, `factor.${typeCode(ruleset.book, fightsAs(ruleset, base))}.${column}`) as NumberFigure | undefined;

/** Its move, without DBM's extra for (F), or its range. Undefined where it has none. */
export const distanceOf = (ruleset: Ruleset, base: Base, column: MoveColumn | 'range'): DistanceFigure | undefined =>
  ruleset.figures.find(
    (figure): figure is DistanceFigure =>
      figure.kind === 'distance' && figure.column === column && concerns(ruleset, figure, base),
  );

export const canShoot = (ruleset: Ruleset, base: Base): boolean => distanceOf(ruleset, base, 'range') !== undefined;

/** "fast", "solid, double element", "solid, mounted infantry": what the ruleset makes of its basing. */
export function makeBasing(ruleset: Ruleset, base: Base): string {
  const marks = marksOf(ruleset, base);
  const words = { fast: 'fast', solid: 'solid', double: 'double element', Mtd: 'mounted infantry' };
  return Object.entries(words)
    .flatMap(([mark, word]) => (marks.has(mark) ? word : []))
    .join(', ');
}
