import type { ReactElement } from 'react';

/** Drawn by CSS: a faulty army shows dozens, and an icon is four elements. */
export const FaultMark = (): ReactElement => <span className="fault-mark" role="img" aria-label="Fault" />;
