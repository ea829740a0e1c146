import { Trash2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { makeFigures, MAX_OWNED, type Holding } from '@shared/collection/collection';
import { makeFiguresList, parseFigures, parseFiguresList } from '@shared/collection/parse-figures';
import { explainTroop } from '@shared/troops/troop';
import { Button } from '../ui/Button';
import { ParsedInput, wholeNumber } from '../ui/ParsedInput';
import { changeHolding, holdingName, removeHolding } from './collection-actions';

export const parseOwned = (text: string): ReturnType<ReturnType<typeof wholeNumber>> =>
  wholeNumber(0, MAX_OWNED)(text.trim() || '0');

export const HoldingRow = memo(function HoldingRow({ holding }: { holding: Holding }): ReactElement {
  const name = holdingName(holding);
  return (
    <tr>
      <td>
        <input
          aria-label={`Name of ${name}`}
          placeholder={explainTroop(holding.figures)}
          value={holding.name}
          onChange={({ target }) => changeHolding(holding, { name: target.value })}
        />
      </td>
      <td>
        <ParsedInput
          aria-label={`Class of ${name}`}
          title={explainTroop(holding.figures)}
          value={makeFigures(holding.figures)}
          parse={parseFigures}
          onChange={(figures) => changeHolding(holding, { figures })}
        />
      </td>
      {(['painted', 'unpainted'] as const).map((state) => (
        <td key={state} className="owned">
          <ParsedInput
            aria-label={`${name}, ${state}`}
            inputMode="numeric"
            value={String(holding[state])}
            parse={parseOwned}
            onChange={(elements) => changeHolding(holding, { [state]: elements })}
          />
        </td>
      ))}
      <td>
        <ParsedInput
          aria-label={`${name} can stand in for`}
          value={makeFiguresList(holding.standsInFor)}
          parse={parseFiguresList}
          onChange={(standsInFor) => changeHolding(holding, { standsInFor })}
        />
      </td>
      <td>
        <Button small kind="quiet" icon={Trash2} label={`Remove ${name}`} onClick={() => removeHolding(holding)} />
      </td>
    </tr>
  );
});
