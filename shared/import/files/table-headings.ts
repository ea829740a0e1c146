import { nameKey } from '../../campaign/campaign';

/** Gives the column that a heading stands for, from the wordings that each may have. */
export const columnReader =
  <Column extends string>(headings: Record<Column, RegExp>) =>
  (heading: string): Column | undefined =>
    (Object.keys(headings) as Column[]).find((column) => headings[column].test(nameKey(heading)));

/** The index of the first column that means the same as an earlier one, or -1. */
export const repeatedColumn = (columns: readonly (string | undefined)[]): number =>
  columns.findIndex((column, at) => column && columns.indexOf(column) < at);
