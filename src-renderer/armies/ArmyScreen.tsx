import { useEffect, type ReactElement } from 'react';
import type { Army, DbaArmy, DbmArmy } from '@shared/army/army';
import { armies } from '../storage/armies';
import { useAwaited } from '../storage/awaited';
import type { Edit, OpenDocument } from '../storage/editable';
import { useStore } from '../storage/store';
import { NotInLibrary } from '../ui/NotInLibrary';
import { UnlessBinned } from '../ui/UnlessBinned';
import { SETTLED_MS, usePainted } from '../ui/gradually';
import { loadedLater, loadedSoon } from '../ui/loaded-later';
import { ArmyHeader } from './ArmyHeader';
import './builder/builder.css';
import { DbmBuilder } from './builder/DbmBuilder';

/** It reads the battle rules, which a DBM army should not wait for. */
export const DbaBuilder = loadedSoon(async () => (await import('./DbaBuilder')).DbaBuilder);
const ListUpdateBanner = loadedLater(async () => (await import('./ListUpdateBanner')).ListUpdateBanner);

function OpenArmy({ store, history, edit }: OpenDocument<Army>): ReactElement {
  const army = useStore(store);
  // For the palette, which offers this army's actions from other screens.
  useEffect(() => localStorage.setItem('army', army.id), [army.id]);
  // The banner needs the whole shelf, which the army should not wait for.
  const painted = usePainted(SETTLED_MS);
  // An army never changes its game, so its edits are all of the one kind.
  const editOfGame: unknown = edit;
  return (
    <>
      <ArmyHeader army={army} edit={edit} history={history} />
      {painted && <ListUpdateBanner army={army} edit={edit} />}
      {army.game === 'DBM' ? (
        <DbmBuilder army={army} edit={editOfGame as Edit<DbmArmy>} />
      ) : (
        <DbaBuilder army={army} edit={editOfGame as Edit<DbaArmy>} />
      )}
    </>
  );
}

export function ArmyScreen({ id }: { id: string }): ReactElement | null {
  const opened = useAwaited(armies.open(id));
  if (!opened) return null;
  if (!opened.value) return <NotInLibrary noun="army" section="armies" />;
  return (
    <UnlessBinned library={armies} id={id}>
      <OpenArmy {...opened.value} />
    </UnlessBinned>
  );
}
