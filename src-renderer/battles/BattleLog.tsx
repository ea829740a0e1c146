import { useMemo, type ReactElement } from 'react';
import type { Battle } from '@shared/battle/battle';
import { logOf } from '@shared/battle/log';
import { useGradually } from '../ui/gradually';

const BOUNDS_AT_A_TIME = 6;

export function BattleLog({ battle, latestFirst }: { battle: Battle; latestFirst?: boolean }): ReactElement {
  const parts = useMemo(() => (latestFirst ? logOf(battle).toReversed() : logOf(battle)), [battle, latestFirst]);
  const shown = useGradually(parts, BOUNDS_AT_A_TIME);
  return (
    <div className="battle-log" tabIndex={0} role="group" aria-label="Log">
      {shown.map(({ title, lines }) => (
        <section key={title}>
          <h3>{title}</h3>
          {lines.length === 0 && <p className="muted">Nothing recorded.</p>}
          <ul>
            {lines.map(({ text, modifiers, follows }, index) => (
              <li key={index}>
                {follows ? <strong>{text}</strong> : text}
                {modifiers && <span className="muted"> ({modifiers})</span>}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p className="muted">Dice not marked “typed” were rolled by the app.</p>
    </div>
  );
}
