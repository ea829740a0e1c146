import { useEffect, useRef, useState, type ReactElement } from 'react';
import { splitLines } from '@shared/base/text';
import { capitalise } from '@shared/base/words';
import type { Placed, UnreadLine } from '@shared/lists/model/list';
import { mended, spanOf } from '@shared/lists/read/line-form';
import { parseList } from '@shared/lists/read/parse-list';
import { lineAsRead, textOf } from '@shared/lists/shelf/book';
import type { BookList } from '@shared/lists/shelf/book-schema';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { placeInBook } from '../shelf/shelf-search';
import { Button } from '../ui/Button';
import { answersTo, likeliest } from './answers';
import { MendDialog } from './MendDialog';
import { useKeys } from './use-keys';

/** How many lines are shown on either side of the one in question. */
const CONTEXT = 3;

interface Props {
  list: BookList;
  /** Which of its questions. */
  index: number;
  shelf: readonly ShelvedList[];
  onMend: (label: string, text: string) => void;
  onSplit: () => void;
}

function Asked({ list, doubt, shelf, onMend, onSplit }: Props & { doubt: UnreadLine }): ReactElement {
  const text = textOf(list);
  const [read, span] = [parseList(text), spanOf(text, doubt)];
  const written = text.slice(span.from, span.to).replace(/\s*\n\s*/g, ' ');
  const [typed, setTyped] = useState(likeliest(written));
  const [explaining, setExplaining] = useState<Placed>();
  const [panel, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  // The control that gave the last answer is gone, and the focus with it.
  useEffect(() => void (document.activeElement === document.body && panel.current?.focus()), [panel]);

  const rewrite = (line: string): void => onMend(`mending line ${doubt.line}`, mended(text, span, line));
  const answers = [
    ...answersTo(doubt, {
      rewrite: (_, line) => rewrite(line),
      explain: read.game === 'DBM' ? setExplaining : undefined,
      splitOff: onSplit,
    }),
    { label: 'Leave it out', run: () => rewrite('') },
  ];
  useKeys((key) => (/^e$/i.test(key) ? () => field.current?.focus() : answers[Number(key) - 1]?.run));

  const cutting = list.cuttings?.[lineAsRead(list, doubt.line)];
  const around = splitLines(text).filter(({ line, text: words }) => words && Math.abs(line - doubt.line) <= CONTEXT);
  const context = (
    <ol className="question-context" aria-label="The lines around it">
      {around.map(({ line, text: words }) => (
        <li key={line} aria-current={line === doubt.line || undefined}>
          {words}
        </li>
      ))}
    </ol>
  );
  return (
    <div ref={panel} className="panel question stack" tabIndex={-1}>
      <h2>
        <span className="muted">{placeInBook(list.title)}</span> {list.title.name}
      </h2>
      {cutting ? (
        <figure>
          <figcaption className="field-label">{cutting.page}</figcaption>
          <img src={cutting.picture} alt="The line as it is printed" />
        </figure>
      ) : (
        context
      )}
      <strong className="bad" role="alert">
        {capitalise(doubt.reason)}.
      </strong>
      <div className="row row-wrap question-answers" role="group" aria-label="Answers">
        {answers.map(({ label, run }, at) => (
          <Button key={label} aria-keyshortcuts={String(at + 1)} onClick={run}>
            <kbd aria-hidden>{at + 1}</kbd> {label}
          </Button>
        ))}
      </div>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed !== written) rewrite(typed.trim());
        }}
      >
        <span className="muted">Or correct it:</span>
        <input
          ref={field}
          className="spacer"
          aria-label="The line"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === 'Escape' && panel.current?.focus()}
        />
        <Button type="submit" disabledBecause={typed === written && 'Correct the line first'}>
          Use this line
        </Button>
      </form>
      {cutting && context}
      {explaining && read.game === 'DBM' && (
        <MendDialog
          text={text}
          list={read}
          placed={explaining}
          shelf={shelf}
          onMend={rewrite}
          onClose={() => setExplaining(undefined)}
        />
      )}
    </div>
  );
}

/** A line in doubt, beside its picture, with the ways to settle it. */
export function Question(props: Props): ReactElement {
  const { list, index, onMend } = props;
  const doubt = parseList(textOf(list)).unread[index];
  if (doubt) return <Asked {...props} doubt={doubt} />;
  // The questions were counted when the book was read, perhaps by an earlier version.
  return <Button onClick={() => onMend('checking the lines', textOf(list))}>This line is now understood: go on</Button>;
}
