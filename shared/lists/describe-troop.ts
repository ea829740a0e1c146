import { canBeChariots, isFoot, type Troop, type WorksFeature } from '../troops/troop';

const RIDING =
  /(?<![\p{L}-])(?:(?:camel|horse|mule|pony)-)?(?:mounted|mtd)\b|\bon (?:camels|horses|mules|ponies|donkeys)\b/iu;
const ON_HORSEBACK = /\b(?:on horse|horsemen|cavalry|riding)/i;

function worksFeature({ type }: Troop, words: string): WorksFeature | undefined {
  if (type === 'TF') return /\b(?:camps?\b|baggage|BUA|built-up)/i.test(words) ? 'camp' : undefined;
  if (type !== 'PF') return undefined;
  const tower = /tower/i.test(words);
  if (/\bgate/i.test(words)) return tower ? 'gateTower' : 'gateway';
  return tower ? 'tower' : undefined;
}

/** Adds what a class's own label, or else its line's name, says that changes its price. */
export function describedTroop(troop: Troop, name: string, label: string): Troop {
  // "Chariots or cavalry" does not say which this class is.
  const words = `${/\bor\b/i.test(name) && (ON_HORSEBACK.test(name) || RIDING.test(name)) ? '' : name} ${label}`;
  const chariots = canBeChariots(troop.type) && /chariot/i.test(words) && !ON_HORSEBACK.test(label);
  const marches = isFoot(troop.type) && troop.type !== 'Art' && troop.type !== 'WWg';
  const mounted = marches && RIDING.test(words) && !/\b(?:on foot|dismounted)\b/i.test(words);
  const works = worksFeature(troop, label) ?? worksFeature(troop, name);
  return { ...troop, ...(chariots && { chariots }), ...(mounted && { mounted }), ...(works && { works }) };
}
