import { groupBy, sum } from '../../base/arrays';
import type { Game } from '../../lists/read/parse-list';
import { armyTitle, byId, realmOf } from '../campaign';
import type { Campaign } from '../campaign-schema';
import type { EntryKind, Book } from '../constants';
import type { LedgerEntry, Posting } from './ledger-schema';
import { POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { inForce } from '../rules/switches';

/** The other side of what enters and leaves the players' hands, so that each book always sums to nothing. */
export const OUTSIDE = {
  opening: 'Opening balances',
  land: 'The land',
  troops: 'The troops',
  muster: 'The muster',
  field: 'The battlefield',
  bankers: 'The bankers',
  umpire: 'The umpire',
} as const;
export const isOutside = (account: string): account is keyof typeof OUTSIDE => Object.hasOwn(OUTSIDE, account);

export const crownsOf = ({ balances }: Campaign, player: string): number => balances.crowns[player] ?? 0;
export const pointsOf = ({ balances }: Campaign, army: string): number => balances.points[army] ?? 0;

/** The player whose account it is. */
export const holderOf = (campaign: Campaign, account: string): string | undefined =>
  isOutside(account) ? undefined : ((byId(campaign.armies, account) ?? campaign.disbanded[account])?.owner ?? account);

/** `title` is the name, with its realm for an army that has a namesake. */
export type Accounts = Map<string, { name: string; title: string; holder?: string }>;

/** Names and holders of every account, for reading many entries at once. */
export function accountsOf(campaign: Campaign): Accounts {
  const armies = [...Object.entries(campaign.disbanded), ...campaign.armies.map((army) => [army.id, army] as const)];
  const namesakes = groupBy(armies, ([, { name }]) => name);
  const titleOf = (army: Campaign['disbanded'][string]): string =>
    namesakes.get(army.name)?.some(([, { owner }]) => owner !== army.owner) ? armyTitle(campaign, army) : army.name;
  return new Map<string, { name: string; title: string; holder?: string }>([
    ...Object.entries(OUTSIDE).map(([id, name]) => [id, { name, title: name }] as const),
    ...campaign.players.map(({ id, realm }) => [id, { name: realm, title: realm, holder: id }] as const),
    ...armies.map(([id, army]) => [id, { name: army.name, title: titleOf(army), holder: army.owner }] as const),
  ]);
}

/** What some entries of these kinds add to an account. */
export const netOf = (entries: readonly LedgerEntry[], account: string, kinds: readonly EntryKind[]): number =>
  sum(entries, ({ kind, from, to, amount }) =>
    kinds.includes(kind) ? (Number(to === account) - Number(from === account)) * amount : 0,
  );

export interface Loan {
  lender: string;
  borrower: string;
  crowns: number;
}

export const loansOf = ({ loans }: Campaign): Loan[] =>
  Object.entries(loans).map(([key, crowns]) => {
    const [lender = '', borrower = ''] = key.split(' ');
    return { lender, borrower, crowns };
  });

export const loansWith = (campaign: Campaign, player: string): Loan[] =>
  loansOf(campaign).filter(({ lender, borrower }) => lender === player || borrower === player);

export const owed = ({ loans }: Campaign, lender: string, borrower: string): number =>
  loans[`${lender} ${borrower}`] ?? 0;

/** Loans between two parties are netted, so a repayment or a reversal is just a sum going the other way. */
export function loansAfter(campaign: Campaign, { from, to, amount }: Posting): Campaign['loans'] {
  const net = owed(campaign, from, to) - owed(campaign, to, from) + amount;
  const { [`${from} ${to}`]: _lent, [`${to} ${from}`]: _borrowed, ...others } = campaign.loans;
  return net === 0 ? others : { ...others, [net > 0 ? `${from} ${to}` : `${to} ${from}`]: Math.abs(net) };
}

const FIGURES = new Intl.NumberFormat('en-GB');
export const makeFigure = (figure: number): string => FIGURES.format(figure).replace('-', '−');
export const makeSigned = (figure: number): string => `${figure > 0 ? '+' : ''}${makeFigure(figure)}`;
export const makeCrowns = (crowns: number): string => `${makeFigure(crowns)} ${crowns === 1 ? 'crown' : 'crowns'}`;

/** A realm or the bankers, as named inside a sentence. */
export const partyName = (campaign: Campaign, id: string): string =>
  isOutside(id) ? OUTSIDE[id].toLowerCase() : realmOf(campaign, id);

/** `reader` is the player who is addressed as "you". */
export function makeLoan(campaign: Campaign, { lender, borrower, crowns }: Loan, reader?: string): string {
  const name = (id: string): string => partyName(campaign, id);
  if (borrower === reader) return `You owe ${name(lender)} ${makeCrowns(crowns)}.`;
  if (lender === reader) return `You are owed ${makeCrowns(crowns)} by ${name(borrower)}.`;
  return `${makeCrowns(crowns)} ${crowns === 1 ? 'is' : 'are'} owed by ${name(borrower)} to ${name(lender)}.`;
}

/** What strength is counted in: a game's own points or AP, or under K8 a DBA army's elements. */
export type Unit = Game | 'elements';
export const unitOf = (campaign: Campaign): Unit =>
  campaign.game === 'DBA' && inForce(campaign, 'elements') ? 'elements' : campaign.game;

const UNITS: Record<Unit, { one: string; many: string; points: number }> = {
  DBA: { one: 'point', many: 'points', points: 1 },
  DBM: { one: 'AP', many: 'AP', points: 2 },
  elements: { one: 'element', many: 'elements', points: POINTS_PER_ELEMENT },
};

export const strengthUnit = (unit: Unit, shown = 0): string => UNITS[unit][Math.abs(shown) === 1 ? 'one' : 'many'];
/** An amount as people count it: the points book of a DBM campaign is kept in halves. */
export const shownAmount = (unit: Unit, book: Book, amount: number): number =>
  book === 'points' ? amount / UNITS[unit].points : amount;
export function makeStrength(unit: Unit, points: number): string {
  const shown = shownAmount(unit, 'points', points);
  return `${makeFigure(shown)} ${strengthUnit(unit, shown)}`;
}
export const makeAmount = (unit: Unit, { book, amount }: Pick<Posting, 'book' | 'amount'>): string =>
  book === 'crowns' ? makeCrowns(amount) : makeStrength(unit, amount);

const LOT: Record<Game, number> = { DBA: 100, DBM: 20 };
export const priceOf = ({ game, settings }: Campaign, points: number): number =>
  Math.ceil((points * settings.price) / LOT[game]);
export const upkeepOf = ({ game, settings }: Campaign, points: number): number =>
  Math.ceil((points * settings.upkeep) / LOT[game]);
