import type { DbaEdition } from '@shared/army/dba-edition';
import { NO_HOUSE_RULES, type HouseRules } from '@shared/army/house-rules';
import { GAME_NAMES, type Battle } from '@shared/battle/battle';
import { forSameGame, isBigBattle, withDbaGame } from '@shared/battle/dba-rules';
import { playOfArmy } from '@shared/battle/forces';
import type { RuleBook } from '@shared/battle/rule-book';
import { usualGame } from '@shared/battle/variants/registry';
import type { RulesInPlay } from '@shared/battle/variants/variant';
import type { DistanceUnit, GameSheet } from '@shared/print/choices';
import { battleBetween } from '@shared/print/game';
import { parseBattleFile } from '@shared/stored/files/battle-file';
import { kindOfFile } from '@shared/stored/files/file';
import { parseHouseRulesFile } from '@shared/stored/files/house-rules-file';
import { entryReport } from './army-report';
import { accepted, fileError, readText } from './files';
import type { PrintFlags } from './flags';
import { readEntry, readListFlags } from './read-army';

export interface GamePrintFlags extends PrintFlags {
  sheet: 'army' | GameSheet;
  against?: string;
  rules?: DbaEdition | 'dbm';
  houseRules?: string;
  side?: '1' | '2';
  oneSheet?: boolean;
  units?: DistanceUnit;
  ruleBook?: string;
}

/** What the sheets are for. */
export interface Subject extends RulesInPlay {
  battle?: Battle;
  /** On each army that was read. */
  reports: ReturnType<typeof entryReport>[];
}

/** Without the edition, as an army can be played under either. */
const gameName = (play: RulesInPlay): string => (isBigBattle(play) ? 'Big Battle DBA' : GAME_NAMES[play.game]);

/** The game that --rules and --scale name. */
function flaggedPlay(rules: HouseRules, usual: RulesInPlay['game'], flags: GamePrintFlags): RulesInPlay {
  if (flags.rules && flags.rules !== 'dbm') return { game: 'DBA', rules: withDbaGame(rules, flags.rules) };
  if (flags.scale === 'condensed') return { game: 'condensed', rules };
  return { game: flags.rules && usual === 'DBA' ? 'DBM' : usual, rules };
}

const readHouseRules = async ({ houseRules: file }: GamePrintFlags): Promise<HouseRules | undefined> =>
  file === undefined ? undefined : accepted(file, parseHouseRulesFile(await readText(file))).rules;

async function readArmies(file: string, flags: GamePrintFlags, ruleBook: RuleBook): Promise<Subject> {
  const entry = await readEntry(file, flags, await readListFlags(flags));
  const { army } = entry;
  const own = playOfArmy(army);
  const play = flaggedPlay(forSameGame((await readHouseRules(flags)) ?? own.rules, own.rules), own.game, flags);
  const isFor = `it is an army for ${gameName(own)}`;
  if (play.game !== own.game) throw fileError(file, `${isFor}, not ${GAME_NAMES[play.game]}`);
  const reports = [entryReport(file, entry)];
  const { against } = flags;
  if (against === undefined) return { ...play, reports, battle: battleBetween(play, ruleBook, army) };
  // The year and the lists are the first army's own.
  const enemy = await readEntry(against, { ...flags, year: undefined }, await readListFlags({}));
  const other = gameName(playOfArmy(enemy.army));
  if (other !== gameName(own)) throw fileError(file, `${isFor}, but ${against} is for ${other}`);
  const battle = battleBetween(play, ruleBook, army, enemy.army);
  return { ...play, battle, reports: [...reports, entryReport(against, enemy)] };
}

/** A battle, an army or a house-rule set; or with no file, just the game that --rules names. */
export async function readSubject(
  file: string | undefined,
  flags: GamePrintFlags,
  ruleBook: RuleBook,
): Promise<Subject> {
  if (file === undefined)
    return { ...flaggedPlay((await readHouseRules(flags)) ?? NO_HOUSE_RULES, 'DBM', flags), reports: [] };
  const text = await readText(file);
  const kind = kindOfFile(text);
  if (kind === 'battle') {
    if (flags.rules ?? flags.houseRules ?? flags.against)
      throw fileError(file, 'a battle has its own rules and armies: leave out --rules, --house-rules and --against');
    const battle = accepted(file, parseBattleFile(text));
    return { ...battle.setup, battle, reports: [] };
  }
  if (kind !== 'house-rules') return readArmies(file, flags, ruleBook);
  if (flags.against ?? flags.houseRules)
    throw fileError(file, 'it is a house-rule set: name an army first, and give the set with --house-rules');
  const { rules } = accepted(file, parseHouseRulesFile(text));
  return { ...flaggedPlay(rules, usualGame(rules), flags), reports: [] };
}
