import { commandName, type DbmArmy } from '../../army/army';
import { countIn, rosterOf, type Roster } from '../../army/roster';
import { sum, uniqueBy } from '../../base/arrays';
import { BAGGAGE_PER_COMMAND } from '../../lists/resolve/scale-limit';
import { elementsIn, makeKind, type ElementKind } from '../../troops/element';
import { makeHalves, toHalves, type Halves } from '../../troops/halves';
import { priceKind } from '../../troops/price';
import { PriceTable } from '../../troops/price-table';
import { EDITIONS, type Edition } from '../../troops/published-prices';
import { listWords } from '../../base/words';
import type { Measure } from './draft';
import type { Claim } from './read-roster';

export interface Difference {
  line: number;
  message: string;
}

export interface Reckoning {
  /** How many stated figures were compared. */
  compared: number;
  differences: Difference[];
  /** The other editions whose prices give every AP figure that the roster states. */
  editions: Edition[];
}

const UNITS: Record<Measure, string> = {
  ap: 'AP',
  each: 'AP each',
  equivalents: 'EE',
  eachEquivalents: 'EE each',
  elements: 'elements',
  breakPoint: 'as the break point',
};

type About = Claim['about'][number];

/** Our figures for something, the plainest first. A list may price the same class in several ways. */
function ours(roster: Roster, about: About, measure: Measure): Halves[] {
  if (typeof about !== 'object') {
    const totals = about === 'army' ? roster.totals : roster.commands.find(({ index }) => index === about);
    if (measure === 'each' || measure === 'eachEquivalents') return [];
    return [measure === 'elements' ? toHalves(totals?.elements ?? 0) : (totals?.[measure] ?? 0)];
  }
  if (measure === 'breakPoint') return [];
  if (measure === 'elements') return [toHalves(about.count * (elementsIn(about, roster.army.scale) || 1))];
  const alike = roster.rows.filter((row) => row.role === about.role && makeKind(row) === makeKind(about));
  return [...alike.map(({ price }) => price), roster.priceOf(about)].map(({ ap, equivalents }) =>
    measure === 'each' ? ap : measure === 'eachEquivalents' ? equivalents : { ap, equivalents }[measure] * about.count,
  );
}

const agrees = (roster: Roster, { about, measures, value }: Claim): boolean =>
  about.some((subject) => measures.some((measure) => ours(roster, subject, measure).includes(value)));

/** What our figure would be by the commonest other ways of counting. */
function otherWays(roster: Roster, about: About, measure: Measure): Record<string, Halves> {
  const { army, rows, commands } = roster;
  const listed = (kind: ElementKind): Halves =>
    priceKind(kind, army.scale, new PriceTable(army.edition, army.prices)).ap;
  const undiscounted = 'without the discount for regular generals';
  if (typeof about === 'object') return { [undiscounted]: listed(about) - roster.priceOf(about).ap };
  const total = (each: (row: (typeof rows)[number]) => number): number =>
    sum(rows, (row) => each(row) * (about === 'army' ? row.taken : countIn(row, about)));
  if (measure === 'ap') return { [undiscounted]: total((row) => listed(row) - row.price.ap) };
  return {
    'with the baggage counted': toHalves(BAGGAGE_PER_COMMAND * (about === 'army' ? commands.length : 1)),
    'with baggage and fortifications counted': toHalves(total((row) => Number(!elementsIn(row, army.scale)))),
    'with each double base counted once': -toHalves(total((row) => Number(!!row.rear))),
  };
}

function describe(roster: Roster, claim: Claim, editions: readonly Edition[]): string {
  const subjects = typeof claim.about[0] === 'object' ? claim.about.slice(0, 1) : claim.about;
  const nearest = subjects
    .flatMap((about) =>
      claim.measures.map((measure) => ({ about, measure, figure: ours(roster, about, measure)[0] ?? Infinity })),
    )
    .sort((a, b) => Math.abs(a.figure - claim.value) - Math.abs(b.figure - claim.value));
  const { about = 'army', measure = 'ap', figure = 0 } = nearest.find((each) => each.figure < Infinity) ?? {};
  const subject =
    about === 'army' ? 'The army' : typeof about === 'number' ? commandName(roster.army, about) : about.name;
  const priced = measure === 'ap' || measure === 'each';
  const way = Object.entries(otherWays(roster, about, measure)).find(([, more]) => figure + more === claim.value)?.[0];
  const why = editions.length > 0 ? `matches ${listWords(editions, 'or')} prices` : way && `matches ${way}`;
  const at = priced ? ` at ${roster.army.edition} prices` : '';
  return `${subject}: the roster states ${makeHalves(claim.value)} ${UNITS[measure]}, and it comes to ${makeHalves(figure)}${at}${why ? `; the stated figure ${why}` : ''}`;
}

/** Compares each figure that a roster states with ours, and says why it differs where that can be found. */
export function reckon(army: DbmArmy, claims: readonly Claim[]): Reckoning {
  const roster = claims.length > 0 ? rosterOf(army) : undefined;
  const wrong = roster ? claims.filter((claim) => !agrees(roster, claim)) : [];
  if (!roster || wrong.length === 0) return { compared: claims.length, differences: [], editions: [] };
  const others = EDITIONS.filter((edition) => edition !== army.edition).map((edition) =>
    rosterOf({ ...army, edition }),
  );
  const editionsFor = (some: readonly Claim[]): Edition[] =>
    others.filter((other) => some.every((claim) => agrees(other, claim))).map((other) => other.army.edition);
  const fitting = claims.filter((claim) => !wrong.includes(claim) || editionsFor([claim]).length > 0);
  const editions = fitting.some((claim) => wrong.includes(claim)) ? editionsFor(fitting) : [];
  // One difference a line says enough: a wrong price makes a wrong total beside it.
  const onePerLine = uniqueBy(
    wrong,
    ({ line, about: [about], measures }) =>
      `${line} ${typeof about === 'object' ? about.name : [about, ...measures].join()}`,
  );
  const differences = onePerLine.map((claim) => {
    const own = editionsFor([claim]);
    return {
      line: claim.line,
      message: describe(roster, claim, own.length > 0 && editions.length > 0 ? editions : own),
    };
  });
  return { compared: claims.length, differences, editions };
}
