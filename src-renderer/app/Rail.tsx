import { Check, Ellipsis, Moon, Search, Sun, TriangleAlert } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { importWaiting } from '../storage/backups';
import { useStore } from '../storage/store';
import { saveState } from '../storage/writes';
import { runCommand } from '../ui/commands';
import { Flyout } from '../ui/Flyout';
import { Glyph } from '../ui/Glyph';
import { SECTIONS } from './sections';
import { switchTheme, theme } from './theme';

const ON_RAIL = SECTIONS.filter(({ underMore }) => !underMore);
const UNDER_MORE = SECTIONS.filter(({ underMore }) => underMore);

/** It opens upwards, since More is low in a small window. */
const beside = ({ bottom, right }: DOMRect): string => `auto auto ${innerHeight - bottom}px ${right + 10}px`;

const SAVE_STATES = {
  saved: { label: 'Saved', Icon: Check },
  saving: { label: 'Saving', Icon: Ellipsis },
  failed: { label: 'Not saved', Icon: TriangleAlert },
};

function SaveIndicator(): ReactElement {
  const written = useStore(saveState).state;
  const state = useStore(importWaiting) && written === 'saved' ? 'saving' : written;
  const { label, Icon } = SAVE_STATES[state];
  return (
    <p className="rail-item save-state" data-state={state}>
      <Icon size={16} />
      {label}
    </p>
  );
}

export function Rail(): ReactElement {
  const [location] = useLocation();
  const moreId = useId();
  const current = (path: string): 'page' | undefined => (location.startsWith(path) ? 'page' : undefined);
  const dark = useStore(theme) === 'dark';
  return (
    <nav className="rail" aria-label="Strategikon">
      <button
        type="button"
        className="rail-item rail-find"
        title="Find anything (Ctrl+K)"
        onClick={() => runCommand('find')}
      >
        <Search size={20} />
        Find
      </button>
      {ON_RAIL.map(({ path, label, Icon }) => (
        <Link key={path} href={path} className="rail-item" aria-current={current(path)}>
          <Glyph icon={Icon} size={20} strokeWidth={1.6} />
          {label}
        </Link>
      ))}
      <button
        type="button"
        className="rail-item"
        aria-label="More screens"
        popoverTarget={moreId}
        aria-current={UNDER_MORE.some(({ path }) => current(path)) || undefined}
      >
        <Glyph icon={Ellipsis} size={20} strokeWidth={1.6} />
        More
      </button>
      <Flyout id={moreId} place={beside}>
        {UNDER_MORE.map(({ path, label, Icon }) => (
          <Link key={path} href={path} aria-current={current(path)}>
            <Glyph icon={Icon} size={18} strokeWidth={1.6} />
            {label}
          </Link>
        ))}
      </Flyout>
      <span className="spacer" />
      <SaveIndicator />
      <button type="button" className="rail-item" onClick={switchTheme}>
        {dark ? <Sun size={18} /> : <Moon size={18} />}
        {dark ? 'Light' : 'Dark'}
      </button>
    </nav>
  );
}
