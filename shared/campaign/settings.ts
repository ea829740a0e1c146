import { CURRENT_DBA } from '../army/dba-edition';
import { withDbaGame } from '../battle/dba-rules';
import type { Game } from '../lists/read/parse-list';
import { makeYear, yearAfter } from '../base/year';
import { FEATURES, RULE_IDS } from './constants';
import type { Settings } from './settings-schema';

export const defaultSettings = (game: Game): Settings => ({
  year: 1200,
  season: 0,
  seasons: ['Spring', 'Summer', 'Autumn', 'Winter'],
  baseIncome: game === 'DBA' ? 30 : 50,
  incomePercent: 100,
  price: game === 'DBA' ? 20 : 10,
  upkeep: game === 'DBA' ? 2 : 1,
  allowDebt: false,
  moves: 1,
  sieges: false,
  siegeRoll: 4,
  pursuitMultiplier: 10,
  speeds: {},
  baggagePlunder: 10,
  pipDice: 'side',
  singleElementCostsTwo: false,
  prestigeForVictory: 1,
  prestigeFromLosses: game === 'DBM',
  measure: 'places',
  target: 0,
  lastTurn: 0,
  houseRules: game === 'DBM' ? { on: ['grades', 'characteristics', 'scouting'] } : withDbaGame({ on: [] }, CURRENT_DBA),
  rules: { on: ['retreat'] },
});

export const PRESET_NAMES = { crowns: 'Crowns and points', cities: 'Cities and seasons' } as const;
export type Preset = keyof typeof PRESET_NAMES;

/** What choosing a preset sets. */
export const PRESETS: Record<Preset, Pick<Settings, 'rules' | 'without' | 'moves' | 'measure'>> = {
  crowns: { rules: { on: ['retreat'] }, without: [], moves: 1, measure: 'places' },
  cities: { rules: { on: [...RULE_IDS] }, without: [...FEATURES], moves: 2, measure: 'prestige' },
};

export const presetSettings = (game: Game, preset: Preset): Settings => ({
  ...defaultSettings(game),
  ...PRESETS[preset],
});

export const lotName = (game: Game): string => (game === 'DBA' ? '100 points' : '10 AP');

export const settingNames = (game: Game): Record<keyof Settings, string> => ({
  year: 'Year of this turn',
  season: 'Season of this turn',
  seasons: 'Names of the turns in a year',
  baseIncome: 'Crowns a turn for every realm',
  incomePercent: 'Per cent of a place’s income collected',
  price: `Price of ${lotName(game)}`,
  upkeep: `Upkeep of ${lotName(game)}`,
  allowDebt: 'Allow debt',
  moves: 'Moves a turn',
  sieges: 'Held places must be besieged',
  siegeRoll: 'A siege succeeds on a d6 of at least',
  pursuitMultiplier: 'Points that a pursuit costs, for each pip of its die',
  speeds: 'Speeds in a pursuit',
  baggagePlunder: 'Crowns for a baggage element taken',
  pipDice: 'PIP dice, with several players on both sides',
  singleElementCostsTwo: 'A single element costs 2 PIPs where each player rolls',
  prestigeForVictory: 'Prestige for a victory',
  prestigeFromLosses: 'Prestige for elements, generals and baggage',
  measure: 'The winner is the realm with most',
  target: 'Win at once on reaching',
  lastTurn: 'Last turn',
  houseRules: 'House rules',
  rules: 'Campaign rules',
  without: 'What the campaign uses',
  diceAfter: 'Turns before an unfought battle is diced',
  goal: 'The goal',
});

/** What a setting that is left out comes to. */
const UNSET: Partial<Settings> = { rules: { on: [] }, without: [], diceAfter: 0, goal: '' };

export const changedSettings = (before: Settings, after: Settings): (keyof Settings)[] =>
  (Object.keys({ ...after, ...before }) as (keyof Settings)[]).filter(
    (key) => JSON.stringify(before[key] ?? UNSET[key]) !== JSON.stringify(after[key] ?? UNSET[key]),
  );

/** "Spring 1200", or "Spring 55 BC". */
export const dateOf = ({ year, season, seasons }: Settings): string =>
  `${seasons[season] ?? ''} ${year > 0 ? year : makeYear(year)}`.trim();

export const nextDate = (settings: Settings): Settings =>
  settings.season + 1 < settings.seasons.length
    ? { ...settings, season: settings.season + 1 }
    : { ...settings, season: 0, year: yearAfter(settings.year) };
