import { bows } from './bows';
import { isOn, type HouseRules } from './house-rules';
import { standards } from './standards';
import type { Variant } from './variant';

export const VARIANTS: readonly Variant[] = [standards, bows];

export const variantsOn = (rules: HouseRules): Variant[] => VARIANTS.filter(({ id }) => isOn(rules, id));
