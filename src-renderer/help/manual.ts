/** The pages of docs/ that the app shows, in order. Those for developers are left out. */
const CONTENTS = {
  Guides: ['guides/armies', 'guides/cards', 'guides/campaigns'],
  Reference: [
    'reference/armies',
    'reference/solver',
    'reference/shelf',
    'reference/lists',
    'reference/import',
    'reference/tournament',
    'reference/battles',
    'reference/campaigns',
    'reference/maps',
    'reference/files',
    'reference/formats',
    'reference/limits',
    'reference/command-line',
  ],
  'Rules and rulings': [
    'reference/rules',
    'reference/condensed',
    'reference/house-rules',
    'reference/dba',
    'reference/campaign-rules',
    'reference/cities-and-seasons',
  ],
};
const FILES = import.meta.glob<string>('../../docs/{guides,reference}/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface ManualPage {
  /** Its part of the address: `guides-armies` for a guide, and just `armies` for a reference page. */
  id: string;
  /** Within docs/. */
  file: string;
  part: string;
  title: string;
  markdown: string;
}

/** A heading in the manual. */
export interface Topic {
  page: ManualPage;
  title: string;
  anchor: string;
  /** For a rule: its id, and its first paragraph. */
  rule?: { id: string; gist: string };
}

const plain = (markdown: string): string =>
  markdown
    .replace(/\[(.*?)\]\(.*?\)/g, '$1')
    .replace(/[*`]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** As GitHub makes them, so that the same links work there and here. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

export const MANUAL: readonly ManualPage[] = Object.entries(CONTENTS).flatMap(([part, names]) =>
  names.map((name) => {
    const file = `${name}.md`;
    const markdown = FILES[`../../docs/${file}`] ?? '';
    const id = name.replace('reference/', '').replace('/', '-');
    return { id, file, part, title: plain(/^# (.+)/.exec(markdown)?.[1] ?? name), markdown };
  }),
);

const HEADING = /^#+ (?<heading>.+)\n+(?=(?<paragraph>(?:.+\n)*))/gm;

/** The rule that a title or an anchor starts with, such as `B3`. */
const ruleIdOf = (text: string): string | undefined => /^[ABCKV]\d{1,2}\b/.exec(text.toUpperCase())?.[0];

export const TOPICS: readonly Topic[] = MANUAL.flatMap((page) =>
  [...page.markdown.matchAll(HEADING)].map(({ groups: { heading = '', paragraph = '' } = {} }) => {
    const id = ruleIdOf(heading);
    return {
      page,
      title: plain(heading),
      anchor: anchorOf(heading),
      ...(id && { rule: { id, gist: plain(paragraph) } }),
    };
  }),
);

export const topicPath = ({ page, anchor }: Topic): string => `/manual/${page.id}/${anchor}`;

/**
 * What `/manual/ID/ANCHOR` opens. A heading or a rule's id is looked for on every page, so that `/manual/rules/K12`
 * works, and so do addresses from before a heading moved.
 */
export function topicAt(id = '', anchor = ''): Topic {
  const own = TOPICS.filter(({ page }) => page.id === id);
  const ruleId = ruleIdOf(anchor);
  const found = [...own, ...TOPICS].find((topic) => (ruleId ? topic.rule?.id === ruleId : topic.anchor === anchor));
  return (found ?? own[0] ?? TOPICS[0]) as Topic;
}

/** Where a link on a page leads, unless that is outside the manual. */
export function linkedTopic(from: ManualPage, href: string): Topic | undefined {
  const [address, anchor] = new URL(href, `file:///${from.file}`).href.split('#');
  const page = MANUAL.find(({ file }) => address === `file:///${file}`);
  return page && topicAt(page.id, anchor);
}
