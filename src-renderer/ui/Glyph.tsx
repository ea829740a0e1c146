import type { LucideIcon, LucideProps } from 'lucide-react';
import { memo, type ReactElement } from 'react';

/** An icon that is not built again each time its parent renders. */
export const Glyph = memo(function Glyph({ icon: Icon, ...props }: LucideProps & { icon: LucideIcon }): ReactElement {
  return <Icon {...props} />;
});
