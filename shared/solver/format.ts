import { USUAL_AP, type DbmArmy } from '../army/army';

/** The game that an army is made for. */
export type Format = Pick<DbmArmy, 'apLimit' | 'edition' | 'scale'>;

export const isSameFormat = (one: Format, other: Format): boolean =>
  one.apLimit === other.apLimit && one.edition === other.edition && one.scale === other.scale;

/** A new scale brings its usual limit, or the army's own when it is the army's scale again. */
export function changeFormat(army: Format, from: Format, change: Partial<Format> = {}): Format {
  const { scale = from.scale, edition = from.edition } = change;
  const usual = scale === army.scale ? army.apLimit : USUAL_AP[scale];
  return { scale, edition, apLimit: change.apLimit ?? (scale === from.scale ? from.apLimit : usual) };
}
