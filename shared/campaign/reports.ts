import { commandName } from '../army/army';
import { reviewArmy } from '../army/review';
import { countIn } from '../army/roster';
import { groupBy, sum } from '../collections';
import { capitalise, listWords } from '../words';
import {
  armiesOf,
  battleOf,
  byId,
  OFFICES,
  placeName,
  realmOf,
  theBattle,
  type Campaign,
  type FieldArmy,
  type Player,
} from './campaign';
import type { TurnLog } from './chronicle';
import { fieldArmy } from './fielding';
import { makeGeneral } from './generals';
import {
  accountsOf,
  crownsOf,
  KIND_NAMES,
  loansOf,
  makeCrowns,
  makeFigure,
  makeLoan,
  makeSigned,
  shownAmount,
  strengthUnit,
  type Entry,
} from './ledger';
import { waysFrom } from './map';
import { sideName } from './meeting';
import { orderHeading } from './order-text';
import { forecast, makeOrder } from './orders';
import { makeDraught, makeRow } from './rosters';
import { seedHash } from './seed';
import { dateOf, lotName } from './settings';
import { armiesInSight, publicNews, strengthSeen } from './sight';
import { publicMeasure, standings } from './standings';
import { statement } from './statement';

export interface Table {
  head: string[];
  /** The columns that hold figures. */
  figures: number[];
  rows: string[][];
}

export interface Part {
  heading: string;
  lines?: string[];
  table?: Table;
}

/** What players are given, as words alone. The PDF and the text for mail are both made from it, and see nothing else. */
export interface Report {
  title: string;
  subtitle: string;
  parts: Part[];
  seal: string;
  form?: { heading: string; armies: string[]; hints: string[] };
}

const hasContent = ({ lines, table }: Part): boolean => Boolean(lines?.length || table?.rows.length);
const sealOf = ({ seed }: Campaign): string => `SHA-256 of the dice seed: ${seedHash(seed)}`;
const turnTitle = (campaign: Campaign, { turn, date }: TurnLog): string =>
  `turn ${turn}, ${date}${turn === campaign.turn ? ', so far' : ''}`;

/** `logs` are the last turn's and this one's. */
export function gazette(campaign: Campaign, logs: readonly TurnLog[]): Report {
  const { name, turn, settings, offices, alliances, battles, places } = campaign;
  const realm = (id: string | null): string => realmOf(campaign, id);
  const parts: Part[] = [
    ...logs.map((log) => ({
      heading: `News of ${turnTitle(campaign, log)}`,
      lines: publicNews(log).map(({ text }) => text),
    })),
    {
      heading: 'Battles to be fought',
      lines: battles.map(
        (battle) => `${battle.name}: ${sideName(campaign, battle, 0)} against ${sideName(campaign, battle, 1)}.`,
      ),
    },
    {
      heading: 'Standings',
      table: {
        head: ['No.', 'Realm', 'Places', 'Victories', 'Prestige'],
        figures: [0, 2, 3, 4],
        rows: standings(campaign, publicMeasure(campaign)).map(({ rank, player, places: held, prestige }) => [
          String(rank),
          player.name ? `${player.realm} (${player.name})` : player.realm,
          String(held),
          String(player.victories),
          makeFigure(prestige),
        ]),
      },
    },
    {
      heading: 'Offices and alliances',
      lines: [
        ...OFFICES.flatMap((office) => (offices[office] ? [`${capitalise(office)}: ${realm(offices[office])}.`] : [])),
        ...alliances.map((alliance) => `${alliance.name}: ${listWords(alliance.members.map(realm))}.`),
      ],
    },
    {
      heading: 'Who holds what',
      lines: [...groupBy(places, ({ owner }) => owner)].map(
        ([owner, held]) => `${owner ? realm(owner) : 'Free places'}: ${held.map((place) => place.name).join(', ')}.`,
      ),
    },
  ];
  return {
    title: `${name}: the gazette`,
    subtitle: `Turn ${turn}, ${dateOf(settings)}`,
    parts: parts.filter(hasContent),
    seal: sealOf(campaign),
  };
}

/** An army's troops in words: one line in DBA, and a line a command in DBM. */
export function makeMuster(campaign: Campaign, army: FieldArmy): string[] {
  const { roster, generals, fallen } = army;
  if (!roster) {
    const kinds = [...groupBy(fieldArmy(campaign, army), ({ title }) => title)];
    return [kinds.map(([name, elements]) => `${elements.length}x${name}`).join(', ') || 'Too weak to take the field'];
  }
  return [
    ...reviewArmy(roster).commands.map(({ index, rows }) => {
      const general = generals[index];
      const troops = rows.map((row) => `${countIn(row, index)} ${makeRow(row)}`).join(', ');
      return `${commandName(roster, index)}${general ? ` (${makeGeneral(general)})` : ''}: ${troops}`;
    }),
    ...(fallen.length > 0 ? [`Not yet replaced: ${fallen.map((lost) => makeDraught(roster, lost)).join(', ')}`] : []),
  ];
}

/** Entries are not numbered here: the gaps would tell how busy the other realms had been. */
function statementOf(campaign: Campaign, player: string, logs: readonly TurnLog[], book: Entry['book']): Table {
  const accounts = accountsOf(campaign);
  const own = (account: string): boolean => accounts.get(account)?.holder === player;
  const shown = (amount: number): number => shownAmount(campaign.game, book, amount);
  const lines = statement(campaign, logs, player, { book });
  // The logs are only the latest, so what was brought forward is worked back from the present.
  const present = sum(Object.entries(campaign.balances[book]), ([account, held]) => (own(account) ? held : 0));
  const broughtForward = present - (lines.at(-1)?.balance ?? 0);
  return {
    head: [
      'Turn',
      'Kind',
      'Reason',
      'With',
      capitalise(book === 'crowns' ? book : strengthUnit(campaign.game)),
      'Balance',
    ],
    figures: [0, 4, 5],
    rows: lines.map(({ entry: { turn, kind, from, to, amount, reason }, change, balance = 0 }) => [
      String(turn),
      KIND_NAMES[kind],
      reason,
      accounts.get(own(from) ? to : from)?.name ?? '',
      change ? makeSigned(shown(change)) : makeFigure(shown(amount)),
      makeFigure(shown(broughtForward + balance)),
    ]),
  };
}

function formOf(campaign: Campaign, player: Player): Report['form'] {
  const { game, settings, places } = campaign;
  const hints = [
    ...(places.length > 0 ? ['move ARMY to PLACE'] : []),
    game === 'DBA' ? 'recruit 200 points for ARMY' : 'recruit 2 TROOPS for ARMY',
    'give 20 crowns to REALM (or lend, repay, or pay … as tribute)',
    `${lotName(game)} cost ${makeCrowns(settings.price)}, and ${settings.upkeep} a turn to keep. An army with no order holds.`,
  ];
  return {
    heading: orderHeading(campaign, player),
    armies: armiesOf(campaign, player.id).map(({ name }) => name),
    hints,
  };
}

/** Only what the player may know: his own books and armies, and what is next to them. */
export function privateReport(campaign: Campaign, logs: readonly TurnLog[], player: Player): Report {
  const { id } = player;
  const steps = logs.flatMap((log) => log.steps);
  const coming = forecast(campaign, id);
  const total = (kind: Entry['kind']): number =>
    sum(coming.entries, (entry) => (entry.kind === kind && entry.book === 'crowns' ? entry.amount : 0));
  const describe = (army: FieldArmy): string[] => {
    const battle = battleOf(campaign, army.id);
    const ways =
      army.place === null || battle ? [] : [...waysFrom(campaign, army.place, campaign.settings.moves).keys()];
    const state = battle
      ? `Must first fight ${theBattle(battle)}`
      : ways.length > 0 &&
        `Can march to ${listWords(
          ways.map((to) => placeName(campaign, to)),
          'or',
        )}`;
    return [
      army.name,
      byId(campaign.places, army.place)?.name ?? '',
      strengthSeen(campaign, id, army),
      [...makeMuster(campaign, army), ...(state ? [state] : [])].join('.\n'),
    ];
  };
  const parts: Part[] = [
    {
      heading: 'Your treasury',
      lines: [
        `You have ${makeCrowns(crownsOf(campaign, id))}.`,
        `This turn will bring in ${total('income')} and cost ${total('upkeep')} in upkeep, leaving ${makeCrowns(crownsOf(coming.after, id))}${campaign.orders[id]?.length ? ' after your orders' : ' to spend'}.`,
        ...loansOf(campaign)
          .filter(({ lender, borrower }) => lender === id || borrower === id)
          .map((loan) => makeLoan(campaign, loan, id)),
      ],
    },
    {
      heading: 'Dispatches',
      lines: steps.flatMap(({ news }) => news.flatMap(({ text, to }) => (to?.includes(id) ? [text] : []))),
    },
    {
      heading: 'Your armies',
      table: {
        head: ['Army', 'Place', 'Strength', 'Troops'],
        figures: [2],
        rows: armiesOf(campaign, id).map(describe),
      },
    },
    {
      heading: 'Your scouts report',
      lines: armiesInSight(campaign, id)
        .filter(({ owner }) => owner !== id)
        .map(
          (army) =>
            `At ${placeName(campaign, army.place)}: an army of ${realmOf(campaign, army.owner)}, ${strengthSeen(campaign, id, army)}.`,
        ),
    },
    { heading: 'Your crowns', table: statementOf(campaign, id, logs, 'crowns') },
    { heading: `Your ${strengthUnit(campaign.game)}`, table: statementOf(campaign, id, logs, 'points') },
    {
      heading: 'Orders that you have given',
      lines: campaign.orders[id]?.map((order) => `${makeOrder(campaign, order)}.`),
    },
  ];
  return {
    title: `${player.realm}: private report`,
    subtitle: [
      campaign.name,
      `turn ${campaign.turn}, ${dateOf(campaign.settings)}`,
      player.name && `for ${player.name} only`,
    ]
      .filter(Boolean)
      .join(' · '),
    parts: parts.filter(hasContent),
    seal: sealOf(campaign),
    form: formOf(campaign, player),
  };
}

/** For the body of a mail. A reply that quotes it can be pasted back as orders. */
export function reportText({ title, subtitle, parts, seal, form }: Report): string {
  const partText = ({ heading, lines = [], table }: Part): string[] => [
    '',
    heading.toUpperCase(),
    ...(table ? [table.head, ...table.rows].map((row) => row.join(' | ').replaceAll('\n', ' ')) : lines).map(
      (line) => `| ${line}`,
    ),
  ];
  const formText = form
    ? ['', form.heading, ...form.armies.map((army) => `hold ${army}`), ...form.hints.map((hint) => `# ${hint}`)]
    : [];
  return `${[title, `(${subtitle})`, ...parts.flatMap(partText), '', seal, ...formText].join('\n')}\n`;
}
