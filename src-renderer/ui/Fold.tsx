import { useState, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  /** What it holds, in a word or two, while it is shut. */
  gist?: string;
  /** Keeps the contents in the page while it is shut, for something that may jump into them. */
  keep?: boolean;
  children: ReactNode;
}

/** A side panel that opens. Shut, it costs nothing to draw or to keep up to date. */
export function Fold({ title, gist, keep, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="panel side-panel"
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpen(currentTarget.open)}
    >
      <summary>
        {title} {gist && <small className="muted">{gist}</small>}
      </summary>
      {(open || keep) && children}
    </details>
  );
}
