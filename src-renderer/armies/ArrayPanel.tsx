import type { ReactElement, ReactNode } from 'react';

/** Where the army is drawn as bases. The grid says the same in words, and is where the keyboard works. */
export const ArrayPanel = ({ children }: { children: ReactNode }): ReactElement => (
  <section className="panel army-array" aria-label="The army as bases" tabIndex={0}>
    {children}
  </section>
);
