import type { BattleSetup } from '@shared/battle/battle';
import { knowsGame } from '@shared/campaign/battles/sealed';
import { campaigns } from '../records';

/** Whether a game that came from a campaign is one that the campaign's keeper may not see. */
export async function isSealedGame({ origin, sides }: BattleSetup): Promise<boolean> {
  const id = origin?.path.split('/')[2];
  const stored = id ? await campaigns.read(id) : undefined;
  const armies = sides.flatMap(({ forces }) => forces.map((force) => force.id));
  return stored !== undefined && !knowsGame(stored.snapshot, armies);
}
