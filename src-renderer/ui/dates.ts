const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** The day of a time in milliseconds, as the player's own language writes it. */
export const makeDate = (time: number): string => DATE.format(time);
