import type { Army } from '@shared/army/army';
import { summariseArmy, type ArmySummary } from '@shared/army/summary';
import { Library } from './library';

export const armies = new Library<Army, ArmySummary>('armies', 'armySummaries', summariseArmy);
