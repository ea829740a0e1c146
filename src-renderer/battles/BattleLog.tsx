import { useMemo, type ReactElement } from 'react';
import type { Battle } from '@shared/battle/battle';
import { logOf } from '@shared/battle/log';

export function BattleLog({ battle, latestFirst }: { battle: Battle; latestFirst?: boolean }): ReactElement {
  const parts = useMemo(() => logOf(battle), [battle]);
  return (
    <div className="battle-log" tabIndex={0} role="group" aria-label="Log">
      {(latestFirst ? parts.toReversed() : parts).map(({ title, lines }) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {lines.map(({ text, follows }, index) => (
              <li key={index}>{follows ? <strong>{text}</strong> : text}</li>
            ))}
          </ul>
        </section>
      ))}
      <p className="muted">Dice not marked “typed” were rolled by the app.</p>
    </div>
  );
}
