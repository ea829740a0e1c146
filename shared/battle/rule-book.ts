import type { z } from 'zod';
import { filledIn } from '../base/records';
import { FOOT_TYPES, MOUNTED_TYPES, NAVAL_TYPES, type TroopType } from '../troops/troop';
import type { ruleBookSchema } from './rule-book-schema';
import { signed, type FigureValue } from './rulesets/figure';
import { GRADING_WHEN, GRADING_PARTS, GRADING_AGAINST, GRADING_BOUNDS } from './constants';

export { GRADING_WHEN, GRADING_PARTS, GRADING_AGAINST, GRADING_BOUNDS } from './constants';

export const BOOKS = ['DBM', 'DBA'] as const;
export type Book = (typeof BOOKS)[number];

export const FIGHTING_TYPES: Record<Book, readonly TroopType[]> = {
  DBM: [...MOUNTED_TYPES, ...FOOT_TYPES, ...NAVAL_TYPES, 'Bge'],
  DBA: [...MOUNTED_TYPES, ...FOOT_TYPES, 'Bge'],
};

/** DBA has its own names for two of the types. */
export const typeCode = (book: Book, type: TroopType): string =>
  book === 'DBA' && type === 'Exp' ? 'SCh' : book === 'DBA' && type === 'Bge' ? 'Camp' : type;

export type RuleBook = z.infer<typeof ruleBookSchema>;
export type BookTables = RuleBook[Book];
/** A player's own words for what befalls one troop type. */
export type TypeEntry = NonNullable<BookTables['types'][TroopType]>;
/** An adjustment to an element's total, made after the two totals have been compared. */
export type Grading = RuleBook['grading'][number];

export const EMPTY_RULE_BOOK: RuleBook = {
  figures: {},
  DBM: { types: {}, factors: [] },
  DBA: { types: {}, factors: [] },
  grading: [],
};

/** Only DBM has grades. A row that is still at 0 has not been filled in. */
export const gradingOf = ({ grading }: RuleBook, book: Book): Grading[] =>
  book === 'DBM' ? grading.filter(({ value }) => value !== 0) : [];

export const changeEntry = (ruleBook: RuleBook, book: Book, type: TroopType, changes: TypeEntry): RuleBook => ({
  ...ruleBook,
  [book]: {
    ...ruleBook[book],
    types: { ...ruleBook[book].types, [type]: filledIn({ ...ruleBook[book].types[type], ...changes }) },
  },
});

export const makeGrading = ({ grade, when, part, against, bound, value }: Grading): string =>
  [
    `(${grade}) ${signed(value)} if it ${GRADING_WHEN[when]}`,
    part !== 'any' && GRADING_PARTS[part],
    against !== 'any' && GRADING_AGAINST[against],
    bound !== 'any' && GRADING_BOUNDS[bound],
  ]
    .filter(Boolean)
    .join(' ');

/** Corrects a figure, or ticks it if given its own value. Undefined goes back to the app's. */
export function withFigure(ruleBook: RuleBook, id: string, value: FigureValue | undefined): RuleBook {
  const { [id]: _was, ...others } = ruleBook.figures;
  return { ...ruleBook, figures: value === undefined ? others : { ...others, [id]: value } };
}

const conditionsOf = ({ grade, when, part, against, bound }: Grading): string =>
  [grade, when, part, against, bound].join();

/** A club's tables laid over the player's own. What the club's leave blank is kept. */
export function mergeRuleBooks(own: RuleBook, club: RuleBook): RuleBook {
  const over = <T>(mine: T[], theirs: T[], keyOf: (item: T) => string): T[] => [
    ...mine.filter((item) => !theirs.some((other) => keyOf(other) === keyOf(item))),
    ...theirs,
  ];
  const tables = (book: Book): BookTables => ({
    types: FIGHTING_TYPES[book].reduce(
      (merged, type) =>
        club[book].types[type] ? changeEntry(merged, book, type, filledIn(club[book].types[type])) : merged,
      own,
    )[book].types,
    factors: over(own[book].factors, club[book].factors, ({ name }) => name),
  });
  return {
    figures: { ...own.figures, ...club.figures },
    DBM: tables('DBM'),
    DBA: tables('DBA'),
    grading: over(own.grading, club.grading, conditionsOf),
  };
}
