import type { ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { capitalise } from '@shared/base/words';
import { FEATURES, RULE_IDS, type Feature } from '@shared/campaign/constants';
import { FEATURE_NAMES } from '@shared/campaign/decrees';
import { CAMPAIGN_RULES } from '@shared/campaign/rules/registry';
import { figureOf, seasonsOf, type CampaignRule } from '@shared/campaign/rules/rule';
import { inForce, uses } from '@shared/campaign/rules/switches';
import { PRESET_NAMES, PRESETS, type Preset } from '@shared/campaign/settings';
import type { CampaignRules, Settings } from '@shared/campaign/settings-schema';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { Panel } from '../parts/Panel';

interface Props {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

const FEATURE_HINTS: Record<Feature, string> = {
  crowns: 'Treasuries, income, upkeep, recruiting and plunder.',
  offices: 'The players elect them, and they may decree changes to the settings.',
  charisma: 'In a DBA battle, the player with the least charisma deploys first, and you dice for the table’s edges.',
};

function RuleSwitch({ rule, settings, onChange }: Props & { rule: CampaignRule }): ReactElement {
  const ruled = { settings };
  const { id, title, figures = {}, seasons = {} } = rule;
  const rules = settings.rules ?? { on: [] };
  const change = (changes: Partial<CampaignRules>): void => onChange({ rules: { ...rules, ...changes } });
  return (
    <div>
      <Checkbox
        label={title}
        hint={rule.explain(ruled)}
        checked={inForce(ruled, id)}
        onChange={(on) => change({ on: RULE_IDS.filter((other) => (other === id ? on : inForce(ruled, other))) })}
      />
      {inForce(ruled, id) && (rule.figures ?? rule.seasons) && (
        <details className="campaign-figures">
          <summary aria-label={`Change the figures: ${title}`}>Change the figures</summary>
          <div className="fields">
            {Object.values(figures).map((figure) => (
              <NumberField
                key={figure.id}
                label={figure.label}
                value={figureOf(ruled, figure)}
                range={figure.range}
                onChange={(value) => change({ figures: { ...rules.figures, [figure.id]: value } })}
              />
            ))}
          </div>
          {Object.values(seasons).map((setting) => (
            <div key={setting.id} role="group" aria-label={setting.label}>
              <span className="field-label">{setting.label}</span>
              <div className="row row-wrap">
                {settings.seasons.map((season, index) => (
                  <Checkbox
                    key={index}
                    label={season}
                    checked={seasonsOf(ruled, setting).includes(season)}
                    onChange={(on) =>
                      change({
                        seasons: { ...rules.seasons, [setting.id]: toggled(seasonsOf(ruled, setting), season, on) },
                      })
                    }
                  />
                ))}
              </div>
            </div>
          ))}
        </details>
      )}
    </div>
  );
}

export function RulesPanel(props: Props): ReactElement {
  const { settings, onChange } = props;
  const presets = (Object.keys(PRESETS) as Preset[]).map((preset) => (
    <Button key={preset} small onClick={() => onChange(PRESETS[preset])}>
      Use “{PRESET_NAMES[preset]}”
    </Button>
  ));
  return (
    <Panel title="The campaign’s rules" actions={presets}>
      {CAMPAIGN_RULES.map((rule) => (
        <RuleSwitch key={rule.id} rule={rule} {...props} />
      ))}
      <h3>The campaign also has</h3>
      {FEATURES.map((feature) => (
        <Checkbox
          key={feature}
          label={capitalise(FEATURE_NAMES[feature])}
          hint={FEATURE_HINTS[feature]}
          checked={uses({ settings }, feature)}
          onChange={(on) =>
            onChange({ without: FEATURES.filter((other) => (other === feature ? !on : !uses({ settings }, other))) })
          }
        />
      ))}
    </Panel>
  );
}
