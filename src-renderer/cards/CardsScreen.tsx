import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Army } from '@shared/army/army';
import { rulesOfArmies } from '@shared/army/house-rules';
import type { ArmySummary } from '@shared/army/summary';
import { plural } from '@shared/base/words';
import { withSide, type SideId } from '@shared/battle/battle';
import { dbaEdition, isBigBattle, withDbaGame } from '@shared/battle/dba-rules';
import { gameOfSummary } from '@shared/battle/forces';
import type { RuleBook } from '@shared/battle/rule-book';
import { isUnconfirmed } from '@shared/battle/rulesets/figure';
import { allFigures, RULESET_IDS } from '@shared/battle/rulesets/ruleset';
import { RULESET_NAMES } from '@shared/battle/rulesets/shipped';
import { GAME_SHEETS, type GameSheet } from '@shared/print/choices';
import { battleBetween, printedGame } from '@shared/print/game';
import { canPrint, GAME_SHEET_NAMES, gameSheets, sheetName } from '@shared/print/game-sheets';
import type { Paper } from '@shared/print/page';
import { ArmyPicker, useArmies } from '../battles/ArmyPicker';
import { RulesPicker, useRuleSets } from '../house-rules/RulesPicker';
import { usePrinting } from '../print/use-printing';
import { armies as library } from '../storage/armies';
import { useRuleBook } from '../storage/rule-book';
import { useCommands } from '../ui/commands';
import { Checkbox, Select } from '../ui/fields';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import './cards.css';
import { choose, chooseRuleset, rulesFor, useCardChoices, type CardChoices } from './choices';
import { DistanceFields } from './DistanceFields';
import { useWholeArmies } from './use-whole-armies';

const HINTS: Record<GameSheet, string> = {
  pack: 'All that a game needs, in one file',
  play: 'The whole game on one sheet',
  'match-up': 'Your troops against theirs',
  troops: 'A card for each type of troops',
  commands: 'Each command’s troops and losses',
  cards: 'The play sheet’s tables as cards',
  battle: 'Tick off losses, and keep the score',
  ruler: 'To cut out, at true size',
};

interface Props {
  chosen: CardChoices;
  ruleBook: RuleBook;
  /** Those of the library that are for the game. */
  choices: ArmySummary[];
  ids: string[];
  armies: Army[];
}

function Cards({ chosen, ruleBook, choices, ids, armies }: Props): ReactElement {
  const { game: gameName, rules, sheet: wanted, measure, unit } = chosen;
  const sets = useRuleSets() ?? [];
  const game = useMemo(() => {
    const [play, [first, second]] = [{ game: gameName, rules }, armies];
    return printedGame(play, {
      ruleBook,
      measure,
      unit,
      battle: first && battleBetween(play, ruleBook, first, second),
    });
  }, [gameName, rules, armies, ruleBook, measure, unit]);
  const sheet = canPrint(game, wanted) ? wanted : 'pack';
  const define = useCallback((paper: Paper) => gameSheets(game, paper, [sheet]), [game, sheet]);
  const { paperChoice, buttons, preview, commands } = usePrinting(sheetName(game, GAME_SHEET_NAMES[sheet]), define);
  useCommands(commands);
  useRequests(GAME_SHEETS, (asked) => choose({ sheet: asked }));

  /** The first army brings its edition, and its house rules unless some have been chosen. */
  async function chooseArmy(side: SideId, id: string): Promise<void> {
    choose({ armies: id || side === 1 ? withSide([ids[0] ?? '', ids[1] ?? ''], side, id) : ['', ''] });
    const army = side === 0 && id ? await library.read(id) : undefined;
    const summary = choices.find((other) => other.id === id);
    if (!army || !summary) return;
    const plain = rules.on.length === 0 && !rules.name;
    choose({ rules: rulesFor(summary, plain ? rulesOfArmies([army], sets) : rules) });
  }
  const unchecked = allFigures(game.ruleset).filter(isUnconfirmed).length;
  return (
    <>
      <PageHeader title="Cards">
        {paperChoice}
        {buttons}
      </PageHeader>
      <div className="page-body cards-screen">
        <div className="panel card-choices">
          <Select
            label="Game"
            value={game.ruleset.id}
            options={RULESET_IDS.map((id) => [id, RULESET_NAMES[id]])}
            onChange={chooseRuleset}
          />
          {game.ruleset.book === 'DBA' && (
            <Checkbox
              label="Big Battle"
              checked={isBigBattle(game)}
              onChange={(big) => choose({ rules: withDbaGame(rules, dbaEdition(rules), big) })}
            />
          )}
          <RulesPicker rules={rules} onChange={(to) => choose({ rules: to })} />
          <ArmyPicker
            label="My army"
            choices={choices}
            value={ids[0] ?? ''}
            other={['', 'None: all troops']}
            onChange={(id) => void chooseArmy(0, id)}
          />
          {ids.length > 0 && (
            <ArmyPicker
              label="Against"
              choices={choices}
              value={ids[1] ?? ''}
              other={['', 'Any enemy']}
              onChange={(id) => void chooseArmy(1, id)}
            />
          )}
          <div className="card-distances">
            <DistanceFields
              game={game}
              onUnit={(to) => choose({ unit: to })}
              onMeasure={(to) => choose({ measure: to })}
            />
          </div>
          <fieldset className="card-sheets">
            <legend className="field-label">What to print</legend>
            {GAME_SHEETS.map((other) => (
              <label key={other}>
                <input
                  type="radio"
                  name="sheet"
                  checked={other === sheet}
                  disabled={!canPrint(game, other)}
                  onChange={() => choose({ sheet: other })}
                />
                <span>{GAME_SHEET_NAMES[other]}</span>
                <small>{canPrint(game, other) ? HINTS[other] : 'Needs an army'}</small>
              </label>
            ))}
          </fieldset>
          <p className="muted">
            {unchecked > 0 &&
              `${plural(unchecked, 'figure')} of this game ${unchecked === 1 ? 'is' : 'are'} unconfirmed (*) or blank. `}
            <Link href="/house-rules/rule-book">Check against my book</Link>
          </p>
        </div>
        <div className="card-preview">{preview}</div>
      </div>
    </>
  );
}

export function CardsScreen(): ReactElement | undefined {
  const chosen = useCardChoices();
  const ruleBook = useRuleBook();
  const choices = useArmies()?.filter(
    (army) => gameOfSummary(army) === chosen?.game && (army.dba?.big ?? false) === isBigBattle(chosen),
  );
  // An army may have gone to the bin since it was chosen.
  const ids = chosen?.armies.filter((id) => choices?.some((army) => army.id === id)) ?? [];
  const armies = useWholeArmies(ids);
  // The last ones stay while the next are read, so that the screen does not blink.
  const [shown, setShown] = useState(armies);
  if (armies && armies !== shown) setShown(armies);
  return (
    chosen &&
    ruleBook &&
    choices &&
    shown && <Cards chosen={chosen} ruleBook={ruleBook} choices={choices} ids={ids} armies={shown} />
  );
}
