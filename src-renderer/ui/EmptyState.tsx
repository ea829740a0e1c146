import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** It is the whole screen, so its title is the screen's. */
  alone?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ title, alone, actions, children }: Props): ReactElement {
  const Title = alone ? 'h1' : 'h2';
  return (
    <div className="empty-state">
      <Title>{title}</Title>
      <p>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
