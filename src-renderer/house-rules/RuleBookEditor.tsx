import { Download } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { Army } from '@shared/army/army';
import { forceOf, gameOfSummary } from '@shared/battle/forces';
import type { RuleBook } from '@shared/battle/rule-book';
import { isUnconfirmed } from '@shared/battle/rulesets/figure';
import { playOf, rulesetId } from '@shared/battle/rulesets/in-force';
import { RULESET_IDS, type RulesetId } from '@shared/battle/rulesets/ruleset';
import { RULESET_NAMES, shippedRuleset } from '@shared/battle/rulesets/shipped';
import { bookFigures, checkList } from '@shared/print/checking';
import { makeFile } from '@shared/stored/files/file';
import { useArmies } from '../battles/ArmyPicker';
import { chooseRuleset, useCardChoices } from '../cards/choices';
import { useWholeArmies } from '../cards/use-whole-armies';
import { ruleBookHistory, useRuleBook } from '../storage/rule-book';
import { Button } from '../ui/Button';
import { useCommands } from '../ui/commands';
import { Segmented } from '../ui/fields';
import { download } from '../ui/files';
import { UndoButtons } from '../ui/UndoButtons';
import { FigureList } from './FigureList';
import { OwnAdditions } from './OwnAdditions';

/** The player's own troops are taken to be those of the armies last worked on. */
const LATEST_ARMIES = 6;
const VIEWS = [
  ['check', 'To check'],
  ['all', 'Every figure'],
  ['own', 'My additions'],
] as const;

interface Props {
  ruleBook: RuleBook;
  id: RulesetId;
}

function ToCheck({ ruleBook, id, armies }: Props & { armies: Army[] }): ReactElement {
  const troops = useMemo(
    () => armies.flatMap((army) => forceOf(army).commands.flatMap(({ elements }) => elements)),
    [armies],
  );
  const groups = checkList(id, ruleBook, troops);
  const figures = groups.flatMap((group) => group.figures);
  const left = figures.filter(isUnconfirmed);
  const start = (): void => document.querySelector<HTMLElement>('.figure-row:not([data-standing=own]) input')?.focus();
  return (
    <>
      <div className="row row-wrap book-progress">
        <Button kind="primary" disabledBecause={left.length === 0 && 'All have been checked'} onClick={start}>
          {left.length < figures.length ? 'Carry on' : 'Start'}
        </Button>
        <progress aria-label="Checked so far" max={figures.length} value={figures.length - left.length} />
        <span role="status">
          {figures.length - left.length} of {figures.length} checked
        </span>
        <span className="muted">
          Press Enter if a figure is right, type over it if it is wrong, or press ↓ to skip it.
        </span>
      </div>
      <FigureList groups={groups} unit={shippedRuleset(id).unit} />
    </>
  );
}

function Tables({ ruleBook, id }: Props): ReactElement {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>('check');
  const { book, unit } = shippedRuleset(id);
  const latest = useArmies()?.filter((army) => gameOfSummary(army) === playOf(id).game);
  const armies = useWholeArmies(latest?.slice(0, LATEST_ARMIES).map((army) => army.id) ?? []);
  const save = (): void => download('From my rule book.json', makeFile('rule-book', ruleBook), 'application/json');
  useCommands({ 'save-file': save });
  return (
    <>
      <div className="row">
        <h2 className="spacer">Check against my book</h2>
        <UndoButtons history={ruleBookHistory} />
        <Button icon={Download} onClick={save}>
          Save as a file
        </Button>
      </div>
      <p className="muted">
        Some of the app’s figures are unconfirmed, and some are blank. Tick or correct them from your rule book, and the
        cards and battles will use yours. Save them as a file to share with the club.
        {book === 'DBM' && ' The publisher gives the DBM 3.2 rules away on its website.'}
      </p>
      <div className="row row-wrap">
        <Segmented
          bare
          label="Game"
          value={id}
          options={RULESET_IDS.map((other) => [other, RULESET_NAMES[other]])}
          onChange={chooseRuleset}
        />
        <Segmented bare label="Show" value={view} options={VIEWS} onChange={setView} />
      </div>
      {view === 'check' && latest && armies && <ToCheck ruleBook={ruleBook} id={id} armies={armies} />}
      {view === 'all' && (
        <FigureList groups={[{ title: RULESET_NAMES[id], figures: bookFigures(id, ruleBook) }]} unit={unit} />
      )}
      {view === 'own' && <OwnAdditions ruleBook={ruleBook} book={book} />}
    </>
  );
}

/** It opens on the game that the Cards screen is showing. */
export function RuleBookEditor(): ReactElement | undefined {
  const ruleBook = useRuleBook();
  const choices = useCardChoices();
  return ruleBook && choices && <Tables ruleBook={ruleBook} id={rulesetId(choices)} />;
}
