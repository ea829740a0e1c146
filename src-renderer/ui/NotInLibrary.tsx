import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { EmptyState } from './EmptyState';

/** `section` is the plural that names both the library and its path. */
export function NotInLibrary({ noun, section }: { noun: string; section: string }): ReactElement {
  return (
    <EmptyState
      alone
      title={`This ${noun} is not in the library`}
      actions={<Link href={`/${section}`}>See all {section}</Link>}
    >
      It may have been deleted.
    </EmptyState>
  );
}
