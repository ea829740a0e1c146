import { useState, type ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import { parseHalves } from '@shared/troops/halves';
import { changeFigure, figureSubject, figureUnit, type FigureKey } from '@shared/troops/price-table';
import { setFigure } from '../../prices/price-edits';
import type { Edit } from '../../storage/editable';
import { Button } from '../../ui/Button';

/** A figure that no source gives is asked for, and remembered for later armies too. */
export function AskFigure({ figure, edit }: { figure: FigureKey; edit: Edit<DbmArmy> }): ReactElement {
  const [text, setText] = useState('');
  const value = parseHalves(text);
  const usable = value !== undefined && value >= 0;
  return (
    <form
      className="row ask-figure"
      onSubmit={(event) => {
        event.preventDefault();
        if (!usable) return;
        setFigure(figure, value, figureSubject(figure));
        edit('entering a figure', (army) => ({ ...army, prices: changeFigure(army.prices, figure, value) }));
      }}
    >
      <input
        aria-label={`${figureUnit(figure)} of ${figureSubject(figure)}`}
        placeholder={figureUnit(figure)}
        inputMode="decimal"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button small type="submit" disabledBecause={!usable && 'Enter a figure in whole or half points'}>
        Set
      </Button>
    </form>
  );
}
