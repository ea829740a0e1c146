import type { ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import type { Finding } from '@shared/army/finding';
import type { Edit } from '../../storage/editable';
import { Button } from '../../ui/Button';
import { loadedLater } from '../../ui/loaded-later';

const AskFigure = loadedLater(async () => (await import('./AskFigure')).AskFigure);

export function Remedy({
  finding: { fix, asksFor },
  edit,
}: {
  finding: Finding;
  edit: Edit<DbmArmy>;
}): ReactElement | undefined {
  if (asksFor) return <AskFigure figure={asksFor} edit={edit} />;
  return (
    fix && (
      <Button small onClick={() => edit(`“${fix.label}”`, fix.apply)}>
        {fix.label}
      </Button>
    )
  );
}
