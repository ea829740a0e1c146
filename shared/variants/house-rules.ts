export interface HouseRules {
  /** The ids of the variants that are switched on. */
  on: string[];
}

export const NO_HOUSE_RULES: HouseRules = { on: [] };

export const isOn = ({ on }: HouseRules, id: string): boolean => on.includes(id);

export const switchRule = (rules: HouseRules, id: string, on: boolean): HouseRules => ({
  ...rules,
  on: [...rules.on.filter((other) => other !== id), ...(on ? [id] : [])],
});
