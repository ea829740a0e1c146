import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { makeDoubts } from '@shared/battle/rulesets/fight';
import { makeValue, type Figure } from '@shared/battle/rulesets/figure';

/** Says so when odds or a score rest on figures that nobody has checked, and which those are. */
export function Unconfirmed({ figures, opening }: { figures: Figure[]; opening?: string }): ReactElement | undefined {
  if (figures.length === 0) return undefined;
  return (
    <details className="unconfirmed">
      <summary>* {makeDoubts(figures, opening)}</summary>
      <ul>
        {figures.map((figure) => (
          <li key={figure.id}>
            {figure.label.replace(/:$/, '')}: <strong>{makeValue(figure) || 'blank'}</strong>
          </li>
        ))}
      </ul>
      <Link href="/house-rules/rule-book">Check against my book</Link>
    </details>
  );
}
