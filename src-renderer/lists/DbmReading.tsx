import { Fragment, type ReactElement } from 'react';
import { groupBy } from '@shared/collections';
import { describeChoice, describeReference, describeRule, lineRemarks } from '@shared/lists/describe-line';
import { makeHomeland } from '@shared/lists/header';
import { makeLimit } from '@shared/lists/limit';
import type { DbmList, ListLine } from '@shared/lists/list';
import { findAlly } from '@shared/lists/relations';
import { contingentRange, scaleLimit } from '@shared/lists/scale-limit';
import type { ShelvedList } from '@shared/lists/shelf';
import { makeHalves } from '@shared/troops/halves';
import { ROLE_NAMES } from '@shared/troops/troop';
import { capitalise, listWords } from '@shared/words';
import { LineLink } from './LineLink';

interface Props {
  list: DbmList;
  shelf: readonly ShelvedList[];
  onShowLine: (line: number) => void;
}

function meaningOf(line: ListLine, { lines }: DbmList, shelf: readonly ShelvedList[]): string[] {
  const per = line.limit.kind === 'ratio' && line.limit.of ? [`counts ${describeReference(line.limit.of, lines)}`] : [];
  if (line.kind === 'ally') {
    const found = findAlly(line.listName, shelf);
    return [
      found ? `Allies from ${found.name}` : `Allies from “${line.listName}”, which is not in your library yet`,
      ...(line.contingents > 1 ? [`up to ${line.contingents} contingents`] : []),
      ...(line.brings.length > 0 ? [`may bring ${listWords(line.brings)}`] : []),
    ];
  }
  if (line.kind === 'mount')
    return [
      `Mounts ${describeReference(line.target, lines)}${line.extra === undefined ? '' : ` at +${makeHalves(line.extra)} AP`}`,
      ...per,
    ];
  const choices = line.choices.map(describeChoice).join(line.parts.length > 0 ? ', ' : ' or ');
  const role =
    line.kind === 'troops' && line.role && ROLE_NAMES[line.role] !== line.name ? [ROLE_NAMES[line.role]] : [];
  return [
    line.kind === 'change' ? `${describeReference(line.target, lines)} become ${choices}` : choices,
    ...role,
    ...lineRemarks(line),
    ...per,
  ];
}

function condensedLimit(line: ListLine): string {
  if (line.kind === 'ally') return makeLimit({ ...line.limit, ...contingentRange(line.limit, 'condensed') });
  return line.kind === 'troops' && line.role && line.role !== 'cinc'
    ? '–'
    : makeLimit(scaleLimit(line.limit, 'condensed', false));
}

export function DbmReading({ list, shelf, onShowLine }: Props): ReactElement {
  const { header, lines, notes } = list;
  return (
    <>
      <ul className="muted">
        {groupedHeader(header).map(([condition, text]) => (
          <li key={condition}>{condition ? `${capitalise(condition)}: ${text}` : text}</li>
        ))}
      </ul>
      {lines.length > 0 && (
        <table className="table reading-lines">
          <thead>
            <tr>
              <th>Line</th>
              <th>Read as</th>
              <th className="figure">Limit</th>
              <th className="figure">Condensed</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line, index) => (
              <Fragment key={line.id}>
                {line.condition?.text !== lines[index - 1]?.condition?.text && (
                  <tr className="reading-condition">
                    <td colSpan={4}>{line.condition ? `Only ${line.condition.text}` : 'At any date, anywhere'}</td>
                  </tr>
                )}
                <tr>
                  <td>
                    <LineLink line={line.line} onShowLine={onShowLine} />
                  </td>
                  <th scope="row">
                    <strong>{line.name}</strong>{' '}
                    <span className="muted">{meaningOf(line, list, shelf).join('; ')}</span>
                  </th>
                  <td className="limit">{makeLimit(line.limit)}</td>
                  <td className="limit muted">{condensedLimit(line)}</td>
                </tr>
              </Fragment>
            ))}
          </tbody>
        </table>
      )}
      {notes.length > 0 && <h3>Notes</h3>}
      <ul className="reading-notes">
        {notes.map(({ line, text, rule, uncheckedBecause }, index) => (
          <li key={index}>
            <LineLink line={line} onShowLine={onShowLine} />
            <span>
              <strong className={rule ? 'good' : 'warn'}>{rule ? 'Checked: ' : 'For you to check: '}</strong>
              {rule ? describeRule(rule, lines) : text}
              {uncheckedBecause && <span className="muted"> ({uncheckedBecause})</span>}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** One line of climate, aggression and terrain for each condition. */
const groupedHeader = (header: DbmList['header']): [string, string][] =>
  [...groupBy(header, ({ condition }) => condition?.text ?? '')].map(([condition, facts]) => [
    condition,
    facts
      .flatMap((fact) => [makeHomeland(fact), fact.terrain?.join(', ')])
      .filter(Boolean)
      .join(' · '),
  ]);
