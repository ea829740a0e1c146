import type { ReactElement } from 'react';
import { Dialog } from '../ui/Dialog';
import './help.css';

const CTRL = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

const GROUPS: Record<string, [keys: string, does: string][]> = {
  Anywhere: [
    [`${CTRL} K`, 'Find anything'],
    [`${CTRL} /`, 'Show these shortcuts'],
    [`${CTRL} Z`, 'Undo (in a text box, the typing)'],
    [`${CTRL} Shift Z`, 'Redo'],
    [`${CTRL} P`, 'Print'],
    [`${CTRL} S`, 'Save as a file'],
    [`${CTRL} O`, 'Open or import files'],
    ['Esc', 'Close a dialog, or cancel a bad value'],
  ],
  'In an army’s grid': [
    ['← ↑ ↓ →', 'Move from cell to cell'],
    ['Home End', 'First or last command'],
    ['PgUp PgDn', 'Ten rows up or down'],
    ['0–9', 'Set the count'],
    ['+ −', 'One more, one fewer'],
    ['Delete', 'Clear the count'],
    ['Shift ← →', 'Move one to the next command'],
    ['L', 'Lock the row, so that Complete leaves it'],
  ],
};

export function Shortcuts({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Keyboard shortcuts" size="medium" onClose={onClose}>
      <div className="fields shortcuts">
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(([keys, does]) => (
                <div key={keys} className="row">
                  <dt className="spacer">{does}</dt>
                  <dd>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
