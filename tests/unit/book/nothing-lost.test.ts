import { describe, expect, test } from 'vitest';
import type { Content } from 'pdfmake/interfaces';
import { restrictsTroops } from '@shared/import/book/lists/restricts';
import type { DbmList } from '@shared/lists/model/list';
import { parseList } from '@shared/lists/read/parse-list';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { read } from '../../support/books';

const TROOPS = 'C-in-C - Irr Kn (O) @ 20AP\t1\nKnights - Irr Kn (O) @ 10AP\t4-14\nGuilds - Reg Pk (O) @ 4AP\t0-6\n';
const VELDRA = `1. Veldra 1120 AD - 1340 AD\nCold. Ag 2.\n${TROOPS}\n`;
const NOMADS = 'Riders - Irr LH (O) @ 5AP\t4-14\nLevy - Irr Hd (O) @ 1AP\t0-6\n\n';

const listsIn = async (content: string | Uint8Array, name = 'book.txt') =>
  (await read(name, content)).lists.map(({ text }) => parseList(text) as DbmList);

test.each([
  'Guilds and knights don’t mix.',
  'Take guilds or knights.',
  'Guilds were never fielded alongside knights.',
  'No more guilds than knights.',
  'Mounted guilds belong with the C-in-C.',
  'The guilds stay at home unless the army is defending.',
  'Hired ships are for invaders only.',
  'One general in three is an ally-general.',
])('an oddly worded restriction is a note to check: %s', async (sentence) =>
  expect((await listsIn(VELDRA + sentence))[0]).toMatchObject({ about: [], notes: [{ text: sentence }] }),
);

test.each([
  'The knights are the king’s household and their retainers.',
  'The guilds never marched far from home.',
  'Little is known of the years when the capital was moved.',
  'This list covers only the northern kingdom.',
  'The carvings show no shields.',
])('history stays out of the notes: %s', (sentence) =>
  expect(restrictsTroops(sentence, ['Knights', 'Guilds'])).toBe(false),
);

describe('troops with no C-in-C', () => {
  test.each([NOMADS, `Only after 1200 AD:\n${NOMADS}`])(
    'are kept above the first title, with a question',
    async (end) => {
      const [first, second] = await listsIn(end + VELDRA);
      expect(first?.lines.map(({ name }) => name)).toEqual(['Riders', 'Levy']);
      expect(first?.lines[0]?.condition?.text).toBe(end === NOMADS ? undefined : 'after 1200 AD');
      expect(first?.unread).toMatchObject([{ reason: expect.stringContaining('no title') }]);
      expect(second).toMatchObject({ name: 'Veldra', unread: [] });
    },
  );

  test('are kept under a title of their own', async () =>
    expect(await listsIn(`${VELDRA}2. Dune 1100 AD - 1200 AD\nThey were nomads.\n${NOMADS}`)).toMatchObject([
      { name: 'Veldra' },
      { name: 'Dune', lines: [{ name: 'Riders' }, { name: 'Levy' }] },
    ]));

  test('do not join the list above without a question', async () =>
    expect((await listsIn(`${VELDRA}Dune\nDry. Ag 1.\n${NOMADS}`))[0]?.unread).toMatchObject([{ text: 'Dry. Ag 1.' }]));

  test('are left out where one line is the introduction’s example', async () =>
    expect(await listsIn(`A line looks like this.\nLevy - Irr Hd (O) @ 1AP\t0-6\n\n${VELDRA}`)).toHaveLength(1));
});

describe('a name that wraps', () => {
  test('is whole in a numbered title', async () =>
    expect(await listsIn(`7. Later Dune\nEmirate 1100 AD - 1200 AD\n${TROOPS}`)).toMatchObject([
      { name: 'Later Dune Emirate', unread: [] },
    ]));

  test('is asked about in a title with no number', async () =>
    expect((await listsIn(`${VELDRA}Later Dune\nEmirate 1100 AD - 1200 AD\n${TROOPS}`))[1]?.unread).toMatchObject([
      { suggestions: [{ text: 'Emirate 1100 AD - 1200 AD' }, { text: 'Later Dune Emirate 1100 AD - 1200 AD' }] },
    ]));

  test('is asked about among troops, where nothing shows which line it belongs to', async () =>
    expect((await listsIn(`${VELDRA.trim()}\nGenoese\n${NOMADS}`))[0]?.unread).toMatchObject([{ text: 'Genoese' }]));

  const NAMES = [
    ['Scouts'],
    ['Spearmen of the Upper', 'Esk Valley and Lower', 'Dun Marches'],
    ['Levy'],
    ['Archers raised from the', 'outlying provinces and', 'the great houses'],
  ];
  test.each([
    ['first', 0],
    ['middle', 0.5],
    ['last', 1],
  ])('is whole in a table that sets each limit beside its %s row', async (_, share) => {
    const row = (lines: string[], troops: string, limit: string): Content => {
      const above = '\n'.repeat((lines.length - 1) * share);
      return { columns: [{ text: lines.join('\n'), width: 125 }, { text: above + troops, width: 200 }, above + limit] };
    };
    const content = [
      '1. Veldra 1120 AD - 1340 AD',
      'Cold. Ag 2.',
      row(['C-in-C'], 'Irr Kn (O) @ 20AP', '1'),
      ...NAMES.map((lines) => row(lines, 'Irr Sp (O) @ 4AP', '0-6')),
    ];
    const [list] = await listsIn(
      new Uint8Array(await renderPdf({ content, defaultStyle: { fontSize: 10 } })),
      'book.pdf',
    );
    expect(list?.lines.map(({ name }) => name)).toEqual(['C-in-C', ...NAMES.map((lines) => lines.join(' '))]);
  });
});

describe('the years of a table of DBA lists', () => {
  const listFrom = async (from: string) =>
    (await listsIn(`Army,From,To,Aggression,Troops\nTarvish,${from},-250,2.0,"1x3Cv (Gen), 11x4Pk"`, 'lists.csv'))[0];

  test.each(['-300', '−300', '－３００', '(300)', '300-', '-300.0', '300 BC'])('may be written %s', async (from) =>
    expect(await listFrom(from)).toMatchObject({ name: 'Tarvish', period: { from: -300, to: -250 }, unread: [] }),
  );

  test.each(['', 'n/a', '#DIV/0!'])('are asked about if one is “%s”', async (from) =>
    expect((await listFrom(from))?.unread).toMatchObject([{ line: 1 }]),
  );
});
