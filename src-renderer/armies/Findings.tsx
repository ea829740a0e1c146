import { BookOpen, Eye, Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Finding } from '@shared/army/finding';
import { FaultMark } from '../ui/FaultMark';
import { Link } from 'wouter';

interface Props {
  findings: readonly Finding[];
  onJump?: (finding: Finding) => void;
  remedy?: (finding: Finding) => ReactNode;
}

// Made once, so that an edit does not draw them again.
const MARKS = {
  fault: <FaultMark />,
  toCheck: <Eye size={15} className="warn" role="img" aria-label="Check yourself" />,
  note: <Info size={15} className="muted" role="img" aria-label="Note" />,
};

const RULE_MARK = <BookOpen size={14} role="img" aria-label="Read this rule in the manual" />;

/** The ids of the rules, as against a list's own limits. */
const IN_MANUAL = /^[A-Z]\d+$/;

export function Findings({ findings, onJump, remedy }: Props): ReactElement {
  return (
    <ul className="findings" aria-label="Findings">
      {findings.map((finding, index) => (
        <li key={finding.asksFor ?? index}>
          {finding.severity === 'error' ? MARKS.fault : finding.toCheck ? MARKS.toCheck : MARKS.note}
          {onJump && finding.place ? (
            <button type="button" className="text-button" onClick={() => onJump(finding)}>
              {finding.message}
            </button>
          ) : (
            <span>{finding.message}</span>
          )}
          {IN_MANUAL.test(finding.rule) ? (
            <Link href={`/manual/rules/${finding.rule}`} className="rule-link" title="Read this rule in the manual">
              {RULE_MARK}
            </Link>
          ) : (
            <span />
          )}
          {remedy?.(finding)}
        </li>
      ))}
    </ul>
  );
}
