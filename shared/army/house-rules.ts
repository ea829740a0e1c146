import type { z } from 'zod';
import type { Army } from './army';
import { unique } from '../base/arrays';
import { foldName, sameName } from '../base/words';
import type { houseRuleSetSchema, houseRulesSchema, settingValueSchema } from './house-rules-schema';

export type SettingValue = z.infer<typeof settingValueSchema>;

/** Armies, battles and campaigns each carry a copy, so that editing a set changes none of them unasked. */
export type HouseRules = z.infer<typeof houseRulesSchema>;

/** A named set, as a club saves and shares it. */
export type HouseRuleSet = z.infer<typeof houseRuleSetSchema>;

export const NO_HOUSE_RULES: HouseRules = { on: [] };

export const isOn = ({ on }: HouseRules, id: string): boolean => on.includes(id);

export const switchRule = ({ name: _name, ...rules }: HouseRules, id: string, on: boolean): HouseRules => ({
  ...rules,
  on: [...rules.on.filter((other) => other !== id), ...(on ? [id] : [])],
});

export const changeSetting = ({ name: _name, ...rules }: HouseRules, id: string, value: SettingValue): HouseRules => ({
  ...rules,
  settings: { ...rules.settings, [id]: value },
});

export const setName = ({ name }: Pick<HouseRuleSet, 'name'>): string => name.trim() || 'Unnamed set';
const stemOf = (set: HouseRuleSet): string => setName(set).replace(/ \(version \d+\)$/, '');

/** The copy that an army, a battle or a campaign takes. */
export const rulesOfSet = (set: HouseRuleSet): HouseRules => ({ ...set.rules, name: setName(set) });

/** The set that one of the armies names, or else their own switches, or else a club's only set. */
export function rulesOfArmies(armies: readonly Army[], sets: readonly HouseRuleSet[]): HouseRules {
  const carried = armies.flatMap((army) => (army.game === 'DBM' ? army.houseRules : []));
  const set = sets.find((other) => carried.some(({ name = '' }) => sameName(name, setName(other))));
  const on = unique(carried.flatMap((rules) => rules.on));
  const usual = set ?? (on.length === 0 && sets.length === 1 ? sets[0] : undefined);
  return usual ? rulesOfSet(usual) : { on };
}

const gist = ({ name, on, settings = {} }: HouseRules): string =>
  JSON.stringify([name, on.toSorted(), Object.entries(settings).toSorted()]);

/** In whatever order the switches were thrown. */
export const sameRules = (a: HouseRules, b: HouseRules): boolean => gist(a) === gist(b);

/** Armies know a set by its name, so another of that name is marked: "Club night (version 2)". */
export function nameAmong(set: HouseRuleSet, sets: readonly HouseRuleSet[]): string {
  const taken = new Set(sets.map((other) => foldName(setName(other))));
  if (!taken.has(foldName(setName(set)))) return set.name;
  let version = 2;
  while (taken.has(foldName(`${stemOf(set)} (version ${version})`))) version++;
  return `${stemOf(set)} (version ${version})`;
}

/** Apart from their ids, and any mark that `nameAmong` gave. */
export const sameSet = (a: HouseRuleSet, b: HouseRuleSet): boolean =>
  stemOf(a) === stemOf(b) && a.notes === b.notes && sameRules(a.rules, b.rules);
