import { useMemo, useState, type ReactElement } from 'react';
import type { Army } from '@shared/army/army';
import { type Carrier, currentLists, withCurrentLists, withCurrentPrices } from '@shared/army/list-update';
import type { Edit } from '../storage/editable';
import { useShelf } from '../storage/lists';
import { settings } from '../storage/settings';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { ChangePreview } from './ChangePreview';

/** An army keeps the list and prices that it was built with; newer ones are offered, never forced. */
export function ListUpdateBanner({ army, edit }: { army: Army; edit: Edit<Army> }): ReactElement | undefined {
  const shelf = useShelf();
  const { prices } = useStore(settings);
  const [previewing, setPreviewing] = useState(false);
  const { game, list, allies } = army;
  const big = army.game === 'DBA' ? army.big : undefined;
  // Searching the shelf is too slow for every edit, and few edits touch the lists.
  const outdated = useMemo(
    () => shelf && currentLists({ game, list, allies, big } as Carrier, shelf) !== undefined,
    [game, list, allies, big, shelf],
  );
  const update = useMemo(() => {
    const listed = outdated && shelf && withCurrentLists(army, shelf);
    if (listed)
      return {
        after: listed,
        what: 'list',
        news: 'This army’s list, or one of its allies’ lists, has changed since the army was built.',
      };
    const priced = withCurrentPrices(army, prices);
    return (
      priced && {
        after: priced,
        what: 'prices',
        news: 'Your price table differs from the prices that this army was built with.',
      }
    );
  }, [army, outdated, shelf, prices]);
  return (
    update && (
      <div className="banner update-banner">
        {update.news}
        <Button small onClick={() => setPreviewing(true)}>
          Preview the update
        </Button>
        {previewing && (
          <ChangePreview
            title={`Update the army’s ${update.what}`}
            before={army}
            after={update.after}
            onApply={(after) => edit(`updating the ${update.what}`, () => after)}
            onClose={() => setPreviewing(false)}
          />
        )}
      </div>
    )
  );
}
