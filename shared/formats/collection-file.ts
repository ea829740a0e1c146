import { z } from 'zod';
import { MAX_HOLDINGS, MAX_OWNED, type Collection } from '../collection/collection';
import type { Result } from '../result';
import { DRILLS, GRADES, TROOP_TYPES } from '../troops/troop';
import { parseFile } from './parse-file';

const figures = z.object({
  type: z.enum(TROOP_TYPES),
  drill: z.enum(DRILLS).optional(),
  grade: z.enum(GRADES).optional(),
  chariots: z.boolean().optional(),
});
const elements = z.int().min(0).max(MAX_OWNED);

export const collectionSchema: z.ZodType<Collection> = z.object({
  holdings: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        figures,
        painted: elements,
        unpainted: elements,
        standsInFor: z.array(figures),
      }),
    )
    .max(MAX_HOLDINGS)
    .refine((holdings) => new Set(holdings.map(({ id }) => id)).size === holdings.length, 'two rows have the same id'),
});

export const parseCollectionFile = (json: string): Result<Collection> =>
  parseFile(json, 'collection', collectionSchema);
