import type { ReactElement } from 'react';
import { once } from '@shared/base/arrays';
import { version } from '../../package.json';
import { useAwaited } from '../storage/awaited';
import { PageHeader } from '../ui/PageHeader';
import './about.css';

const readNotices = once(async () => (await fetch('/licences.txt')).text());

export function AboutScreen(): ReactElement {
  const notices = useAwaited(readNotices())?.value;
  return (
    <>
      <PageHeader title={`About Strategikon ${version}`} />
      <div className="page-body" tabIndex={0} role="group" aria-label="About">
        <article className="panel about">
          <p>
            Strategikon is unofficial, and has no tie to Wargames Research Group. You need the rule books to play: it
            does the sums, and holds neither the rules’ text nor the published army lists.
          </p>
          <h2>Licence notices</h2>
          <pre>{notices}</pre>
        </article>
      </div>
    </>
  );
}
