import { useEffect, useId, useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useAwaited } from '../storage/awaited';
import { Dialog } from '../ui/Dialog';
import { SearchBox } from '../ui/fields';
import './help.css';
import { findEntries, type PaletteEntry } from './find-entries';

// Only the entries load later: the box must be there for the very next keystroke, or that would edit the army behind it.
const loadEntries = async (): Promise<PaletteEntry[]> => (await import('./palette-entries')).paletteEntries();

export function Palette({ onClose }: { onClose: () => void }): ReactElement {
  const id = useId();
  const [loading] = useState(loadEntries);
  const entries = useAwaited(loading)?.value;
  const [query, setQuery] = useState('');
  const [chosen, choose] = useState(0);
  const found = useMemo(() => findEntries(entries ?? [], query), [entries, query]);
  useEffect(() => void document.getElementById(`${id}-${chosen}`)?.scrollIntoView({ block: 'nearest' }), [id, chosen]);

  const run = (entry: PaletteEntry | undefined): void => {
    if (!entry) return;
    // The palette must be gone first, since no command reaches past a dialog.
    flushSync(onClose);
    void entry.run();
  };
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step || event.key === 'Escape') event.preventDefault();
    if (step) choose((chosen + step + found.length) % Math.max(1, found.length));
    else if (event.key === 'Escape') onClose();
  };
  return (
    <Dialog
      title="Find anything"
      size="medium"
      onClose={onClose}
      onSubmit={() => void loading.then((all) => run(findEntries(all, query)[chosen]))}
      commands={{ find: onClose }}
    >
      <SearchBox
        label="An army, list, campaign, rule or action"
        role="combobox"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={found[chosen] && `${id}-${chosen}`}
        value={query}
        onChange={(text) => {
          setQuery(text);
          choose(0);
        }}
        onKeyDown={move}
        data-autofocus
      />
      <ul id={id} role="listbox" aria-label="Found" className="palette" tabIndex={0} onKeyDown={move}>
        {found.map((entry, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            onClick={() => run(entry)}
          >
            <span className="clip">
              {entry.name} <small className="muted">{entry.detail}</small>
            </span>
            <small className="muted">{entry.kind}</small>
          </li>
        ))}
      </ul>
      <p role="status" className="muted">
        {entries && found.length === 0
          ? 'Nothing matches. Try fewer words.'
          : 'Choose with the arrow keys, then press Enter.'}
      </p>
    </Dialog>
  );
}
