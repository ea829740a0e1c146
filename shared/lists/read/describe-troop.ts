import { makeTroop, withExtras, type Troop, type WorksFeature } from '../../troops/troop';

const RIDING =
  /(?<![\p{L}-])(?:(?:camel|horse|mule|pony)-)?(?:mounted|mtd|horsed)\b|\b(?:on|riding) (?:horseback|camels|horses|mules|ponies|donkeys)\b/iu;
const ON_HORSEBACK = /\b(?:on horse|horsemen|cavalry|riding)/i;

const WORKS: [WorksFeature, 'TF' | 'PF', RegExp][] = [
  ['camp', 'TF', /\b(?:camp or bua|camps?|baggage|bua|built-up)\b/i],
  ['gateTower', 'PF', /\bgate.{0,40}towers?|\b\w*towers?.{0,40}\bgate\w*|\bgatehouses?\b/i],
  ['gateway', 'PF', /\bgate\w*/i],
  ['tower', 'PF', /\b\w*tower\w*/i],
];

/** The kind of works that some words name, in a list or a roster. `pattern` finds those words. */
export function worksIn(words: string, troop: Troop): { works: WorksFeature; pattern: RegExp } | undefined {
  const found = WORKS.find(([, type, pattern]) => type === troop.type && pattern.test(words));
  return found && { works: found[0], pattern: found[2] };
}

/** Adds what a class's own label, or else its line's name, says that changes its price. */
export function describedTroop(troop: Troop, name: string, label: string): Troop {
  // "Chariots or cavalry" does not say which this class is.
  const words = `${/\bor\b/i.test(name) && (ON_HORSEBACK.test(name) || RIDING.test(name)) ? '' : name} ${label}`;
  const chariots = /chariot/i.test(words) && !ON_HORSEBACK.test(label);
  const marches = troop.type !== 'Art' && troop.type !== 'WWg';
  const mounted = marches && RIDING.test(words) && !/\b(?:on foot|dismounted)\b/i.test(words);
  const works = (worksIn(label, troop) ?? worksIn(name, troop))?.works;
  return withExtras(troop, { chariots, mounted, works });
}

const HEDGED = /\b(?:not?|never|or(?! bua)|may|can(?:not)?|if|only|unless|except|without|against|per)\b/i;

/** Whether the words after a class only describe it, as in "PF with tower" or "Irr Cv (O) in chariots". */
export const describes = (words: string, troop: Troop): boolean =>
  words.split(' ').length <= 5 &&
  !HEDGED.test(words) &&
  makeTroop(describedTroop(troop, '', words)) !== makeTroop(troop);
