import { z } from 'zod';
import type { Roll } from '../dice/dice';

export const rollSchema: z.ZodType<Roll> = z.object({ value: z.int().min(1).max(10), typed: z.boolean() });
