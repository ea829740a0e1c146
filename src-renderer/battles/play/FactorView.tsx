import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Fighter } from '@shared/battle/rulesets/circumstances';
import type { FactorSum } from '@shared/battle/rulesets/fight';
import { markOf, signed } from '@shared/battle/rulesets/figure';
import { Button } from '../../ui/Button';

interface Props {
  name: string;
  fighter: Fighter;
  factorSum: FactorSum;
  onOther: (other: number) => void;
}

/** "5 v foot", as on the play sheet. */
const makeBase = ({ base }: FactorSum): string =>
  base
    ? `${base.value ?? '?'}${markOf(base)} ${base.label.replace(/^\S+ /, '').replace('against', 'v')}`
    : 'No factor is known';

/** One side's total, with buttons for any factor that has no box to tick. */
export function FactorView({ name, fighter: { code, other = 0 }, factorSum, onOther }: Props): ReactElement {
  const { base, total } = factorSum;
  return (
    <div className="factor row" role="group" aria-label={`Total of ${name}`}>
      <output aria-label={`Factor of ${name}`}>{base?.value === undefined ? '?' : total}</output>
      <p className="spacer" title={name}>
        <span className="clip">
          <strong>{code}</strong> {other !== 0 && <small>{signed(other)} other</small>}
        </span>
        <small className="clip">{makeBase(factorSum)}</small>
      </p>
      <Button icon={Minus} repeats label="Other factors: one less" onClick={() => onOther(other - 1)} />
      <Button icon={Plus} repeats label="Other factors: one more" onClick={() => onOther(other + 1)} />
    </div>
  );
}
