import { CircleAlert, Eye, Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Finding } from '@shared/army/finding';
import { Glyph } from '../ui/Glyph';

interface Props {
  findings: readonly Finding[];
  onJump?: (finding: Finding) => void;
  remedy?: (finding: Finding) => ReactNode;
}

function kindOf({ severity, toCheck }: Finding): { Icon: typeof Info; name: string; tone: string } {
  if (severity === 'error') return { Icon: CircleAlert, name: 'Fault', tone: 'bad' };
  return toCheck ? { Icon: Eye, name: 'Check yourself', tone: 'warn' } : { Icon: Info, name: 'Note', tone: 'muted' };
}

export function Findings({ findings, onJump, remedy }: Props): ReactElement {
  return (
    <ul className="findings" aria-label="Findings">
      {findings.map((finding, index) => {
        const { Icon, name, tone } = kindOf(finding);
        return (
          <li key={finding.asksFor ?? index}>
            <Glyph icon={Icon} size={15} className={tone} role="img" aria-label={name} />
            {onJump && finding.place ? (
              <button type="button" className="text-button" onClick={() => onJump(finding)}>
                {finding.message}
              </button>
            ) : (
              <span>{finding.message}</span>
            )}
            <small className="muted">{/^[A-Z]\d+$/.test(finding.rule) && finding.rule}</small>
            {remedy?.(finding)}
          </li>
        );
      })}
    </ul>
  );
}
