import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupBy } from '@shared/base/arrays';
import { readDbaRoster } from '@shared/import/dba-roster';
import type { ImportItem } from '@shared/import/import-item';
import { makeDbaGroup } from '@shared/lists/model/dba-list';
import { makeLimit } from '@shared/lists/model/limit';
import type { Mark } from '@shared/lists/model/list';
import { parseList, type List } from '@shared/lists/read/parse-list';
import { splitLines } from '@shared/base/text';
import { makeKind } from '@shared/troops/element';
import { capitalise } from '@shared/base/words';
import { useGradually } from '../ui/gradually';
import { Button } from '../ui/Button';
import { LineInput, LinesTable } from './LinesTable';

const MARK_NAMES: Partial<Record<Mark['kind'], string>> = {
  title: 'Title',
  header: 'Climate, aggression or terrain',
  condition: 'Condition',
  note: 'Note',
};

interface Props {
  /** A list, or a DBA army, which is written as one. */
  item: ImportItem;
  onChange: (item: ImportItem) => void;
}

/** A list's lines, where they can be mended, beside how each was read. */
export function ListPreview({ item, onChange }: Props): ReactElement | undefined {
  const { source } = item;
  if (!('text' in source)) return undefined;
  const { troops, list } =
    source.kind === 'dbaRoster' ? readDbaRoster(source.text) : { troops: source.text, list: parseList(source.text) };
  const mend = (text: string): void => onChange({ ...item, source: { ...source, text } });
  return <ListLines text={source.text} listText={troops} list={list} onChange={mend} />;
}

interface LinesProps {
  text: string;
  /** The same lines, but for those that are no part of the list. */
  listText: string;
  list: List;
  onChange: (text: string) => void;
}

function ListLines({ text, listText, list, onChange }: LinesProps): ReactElement {
  const listLines = splitLines(listText);
  const read =
    list.game === 'DBA'
      ? list.groups.map((group) => ({ line: group.line, as: makeDbaGroup(group) }))
      : list.lines.map((source) => ({
          line: source.line,
          as: `${source.name}: ${['choices' in source && source.choices.map(makeKind).join(' or '), makeLimit(source.limit)].filter(Boolean).join(', ')}`,
        }));
  const [troops, unread] = [groupBy(read, ({ line }) => line), groupBy(list.unread, ({ line }) => line)];
  const lines = useGradually(
    splitLines(text).filter((line) => line.text),
    60,
  );
  return (
    <LinesTable>
      {lines.map(({ line, from, text: written }) => {
        const own = listLines[line - 1];
        const mark =
          own &&
          list.marks.find(
            ({ from: start, to, kind }) => start < own.from + own.text.length && to > own.from && MARK_NAMES[kind],
          );
        return (
          <tr key={line} data-doubt={unread.has(line) || undefined}>
            <td className="figure muted">{line}</td>
            <td>
              <LineInput
                read={{ line, text: written }}
                onMend={(mended) => onChange(text.slice(0, from) + mended + text.slice(from + written.length))}
              />
            </td>
            <td>
              {troops.get(line)?.map(({ as }, index) => (
                <p key={index}>{as}</p>
              ))}
              {!troops.has(line) && !unread.has(line) && (
                <p className="muted">
                  {own?.text
                    ? ((mark && MARK_NAMES[mark.kind]) ?? 'Part of the line above, or layout')
                    : 'A detail of the army'}
                </p>
              )}
              {unread.get(line)?.map(({ reason, span, suggestions = [] }, index) => (
                <div key={index} className="read-doubt">
                  <p className="verdict bad">
                    <CircleHelp size={15} />
                    <span>{capitalise(reason)}.</span>
                  </p>
                  {span && text === listText && (
                    <div className="row row-wrap">
                      {suggestions.map(({ label, text: mended }) => (
                        <Button
                          key={label}
                          small
                          onClick={() => onChange(text.slice(0, span.from) + mended + text.slice(span.to))}
                        >
                          {label}
                        </Button>
                      ))}
                    </div>
                  )}
                </div>
              ))}
            </td>
          </tr>
        );
      })}
    </LinesTable>
  );
}
