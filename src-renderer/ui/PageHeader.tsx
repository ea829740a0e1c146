import { useEffect, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Shown in place of the title, which still names the window. */
  lead?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, lead, children }: Props): ReactElement {
  useEffect(() => {
    document.title = `${title} – Strategikon`;
  }, [title]);
  return (
    <header className="page-header">
      <h1 className={lead ? 'hidden-label' : undefined}>{title}</h1>
      {lead ?? <span className="spacer" />}
      {children}
    </header>
  );
}
