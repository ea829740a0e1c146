import type { ReactElement } from 'react';
import type { BattleGame } from '@shared/battle/battle';
import { SCALE_NAMES, SCALES_OF, UNITS, type Measure } from '@shared/battle/field';
import { unique } from '@shared/base/arrays';
import { Segmented, Select } from '../ui/fields';

const FIGURE_SIZES = [2, 6, 10, 15, 20, 25, 28];

interface Props {
  game: BattleGame;
  measure: Measure;
  onChange: (changes: Partial<Measure>) => void;
}

export const ScaleField = ({ game, measure, onChange }: Props): ReactElement => (
  <Select
    label="Ground scale at 15 mm"
    value={measure.scale}
    options={unique([...SCALES_OF[game], measure.scale]).map((scale) => [scale, SCALE_NAMES[scale]])}
    onChange={(scale) => onChange({ scale })}
  />
);

export const FiguresField = ({ measure, onChange }: Props): ReactElement => (
  <Select
    label="Figures"
    value={String(measure.figures)}
    options={unique([...FIGURE_SIZES, measure.figures]).map((size) => [String(size), `${size} mm`])}
    onChange={(size) => onChange({ figures: Number(size) })}
  />
);

/** A game that is not measured `inPaces` has no ground scale. */
export const MeasureFields = ({ inPaces, ...props }: Props & { inPaces: boolean }): ReactElement => (
  <>
    {inPaces && <ScaleField {...props} />}
    <FiguresField {...props} />
    <Segmented
      label="Measure in"
      value={props.measure.unit}
      options={UNITS.map((unit) => [unit, unit === 'in' ? 'Inches' : 'cm'])}
      onChange={(unit) => props.onChange({ unit })}
    />
  </>
);
