// What the schemas and the rules both need. It is kept apart so that the rules do not load zod.

export const LIMITS = {
  players: 60,
  armies: 600,
  places: 600,
  turn: 9999,
  name: 60,
  note: 500,
  charisma: 99,
  crowns: 100_000_000,
  points: 20_000,
  orders: 200,
  briefing: 5000,
  prestige: 100_000,
  diceAfter: 99,
} as const;

export const OFFICES = ['pope', 'emperor'] as const;
export type Office = (typeof OFFICES)[number];

export const MEASURES = ['places', 'crowns', 'strength', 'prestige'] as const;
export type Measure = (typeof MEASURES)[number];

export const AUTHORS = ['umpire', 'pope', 'emperor'] as const;
export type Author = (typeof AUTHORS)[number];

export const SETTING_RANGES = {
  baseIncome: [0, 100_000],
  incomePercent: [0, 1000],
  price: [0, 10_000],
  upkeep: [0, 10_000],
  moves: [1, 12],
  siegeRoll: [1, 6],
  pursuitMultiplier: [0, 100],
  baggagePlunder: [0, 10_000],
  prestigeForVictory: [0, 100],
  target: [0, 100_000_000],
  lastTurn: [0, 9999],
} as const;
export type NumberSetting = keyof typeof SETTING_RANGES;

/** K8 to K14. The retreat rule of K12 has its own switch, as it also holds in new campaigns of crowns and points. */
export const RULE_IDS = [
  'elements',
  'seasons',
  'routes',
  'walls',
  'supply',
  'retreat',
  'tributaries',
  'prestige',
] as const;
export type RuleId = (typeof RULE_IDS)[number];

/** What a campaign may do without: money, the pope and emperor, and K3's battlefield by charisma. */
export const FEATURES = ['crowns', 'offices', 'charisma'] as const;
export type Feature = (typeof FEATURES)[number];

export const ROUTE_KINDS = ['road', 'pass', 'sea'] as const;
export type RouteKind = (typeof ROUTE_KINDS)[number];

export const STANCES = ['battle', 'siege', 'withdraw'] as const;
export type Stance = (typeof STANCES)[number];

export const REGENTS = ['caretaker', 'adventurer'] as const;
export type RegentKind = (typeof REGENTS)[number];

export const TREATIES = ['ally', 'break', 'submit', 'accept', 'rebel'] as const;
export type Treaty = (typeof TREATIES)[number];

export const BOOKS = ['crowns', 'points'] as const;
export type Book = (typeof BOOKS)[number];

export const KIND_NAMES = {
  opening: 'Opening balance',
  income: 'Income',
  upkeep: 'Upkeep',
  recruiting: 'Recruiting',
  plunder: 'Plunder',
  tribute: 'Tribute',
  gift: 'Gift',
  loan: 'Loan',
  repayment: 'Repayment',
  correction: 'Correction',
  closing: 'Leaving',
  destroyed: 'Destroyed',
  caught: 'Caught',
  pursued: 'Pursued',
  transfer: 'Transfer',
  command: 'Change of command',
  disbanding: 'Disbanding',
  scattered: 'Scattered',
  storm: 'Storm',
  siege: 'Siege',
  hunger: 'Hunger',
  returned: 'Brought back',
} as const;
export type EntryKind = keyof typeof KIND_NAMES;

export const PAYMENTS = ['gift', 'tribute', 'loan', 'repayment'] as const;
export type PaymentKind = (typeof PAYMENTS)[number];

/** What a piece of news tells of. These are stored, so never change one. */
export const NEWS_KINDS = [
  'campaignWon',
  'capture',
  'subjection',
  'submission',
  'armyLost',
  'armySpent',
  'victory',
  'draw',
  'prestige',
  'breach',
  'muster',
  'siegeFailed',
  'besieged',
  'check',
  'loss',
  'orderFailed',
  'orderDropped',
  'unread',
  'plain',
] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];

/** The board lies with its long edges, if it has them, to the north and south. */
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const EXTRA_CHOICES = ['none', 'chosen', 'granted', 'vetoed'] as const;
/** K6: the winner chose one more round; or declined, and the loser's request was granted, vetoed or never made. */
export type ExtraChoice = (typeof EXTRA_CHOICES)[number];

export const FATES = ['destroyed', 'fled', 'contact', 'near'] as const;
/** `near` is a winning element with an enemy within its own move. One with no fate is free, or has got clear. */
export type Fate = (typeof FATES)[number];
