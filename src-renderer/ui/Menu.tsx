import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { Button } from './Button';
import { Flyout } from './Flyout';
import { Glyph } from './Glyph';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

const below = ({ bottom, right }: DOMRect): string => `${bottom + 4}px ${innerWidth - right}px auto auto`;

/** The less common actions, under one button at the right of a header. */
export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }): ReactElement {
  const id = useId();
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button icon={Ellipsis} label={label} popoverTarget={id} aria-haspopup="menu" onClick={() => setOpened(true)} />
      <Flyout id={id} role="menu" aria-label={label} place={below}>
        {items.map(({ label: text, icon, run }) => (
          <button key={text} type="button" role="menuitem" onClick={run}>
            {opened && <Glyph icon={icon} size={16} />}
            {text}
          </button>
        ))}
      </Flyout>
    </>
  );
}
