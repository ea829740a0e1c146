import { z } from 'zod';
import { DRILLS, GRADES, ROLES, TROOP_TYPES, WORKS_FEATURES } from './codes';

const halvesSchema = z.int().min(-20_000).max(20_000);
const role = z.enum(ROLES).optional();
const flag = z.boolean().optional();

export const troopSchema = z.object({
  type: z.enum(TROOP_TYPES),
  drill: z.enum(DRILLS).optional(),
  grade: z.enum(GRADES).optional(),
  chariots: flag,
  /** Mounted infantry. */
  mounted: flag,
  works: z.enum(WORKS_FEATURES).optional(),
});

export const elementKindSchema = z.object({
  troop: troopSchema,
  role,
  printed: z.object({ ap: halvesSchema, role }).optional(),
  rear: z.object({ troop: troopSchema, printed: halvesSchema.optional(), optional: flag }).optional(),
});

export const priceChangesSchema = z.record(z.string(), halvesSchema);
