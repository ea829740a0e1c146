import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { parseList } from '../../shared/lists/read/parse-list';
import { anchorOf, linkedTopic, MANUAL, topicAt, topicPath, TOPICS } from '../../src-renderer/help/manual';
import { entryOf, troopsOf } from './import/reading';

const filesIn = (folder: string) => readdirSync(folder).map((name) => `${folder}/${name}`);
const PLAYERS_PAGES = [...filesIn('docs/guides'), ...filesIn('docs/reference')];
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...filesIn('docs').filter((file) => file.endsWith('.md')),
  ...PLAYERS_PAGES,
];

function partsOf(file: string) {
  const parts = { anchors: [] as string[], targets: [] as string[], examples: [] as string[] };
  void marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (token.type === 'heading') parts.anchors.push(anchorOf(token.text));
    if (token.type === 'code') parts.examples.push(token.text);
    if ((token.type === 'link' || token.type === 'image') && !/^https?:/.test(token.href))
      parts.targets.push(posix.join(token.href.startsWith('#') ? file : posix.dirname(file), token.href));
  });
  return parts;
}

describe('the pages', () => {
  test.each(PAGES)('every link, anchor and picture of %s is there', (page) => {
    const broken = partsOf(page).targets.filter((target) => {
      const [file = '', anchor] = target.split(/\/?#/);
      return !existsSync(file) || (anchor && !partsOf(file).anchors.includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('every picture is used', () => {
    const targets = PAGES.flatMap((page) => partsOf(page).targets);
    expect(filesIn('docs/images').filter((picture) => !targets.includes(picture))).toEqual([]);
  });

  test.each(filesIn('docs/guides'))('%s is under 800 words', (guide) => {
    expect(readFileSync(guide, 'utf8').split(/\s+/).length).toBeLessThan(800);
  });

  test('the example list is understood', () => {
    expect(parseList(partsOf('docs/reference/lists.md').examples[0]!).unread).toEqual([]);
  });

  test('the example roster is understood', async () => {
    const { army } = await entryOf(partsOf('docs/reference/import.md').examples[0]!);
    expect(troopsOf(army)).toBe('cinc Reg Cv(O), 6 Reg Bd(O), 4 Reg Ps(O) / sub Reg Cv(O), 8 Reg Bd(O), 3 Irr LH(O)');
  });
});

describe('the manual in the app', () => {
  test('has every page for players, and none for developers', () => {
    expect(MANUAL.map(({ file }) => `docs/${file}`).sort()).toEqual(PLAYERS_PAGES.toSorted());
  });

  test('opens at the first guide', () => {
    expect(topicAt().page.id).toBe('guides-armies');
  });

  test('explains every rule once', () => {
    const ids = Object.entries({ B: 5, C: 13, V: 10, A: 4, K: 14 }).flatMap(([letter, count]) =>
      Array.from({ length: count }, (_, index) => `${letter}${index + 1}`),
    );
    expect(TOPICS.flatMap(({ rule }) => (rule?.gist ? rule.id : []))).toEqual(ids);
  });

  test.each([
    ['rules', 'K12', '/manual/cities-and-seasons/k12-supply-and-retreat'],
    ['rules', 'b5-combat-factors', '/manual/rules/b5-combat'],
    ['rules', 'v4-scouting', '/manual/house-rules/v4-scouting'],
    ['rules', 'dba', '/manual/dba/dba'],
    ['campaigns', 'k1-and-k2-fielding', '/manual/campaign-rules/k1-points-and-elements'],
    ['lists', 'dbm-lines', '/manual/lists/dbm-lines'],
    ['lists', 'packs', '/manual/shelf/packs'],
    ['battles', 'printing', '/manual/battles/printing'],
    ['import', 'checking-a-tournaments-entries', '/manual/tournament/checking-a-tournaments-entries'],
    ['solver', 'locks', '/manual/solver/the-solver-and-the-collection'],
  ])('/manual/%s/%s opens %s', (id, anchor, path) => {
    expect(topicPath(topicAt(id, anchor))).toBe(path);
  });

  test.each([
    ['cards.md#check-the-figures', '/manual/guides-cards/check-the-figures'],
    ['#a-dba-army', '/manual/guides-armies/a-dba-army'],
    ['../reference/armies.md', '/manual/armies/the-builder'],
    ['../architecture.md', undefined],
    ['https://example.org/guides/cards.md', undefined],
  ])('a guide’s link to %s leads to %s', (href, path) => {
    const topic = linkedTopic(MANUAL[0]!, href);
    expect(topic && topicPath(topic)).toBe(path);
  });
});
