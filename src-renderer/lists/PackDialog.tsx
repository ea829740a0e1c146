import { useMemo, useState, type ReactElement } from 'react';
import { fileName } from '@shared/base/files';
import { packLists } from '@shared/lists/shelf/pack';
import { makePackFile } from '@shared/stored/files/pack-file';
import { isStarter, type ShelvedList } from '@shared/lists/shelf/shelf';
import { capitalise, plural } from '@shared/base/words';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, SearchBox } from '../ui/fields';
import { download } from '../ui/files';
import { VirtualRows } from '../ui/VirtualRows';
import { fewNames, listCaption, searchShelf } from '../shelf/shelf-search';

const ROW_HEIGHT = 46;

export const canPack = ({ id, text }: ShelvedList): boolean => !isStarter(id) && text.trim() !== '';

interface Props {
  shelf: readonly ShelvedList[];
  /** The one list to start with. Without it, all are ticked. */
  first?: string;
  onClose: () => void;
}

export function PackDialog({ shelf, first, onClose }: Props): ReactElement {
  const own = useMemo(() => shelf.filter(canPack), [shelf]);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(() => new Set(first ? [first] : own.map(({ id }) => id)));
  const [query, setQuery] = useState('');
  const shown = searchShelf(own, query);
  const { chosen, allies, missing, file } = useMemo(() => {
    const picked = own.filter(({ id }) => ticked.has(id));
    const packing = packLists(picked, shelf);
    return { ...packing, chosen: picked, file: makePackFile(packing.pack) };
  }, [own, ticked, shelf]);

  const tick = (some: readonly ShelvedList[], on: boolean): void => {
    const ids = new Set(some.map(({ id }) => id));
    setTicked(new Set(on ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.has(id))));
  };
  const save = (): void => {
    if (!file.ok) return;
    const title = chosen.length === 1 ? chosen[0]?.name : plural(chosen.length + allies.length, 'list');
    download(fileName(`${title} pack`, 'json'), file.value, 'application/json');
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" disabledBecause={!file.ok && capitalise(file.reason)}>
        Save pack
      </Button>
    </>
  );
  return (
    <Dialog title="Share a pack of lists" size="medium" onClose={onClose} onSubmit={save} actions={actions}>
      <p className="muted">
        A pack is one file, which a friend opens or drops on Strategikon. It adds to their lists and replaces none.
      </p>
      <div className="row">
        <div className="spacer">
          <SearchBox label="Search my lists" value={query} onChange={setQuery} data-autofocus />
        </div>
        <Button onClick={() => tick(shown, true)}>Tick {query ? 'these' : 'all'}</Button>
        <Button onClick={() => tick(own, false)}>Untick all</Button>
      </div>
      <div className="panel pack-lists">
        <VirtualRows label="My lists" items={shown} height={ROW_HEIGHT} topAt={query}>
          {(list) => (
            <Checkbox
              label={list.name}
              hint={listCaption(list)}
              checked={ticked.has(list.id)}
              onChange={(on) => tick([list], on)}
            />
          )}
        </VirtualRows>
        {shown.length === 0 && <p className="muted">No list of yours matches. Try fewer words.</p>}
      </div>
      <p role="status">
        {file.ok ? `${plural(chosen.length, 'list')} ticked.` : `${capitalise(file.reason)}.`}
        {allies.length > 0 && ` Also packed, as allies: ${fewNames(allies.map(({ name }) => name))}.`}
        {missing.length > 0 && (
          <span className="warn"> These allies are left out, as you do not have their lists: {fewNames(missing)}.</span>
        )}
      </p>
    </Dialog>
  );
}
