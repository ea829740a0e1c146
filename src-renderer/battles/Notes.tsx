import type { ReactElement } from 'react';

export const Notes = ({ label, lines }: { label: string; lines: readonly string[] }): ReactElement | false =>
  lines.length > 0 && (
    <section className="notes" aria-label={label}>
      <h3>{label}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
