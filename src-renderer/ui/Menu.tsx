import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from './Button';
import { Glyph } from './Glyph';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll('button')];
  items.at((items.indexOf(document.activeElement as HTMLButtonElement) + step) % items.length)?.focus();
}

/** The less common actions, under one button at the right of a header. */
export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }): ReactElement {
  const id = useId();
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button icon={Ellipsis} label={label} popoverTarget={id} aria-haspopup="menu" />
      <div
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        className="menu"
        onKeyDown={moveFocus}
        onBeforeToggle={({ currentTarget: menu }) => {
          setOpened(true);
          const { bottom, right } = (menu.previousElementSibling as Element).getBoundingClientRect();
          menu.style.inset = `${bottom + 4}px ${innerWidth - right}px auto auto`;
        }}
        onToggle={({ currentTarget, newState }) =>
          newState === 'open' && currentTarget.querySelector('button')?.focus()
        }
      >
        {items.map(({ label: text, icon, run }) => (
          <button key={text} type="button" role="menuitem" popoverTarget={id} popoverTargetAction="hide" onClick={run}>
            {opened && <Glyph icon={icon} size={16} />}
            {text}
          </button>
        ))}
      </div>
    </>
  );
}
