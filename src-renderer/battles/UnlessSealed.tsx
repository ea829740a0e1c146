import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { BattleSetup } from '@shared/battle/battle';
import { useAwaited } from '../storage/awaited';
import { EmptyState } from '../ui/EmptyState';

/** A campaign's game outlasts a change of keeper, so the campaign is asked each time whether it may be shown. */
export function UnlessSealed({ setup, children }: { setup: BattleSetup; children: ReactElement }): ReactElement | null {
  const [asking] = useState(async () => (await import('../campaigns/secrets/sealed-game')).isSealedGame(setup));
  const sealed = useAwaited(asking);
  if (!sealed) return null;
  if (!sealed.value) return children;
  return (
    <EmptyState title="This battle is sealed" actions={<Link href={setup.origin?.path ?? ''}>Go to the campaign</Link>}>
      The player who keeps its campaign has no troops in it.
    </EmptyState>
  );
}
