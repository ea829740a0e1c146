import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { BattleGame } from '@shared/battle/battle';
import { changeSetting, isOn, switchRule, type HouseRules, type SettingValue } from '@shared/army/house-rules';
import { VARIANTS } from '@shared/battle/variants/registry';
import { settingOf, type Setting, type Variant } from '@shared/battle/variants/variant';
import { Checkbox, Select } from '../ui/fields';
import { NumberField } from '../ui/NumberField';
import './house-rules.css';

interface Props {
  rules: HouseRules;
  /** `merge` names a field that is being typed in. */
  onChange: (rules: HouseRules, label: string, merge?: string) => void;
  /** Shows only the switches for this game. */
  game?: BattleGame;
  /** Links each rule to the manual. Following a link from a dialog would lose what is in it. */
  manual?: boolean;
}

function SettingField({ setting, rules, onChange }: Props & { setting: Setting }): ReactElement {
  const { id, label, range, options = [] } = setting;
  const value = settingOf(rules, setting);
  const set = (to: SettingValue): void => onChange(changeSetting(rules, id, to), 'changing a setting', range && id);
  if (typeof value === 'boolean')
    return (
      <div className="wide">
        <Checkbox label={label} checked={value} onChange={set} />
      </div>
    );
  if (typeof value === 'string') return <Select label={label} value={value} options={options} onChange={set} />;
  return <NumberField label={label} value={value} range={range ?? [0, 9999]} onChange={set} />;
}

function VariantFields({ variant, ...props }: Props & { variant: Variant }): ReactElement {
  const { rules, onChange, game, manual } = props;
  const { id, rule, title, summary, credit, always, settings, clash, fault } = variant;
  const on = always ?? isOn(rules, id);
  const warnings = on ? [fault?.(rules), clash && game !== 'DBM' && clash] : [];
  const hint = `${summary}${credit ? ` ${credit}.` : ''}`;
  const label = <strong>{title}</strong>;
  return (
    <li className="variant">
      {always ? (
        <p>
          {label} <small className="muted">{hint}</small>
        </p>
      ) : (
        <Checkbox
          toggle
          label={label}
          hint={hint}
          checked={on}
          onChange={(to) =>
            onChange(switchRule(rules, id, to), `switching ${title.toLowerCase()} ${to ? 'on' : 'off'}`)
          }
        />
      )}
      {manual && (
        <Link className="variant-manual" href={`/manual/rules/${rule}`} aria-label={`${title} in the manual`}>
          Read the full rule
        </Link>
      )}
      {on && settings && (
        <div className="fields">
          {settings
            .filter(({ comesWithArmies }) => !comesWithArmies)
            .map((setting) => (
              <SettingField key={setting.id} setting={setting} {...props} />
            ))}
        </div>
      )}
      {warnings.map(
        (warning) =>
          warning && (
            <small key={warning} className="warn row">
              <TriangleAlert size={14} /> {warning}
            </small>
          ),
      )}
    </li>
  );
}

/** Every switch and setting. */
export function RulesEditor(props: Props): ReactElement {
  const { game } = props;
  const shown = VARIANTS.filter(
    ({ always, settings, games }) => (!always || settings) && (!game || games.includes(game === 'DBA' ? game : 'DBM')),
  );
  const groups = game
    ? [['', shown] as const]
    : ([
        ['DBM', shown.filter(({ games }) => games.includes('DBM'))],
        ['DBA', shown.filter(({ games }) => !games.includes('DBM'))],
      ] as const);
  return (
    <>
      {groups.map(([name, variants]) => (
        <section key={name}>
          {name && <h2>{name}</h2>}
          <ul className="variants">
            {variants.map((variant) => (
              <VariantFields key={variant.id} variant={variant} {...props} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
