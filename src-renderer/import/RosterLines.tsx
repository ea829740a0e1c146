import { CircleHelp, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupBy } from '@shared/base/arrays';
import { describePart, describePlaces, describeTroops } from '@shared/import/roster/describe-part';
import type { Difference } from '@shared/import/roster/differences';
import { answer, mendLine, setAside, type Draft, type Part, type ReadLine } from '@shared/import/roster/draft';
import type { RosterReading } from '@shared/import/roster/read-roster';
import { ROLE_NAMES } from '@shared/troops/troop';
import { capitalise } from '@shared/base/words';
import { Button } from '../ui/Button';
import { useGradually } from '../ui/gradually';
import { LineInput, LinesTable } from './LinesTable';

interface Props {
  draft: Draft;
  reading: RosterReading;
  differences: readonly Difference[];
  onChange: (draft: Draft) => void;
}

function PartView({
  part,
  read,
  draft,
  onChange,
}: Pick<Props, 'draft' | 'onChange'> & { part: Part; read: ReadLine }): ReactElement | '' {
  if (part.kind === 'troops') {
    const { name, role, remark } = part.troops;
    return (
      <p className="read-troops">
        <strong>{describeTroops(part.troops)}</strong>
        <span className="clip">{name !== (role && ROLE_NAMES[role]) && name}</span>
        <span className="muted">{describePlaces(part.troops)}</span>
        {remark && <small className="muted">{capitalise(remark)}</small>}
      </p>
    );
  }
  if (part.kind !== 'doubt') {
    const text = describePart(part);
    return text && <p className={part.kind === 'heading' ? 'read-heading' : 'muted'}>{text}</p>;
  }
  const alone = read.parts.every(({ kind }) => kind !== 'troops');
  return (
    <div className="read-doubt">
      <p className="verdict bad">
        <CircleHelp size={15} />
        <span>
          {alone ? capitalise(part.reason) : `“${part.text}”: ${part.reason}`}.
          {part.choices.length === 0 && !alone && ' Mend the line.'}
        </span>
      </p>
      <div className="row row-wrap">
        {part.choices.map(({ id, label }) => (
          <Button key={id} small onClick={() => onChange(answer(draft, read, part, id))}>
            {label}
          </Button>
        ))}
        {alone && (
          <Button small onClick={() => onChange(setAside(draft, read))}>
            Keep as a note
          </Button>
        )}
      </div>
    </div>
  );
}

/** Every line as it was written, where it can be mended, beside how it was read. */
export function RosterLines({ draft, reading, differences, onChange }: Props): ReactElement {
  const lines = useGradually(reading.lines, 60);
  const byLine = groupBy(differences, ({ line }) => line);
  return (
    <LinesTable>
      {lines.map((read) => (
        <tr key={read.line} data-doubt={read.parts.some(({ kind }) => kind === 'doubt') || undefined}>
          <td className="figure muted">{read.last > read.line ? `${read.line}–${read.last}` : read.line}</td>
          <td>
            <LineInput read={read} onMend={(text) => onChange(mendLine(draft, read, text))} />
          </td>
          <td>
            {read.parts.map((part, index) => (
              <PartView key={index} part={part} read={read} draft={draft} onChange={onChange} />
            ))}
            {byLine.get(read.line)?.map(({ message }, index) => (
              <p key={index} className="verdict warn">
                <TriangleAlert size={15} />
                <span>{message}.</span>
              </p>
            ))}
          </td>
        </tr>
      ))}
    </LinesTable>
  );
}
