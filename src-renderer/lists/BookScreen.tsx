import { ArrowLeft, BookPlus, Check, CircleHelp, Plus, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { sum } from '@shared/base/arrays';
import { fold, plural } from '@shared/base/words';
import { shelfFinder, textOf } from '@shared/lists/shelf/book';
import type { StoredBook } from '@shared/lists/shelf/book-schema';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { PageProgress } from '../import/PageProgress';
import { placeInBook } from '../shelf/shelf-search';
import { useAwaited } from '../storage/awaited';
import { books } from '../storage/books';
import type { OpenDocument } from '../storage/editable';
import { useSummaries } from '../storage/library';
import { lists } from '../storage/lists';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { SearchBox } from '../ui/fields';
import { chooseFiles } from '../ui/files';
import { Menu, type MenuItem } from '../ui/Menu';
import { PageHeader } from '../ui/PageHeader';
import { matcher } from '../ui/search';
import { UndoButtons } from '../ui/UndoButtons';
import { VirtualRows } from '../ui/VirtualRows';
import { addLists, keepMyReading, removeBook, takeNewReading } from './book-actions';
import { addBookFiles } from './book-files';
import './book.css';
import { BOOK_ROW_HEIGHT, BookRow } from './BookRow';
import { QuestionQueue } from './QuestionQueue';
import { RereadDialog } from './RereadDialog';

const toShelf = (): void => navigate('/lists');

function Book({ document, shelf }: { document: OpenDocument<StoredBook>; shelf: ShelvedList[] }): ReactElement {
  const book = useStore(document.store);
  const [query, setQuery] = useState('');
  /** While the queue is shown, the id of the list that it started at. */
  const [asking, ask] = useState<string>();
  const [comparing, compare] = useState<string>();
  const onShelf = useMemo(() => shelfFinder(book.id, shelf), [book.id, shelf]);
  const rows = book.lists.map((list) => ({ list, shelved: onShelf(list) }));
  const waiting = rows.flatMap(({ list, shelved }) => (shelved || list.added ? [] : list));
  const clean = waiting.filter(({ questions }) => questions === 0);
  const doubted = waiting.filter(({ questions }) => questions > 0);
  const questions = sum(doubted, (list) => list.questions);
  const shelved = rows.filter((row) => row.shelved).length;
  const compared = book.lists.find(({ id }) => id === comparing);
  const reread = compared?.reread;
  const matches = matcher(query);
  const shown = rows.filter(({ list: { title } }) => matches(fold(`${placeInBook(title)} ${title.name}`)));

  const remove = (): void => {
    removeBook(book);
    toShelf();
  };
  const items: MenuItem[] = [
    { label: 'Add more pages…', icon: BookPlus, run: () => chooseFiles((files) => addBookFiles(files, book.id)) },
    ...(waiting.length > clean.length
      ? [{ label: 'Add every list, with its questions', icon: Plus, run: () => addLists(book, waiting) }]
      : []),
    { label: 'Remove this book', icon: Trash2, run: remove },
  ];
  const lead = (
    <>
      <Button
        kind="quiet"
        icon={ArrowLeft}
        label={asking ? 'The book’s lists' : 'All lists'}
        onClick={asking ? () => ask(undefined) : toShelf}
      />
      <input
        className="title-input"
        aria-label="Book’s name"
        maxLength={80}
        value={book.name}
        onChange={({ target: { value: name } }) => document.edit('renaming the book', () => ({ ...book, name }))}
      />
    </>
  );
  const tally = [
    shelved > 0 && `${shelved} on your shelf`,
    clean.length > 0 && `${clean.length} clean`,
    doubted.length > 0 && `${doubted.length} with questions`,
  ].filter(Boolean);
  return (
    <>
      <PageHeader title={book.name} lead={lead}>
        <UndoButtons history={lists.history} />
        {questions > 0 && !asking && (
          <Button kind={clean.length > 0 ? 'plain' : 'primary'} icon={CircleHelp} onClick={() => ask(doubted[0]?.id)}>
            Answer {plural(questions, 'question')}
          </Button>
        )}
        {clean.length > 0 && (
          <Button kind="primary" icon={Check} onClick={() => addLists(book, clean)}>
            Add {plural(clean.length, 'clean list')}
          </Button>
        )}
        <Menu label="More actions" items={items} />
      </PageHeader>
      <div className="page-body stack">
        <PageProgress />
        {asking ? (
          <QuestionQueue
            bookId={book.id}
            waiting={waiting}
            first={asking}
            shelf={shelf}
            onAdd={clean.length > 0 ? () => addLists(book, clean) : undefined}
            onClose={() => ask(undefined)}
          />
        ) : (
          <>
            <div className="row">
              <span className="spacer" role="status">
                <strong>{plural(rows.length, 'list')} found</strong>
                {tally.length > 0 && `: ${tally.join(', ')}`}.
                {waiting.length > 0 && (
                  <span className="muted"> Lists that you do not add now stay here for later.</span>
                )}
              </span>
              <SearchBox label="Search this book" value={query} onChange={setQuery} />
            </div>
            <div className="panel catalogue">
              <VirtualRows label="Lists found" items={shown} height={BOOK_ROW_HEIGHT} topAt={query}>
                {(row) => <BookRow {...row} book={book} waiting={waiting} onAsk={ask} onCompare={compare} />}
              </VirtualRows>
              {shown.length === 0 && <p className="muted book-none">No list matches. Try fewer words.</p>}
            </div>
          </>
        )}
      </div>
      {compared && reread && (
        <RereadDialog
          name={compared.title.name}
          mine={shelf.find(({ id }) => id === compared.id)?.text ?? textOf(compared)}
          reread={reread}
          onKeep={() => keepMyReading(book.id, compared)}
          onTake={() => takeNewReading(book.id, compared, reread)}
          onClose={() => compare(undefined)}
        />
      )}
    </>
  );
}

/** The lists that were found in a book, and the questions about them. */
export function BookScreen({ id, shelf }: { id: string; shelf: ShelvedList[] }): ReactElement | undefined {
  // Removing the book, and undoing that, change what there is to open.
  useSummaries(books);
  const opened = useAwaited(books.open(id));
  if (!opened) return undefined;
  return opened.value ? (
    <Book document={opened.value} shelf={shelf} />
  ) : (
    <EmptyState alone title="This book is no longer stored" actions={<Button onClick={toShelf}>All lists</Button>}>
      Drop its file on this window to read it again.
    </EmptyState>
  );
}
