import type { Battle } from '@shared/battle/battle';
import { summariseBattle, type BattleSummary } from '@shared/battle/summary';
import { Library } from './library';

export const battles = new Library<Battle, BattleSummary>('battles', 'battleSummaries', summariseBattle);
