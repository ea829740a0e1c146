import type { ReactElement } from 'react';

export function LineLink({ line, onShowLine }: { line: number; onShowLine: (line: number) => void }): ReactElement {
  return (
    <button
      type="button"
      className="text-button line-link"
      aria-label={`Go to line ${line}`}
      onClick={() => onShowLine(line)}
    >
      {line}
    </button>
  );
}
