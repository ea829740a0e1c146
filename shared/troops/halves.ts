/** AP and EE are counted in whole halves, so that no sum is ever inexact. */
export type Halves = number;

export const toHalves = (amount: number): Halves => Math.round(amount * 2);
export const fromHalves = (halves: Halves): number => halves / 2;
export const makeHalves = (halves: Halves): string => String(halves / 2);

/** Reads "4", "4.5", "4,5", "4½", "½" or "-1". Anything that is not a whole number of halves gives undefined. */
export function parseHalves(text: string): Halves | undefined {
  const decimal = text
    .trim()
    .replace(/\s*(?:½|(?<!\d)1\/2)$/, '.5')
    .replace(',', '.');
  if (!/^[+-]?(?:\d{1,4}(?:\.\d+)?|\.\d+)$/.test(decimal)) return undefined;
  const halves = Number(decimal) * 2;
  return Number.isInteger(halves) ? halves : undefined;
}
