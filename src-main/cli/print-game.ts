import { EMPTY_RULE_BOOK } from '@shared/battle/rule-book';
import type { GameSheet } from '@shared/print/choices';
import { unitFault } from '@shared/print/distances';
import { printedGame } from '@shared/print/game';
import { canPrint, gameSheets } from '@shared/print/game-sheets';
import { parseRuleBookFile } from '@shared/stored/files/rule-book-file';
import { EXIT } from './exit';
import { accepted, fileError, readText, refuseOverwriting, writeBytes } from './files';
import { PAPER_FLAGS } from './flags';
import { printJson, printLines } from './output';
import { readSubject, type GamePrintFlags } from './print-subject';
import { renderPdf } from './render-pdf';

function sheetsFor(sheet: GameSheet, { oneSheet, against }: GamePrintFlags): [GameSheet, ...GameSheet[]] {
  if (sheet === 'cards' && oneSheet) return ['play'];
  return sheet === 'play' && against !== undefined ? ['play', 'match-up'] : [sheet];
}

/** Any sheet but the army's own. */
export async function printGame(file: string | undefined, sheet: GameSheet, flags: GamePrintFlags): Promise<void> {
  const { out, list = [], ruleBook: bookFile, against, houseRules, units, side } = flags;
  refuseOverwriting(
    out,
    [file, ...list, bookFile, against, houseRules].filter((name) => name !== undefined),
  );
  const ruleBook = bookFile ? accepted(bookFile, parseRuleBookFile(await readText(bookFile))) : EMPTY_RULE_BOOK;
  const { battle, reports, ...play } = await readSubject(file, flags, ruleBook);
  const game = printedGame(play, { battle, ruleBook, unit: units });
  const fault = canPrint(game, sheet)
    ? units && unitFault(game.ruleset, units)
    : `it has no army, and --sheet ${sheet} needs one`;
  if (fault) throw fileError(file ?? `--rules ${flags.rules}`, fault);
  const owner = side && (side === '1' ? 0 : 1);
  await writeBytes(out, await renderPdf(gameSheets(game, PAPER_FLAGS[flags.paper], sheetsFor(sheet, flags), owner)));
  const [own, enemy] = reports;
  if (flags.json) printJson({ file, ...own?.json, against: enemy?.json, out });
  else printLines([...reports.flatMap(({ lines }) => lines), `Wrote ${out}`]);
  process.exitCode = reports.every(({ sound }) => sound) ? EXIT.ok : EXIT.findings;
}
