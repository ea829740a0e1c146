import { DBA_EDITIONS, type DbaEdition } from '../army/dba-edition';
import type { HouseRules } from '../army/house-rules';
import { settingOf, type RulesInPlay, type Setting } from './variants/variant';

/** What was stored before an edition had to be chosen is 2.2. All that is made now names its own. */
const edition: Setting<DbaEdition> = {
  id: 'dba.edition',
  label: 'Edition',
  usual: '2.2',
  options: DBA_EDITIONS.map((name) => [name, `DBA ${name}`]),
};
const big: Setting<boolean> = { id: 'dba.big', label: 'Big Battle', usual: false, comesWithArmies: true };
const losses: Setting<number> = { id: 'dba.losses', label: 'Losses that beat a side', usual: 4, range: [1, 12] };
const share: Setting<number> = {
  id: 'dba.share',
  label: 'A side of over 12 is beaten on losing 1 in',
  usual: 3,
  range: [1, 12],
};
const camp: Setting<number> = {
  id: 'dba.camp',
  label: 'A lost camp counts as',
  usual: 2,
  usualIn: (rules) => (dbaEdition(rules) === '3.0' ? 1 : 2),
  range: [0, 12],
};

export const DBA_SETTINGS = { edition, big, losses, share, camp };

export const dbaEdition = (rules: HouseRules): DbaEdition => settingOf(rules, edition);
export const isBigBattle = ({ game, rules }: RulesInPlay): boolean => game === 'DBA' && settingOf(rules, big);

/** The game is not a house rule, so the set keeps its name. */
export const withDbaGame = (rules: HouseRules, to: DbaEdition, isBig = settingOf(rules, big)): HouseRules => {
  const { [big.id]: _was, ...others } = rules.settings ?? {};
  return { ...rules, settings: { ...others, [edition.id]: to, ...(isBig && { [big.id]: true }) } };
};

/** Another set of house rules for the same game. Its own edition stands, if it names one. */
export function forSameGame(next: HouseRules, current: HouseRules): HouseRules {
  const kept = Object.entries(current.settings ?? {}).filter(([id]) => id === edition.id || id === big.id);
  return kept.length > 0 ? { ...next, settings: { ...Object.fromEntries(kept), ...next.settings } } : next;
}

export const namesEdition = ({ settings }: HouseRules): boolean => settings?.[edition.id] !== undefined;
