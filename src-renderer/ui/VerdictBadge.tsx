import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { makeVerdict, type Verdict } from '@shared/army/finding';
import { capitalise } from '@shared/words';

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactElement {
  const Icon = verdict.legal ? CircleCheck : CircleAlert;
  return (
    <span className={verdict.legal ? 'verdict good' : 'verdict bad'}>
      <Icon size="1.05em" />
      <span>{capitalise(makeVerdict(verdict))}</span>
    </span>
  );
}
