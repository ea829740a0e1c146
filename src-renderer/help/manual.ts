import { lexer, type Token, type Tokens } from 'marked';

const ORDER = ['armies', 'lists', 'solver', 'import', 'battles', 'campaigns', 'rules', 'files', 'command-line'];
const FILES = import.meta.glob<string>(['../../docs/*.md', '!**/{architecture,performance,install}.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface ManualPage {
  id: string;
  title: string;
  tokens: Token[];
}

/** A heading, or a rule's row in a table. */
export interface Topic {
  page: ManualPage;
  title: string;
  /** The heading that it is under. */
  anchor: string;
  /** For a rule: its id, and its first paragraph. */
  rule?: { id: string; gist: string };
}

const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading';
const plain = (markdown: string): string =>
  markdown
    .replace(/\[(.*?)\]\(.*?\)/g, '$1')
    .replace(/[*`]/g, '')
    .replace(/\s+/g, ' ');

/** As GitHub makes them, so that the same links work there and here. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

/** The app shows the very pages of docs/, so that there is one manual. */
export const MANUAL: readonly ManualPage[] = ORDER.flatMap((id) => {
  const tokens = lexer(FILES[`../../docs/${id}.md`] ?? '');
  const title = tokens.find(isHeading)?.text;
  return title ? [{ id, title: plain(title), tokens }] : [];
});

function topicsOf(page: ManualPage): Topic[] {
  let anchor = '';
  const topic = (heading: string, gist: string): Topic => {
    const title = plain(heading);
    const id = /^[ABCKV]\d{1,2}(?= \p{Lu})/u.exec(title)?.[0];
    return { page, title, anchor, ...(id && { rule: { id, gist: plain(gist) } }) };
  };
  return page.tokens.flatMap((token, index) => {
    if (isHeading(token)) {
      anchor = anchorOf(token.text);
      return [topic(token.text, page.tokens.slice(index + 1).find(({ type }) => type !== 'space')?.raw ?? '')];
    }
    const rows = token.type === 'table' ? (token as Tokens.Table).rows : [];
    return rows
      .map(([name, ...cells]) => topic(name?.text ?? '', cells.find(({ text }) => text)?.text ?? ''))
      .filter(({ rule }) => rule);
  });
}

export const TOPICS: readonly Topic[] = MANUAL.flatMap(topicsOf);

export const topicPath = ({ page, anchor }: Topic): string => `/manual/${page.id}/${anchor}`;
