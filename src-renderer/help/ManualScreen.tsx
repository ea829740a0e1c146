import { Keyboard } from 'lucide-react';
import { marked, Renderer } from 'marked';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import { unique } from '@shared/base/arrays';
import { runCommand } from '../ui/commands';
import type { Place } from '../app/sections';
import { Button } from '../ui/Button';
import { PageHeader } from '../ui/PageHeader';
import { anchorOf, linkedTopic, MANUAL, topicAt, topicPath, type ManualPage } from './manual';
import './manual.css';

const IMAGES = import.meta.glob<string>('../../docs/images/*', { query: '?url', import: 'default', eager: true });
const PARTS = unique(MANUAL.map(({ part }) => part));

function htmlOf(page: ManualPage): string {
  const renderer = new Renderer();
  renderer.heading = ({ depth, text, tokens: inline }) =>
    depth === 1 ? '' : `<h${depth} id="${anchorOf(text)}">${renderer.parser.parseInline(inline)}</h${depth}>`;
  renderer.image = ({ href, text }) =>
    `<img src="${IMAGES[href.replace('../', '../../docs/')]}" alt="${text}" loading="lazy">`;
  // The app goes nowhere outside itself, so only links within the manual stay links.
  renderer.link = ({ href, tokens: inline }) => {
    const topic = linkedTopic(page, href);
    const text = renderer.parser.parseInline(inline);
    return topic ? `<a href="#${topicPath(topic)}">${text}</a>` : text;
  };
  return marked(page.markdown, { renderer, async: false });
}

export function ManualScreen({ id, view }: Place): ReactElement {
  const { page, anchor } = topicAt(id, view);
  const article = useRef<HTMLElement>(null);
  // Our own pages, fixed at build time: no player's text is ever set as HTML.
  const html = useMemo(() => ({ __html: htmlOf(page) }), [page]);
  useEffect(() => {
    document.querySelector('.manual nav [aria-current]')?.scrollIntoView({ block: 'nearest' });
    article.current?.scrollTo(0, 0);
    document.getElementById(anchor)?.scrollIntoView();
    // The keyboard scrolls whatever has the focus.
    article.current?.focus({ preventScroll: true });
  }, [page, anchor]);
  return (
    <>
      <PageHeader title={`Manual: ${page.title}`}>
        <Button icon={Keyboard} onClick={() => runCommand('shortcuts')}>
          Shortcuts
        </Button>
      </PageHeader>
      <div className="manual">
        <nav aria-label="Manual">
          {PARTS.map((part) => (
            <section key={part}>
              <h2>{part}</h2>
              {MANUAL.filter((other) => other.part === part).map((other) => (
                <Link key={other.id} href={`/manual/${other.id}`} aria-current={other === page ? 'page' : undefined}>
                  {other.title}
                </Link>
              ))}
            </section>
          ))}
        </nav>
        <article
          key={page.id}
          ref={article}
          className="panel"
          aria-label={page.title}
          tabIndex={0}
          dangerouslySetInnerHTML={html}
        />
      </div>
    </>
  );
}
