import type { ReactElement } from 'react';
import { FIGHTING_TYPES, typeCode } from '@shared/battle/rule-book';
import { changedSettings, settingNames } from '@shared/campaign/settings';
import { LIMITS, MEASURES, SETTING_RANGES, type NumberSetting } from '@shared/campaign/constants';
import { fail, ok, type Result } from '@shared/base/result';
import { capitalise, plural } from '@shared/base/words';
import { RulesEditor } from '../../house-rules/RulesEditor';
import { RulesPicker } from '../../house-rules/RulesPicker';
import { Button } from '../../ui/Button';
import { Checkbox, Field, Select, TextField } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { ParsedInput } from '../../ui/ParsedInput';
import { useOpenCampaign } from '../context';
import { DialogButton } from '../parts/EventDialog';
import { YearField } from '../parts/fields';
import { Panel } from '../parts/Panel';
import { KeeperPanel } from './KeeperPanel';
import { DecreeDialog } from './settings-dialogs';
import { useUnrecorded } from './use-unrecorded';
import { dbaRulesetOf, speedOf, speedStep } from '@shared/campaign/battles/speeds';
import { RulesPanel } from './RulesPanel';
import { inForce, uses } from '@shared/campaign/rules/switches';

type Switch = 'allowDebt' | 'sieges' | 'singleElementCostsTwo' | 'prestigeFromLosses';

function parseSeasons(text: string): Result<string[]> {
  const seasons = text
    .split(',')
    .map((season) => season.trim())
    .filter(Boolean);
  return seasons.length > 0 && seasons.length <= 52 ? ok(seasons) : fail('From 1 to 52 names, with commas between');
}

export function SettingsView(): ReactElement {
  const { campaign } = useOpenCampaign();
  const { game } = campaign;
  const { settings, change, discard, recorded } = useUnrecorded();
  const names = settingNames(game);
  const changes = changedSettings(campaign.settings, settings).length;
  const number = (key: NumberSetting, note = ''): ReactElement => (
    <NumberField
      label={`${names[key]}${note}`}
      value={settings[key]}
      range={SETTING_RANGES[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const toggle = (key: Switch, hint?: string): ReactElement => (
    <Checkbox label={names[key]} hint={hint} checked={settings[key]} onChange={(on) => change({ [key]: on })} />
  );
  const ruled = { settings };
  const pursuit = !inForce(ruled, 'elements');
  const none = changes === 0 && 'Nothing has been changed';
  return (
    <>
      <div className="row campaign-bar">
        <p className="spacer muted">
          {changes > 0
            ? `${plural(changes, 'change')} not yet recorded.`
            : 'Change what you like, then record the changes. The starting figures are the app’s own suggestions.'}
        </p>
        <Button disabledBecause={none} onClick={discard}>
          Discard
        </Button>
        <DialogButton
          kind="primary"
          disabledBecause={none}
          open={(onClose) => <DecreeDialog settings={settings} onDone={recorded} onClose={onClose} />}
        >
          Record the changes…
        </DialogButton>
      </div>
      <div className="page-body campaign-columns">
        <div className="stack">
          {uses(ruled, 'crowns') && (
            <Panel title="Money">
              <div className="fields">
                {number('baseIncome')}
                {number('incomePercent')}
                {number('price', ', in crowns')}
                {number('upkeep', ', each turn')}
                {game === 'DBM' && number('baggagePlunder')}
              </div>
              {toggle(
                'allowDebt',
                'Otherwise a realm cannot spend more than it has, and an army that it cannot pay will not march.',
              )}
            </Panel>
          )}
          <Panel title="Calendar and marches">
            <Field label={names.seasons}>
              <ParsedInput
                value={settings.seasons.join(', ')}
                parse={parseSeasons}
                onChange={(seasons) =>
                  change({ seasons, season: Math.min(campaign.settings.season, seasons.length - 1) })
                }
              />
            </Field>
            <div className="fields campaign-thirds">
              <Select
                label={names.season}
                value={String(settings.season)}
                options={settings.seasons.map((season, index) => [String(index), season])}
                onChange={(season) => change({ season: Number(season) })}
              />
              <YearField label={names.year} value={settings.year} onChange={(year) => change({ year })} />
              {number('moves')}
            </div>
            {!inForce(ruled, 'walls') &&
              toggle('sieges', 'Otherwise an army captures a place at once, if no enemy army is there.')}
            {!inForce(ruled, 'walls') && settings.sieges && number('siegeRoll')}
            <NumberField
              label={`${names.diceAfter} (0 for never)`}
              value={settings.diceAfter ?? 0}
              range={[0, LIMITS.diceAfter]}
              onChange={(diceAfter) => change({ diceAfter })}
            />
          </Panel>
          <Panel title="Who wins">
            <div className="fields">
              <Select
                label={names.measure}
                value={settings.measure}
                options={MEASURES.filter(
                  (measure) => measure !== 'crowns' || uses(ruled, 'crowns') || measure === settings.measure,
                ).map((measure) => [measure, capitalise(measure)])}
                onChange={(measure) => change({ measure })}
              />
              {!inForce(ruled, 'prestige') && number('prestigeForVictory')}
              {number('target', ' (0 for never)')}
              {number('lastTurn', ' (0 for none)')}
            </div>
            {!inForce(ruled, 'prestige') && toggle('prestigeFromLosses')}
            <TextField
              label="The goal, in words for the briefings"
              value={settings.goal ?? ''}
              maxLength={LIMITS.note}
              onChange={(goal) => change({ goal })}
            />
          </Panel>
          <KeeperPanel />
        </div>
        <div className="stack">
          <RulesPanel settings={settings} onChange={change} />
          {game === 'DBA' && (
            <Panel title="Battles">
              <div className="stack">
                <Select
                  label={names.pipDice}
                  value={settings.pipDice}
                  options={[
                    ['side', 'One a side'],
                    ['army', 'One an army'],
                  ]}
                  onChange={(pipDice) => change({ pipDice })}
                />
                {pursuit && number('pursuitMultiplier')}
              </div>
              {toggle('singleElementCostsTwo')}
              {pursuit && (
                <details>
                  <summary>
                    {names.speeds}, in {dbaRulesetOf(settings).unit === 'BW' ? 'base widths' : 'paces'}
                  </summary>
                  <div className="fields campaign-quarters">
                    {FIGHTING_TYPES.DBA.filter((type) => type !== 'Bge').map((type) => (
                      <NumberField
                        key={type}
                        label={typeCode('DBA', type)}
                        value={speedOf(settings, { troop: { type }, code: type })}
                        range={[0, Math.floor(9999 / speedStep(settings))]}
                        onChange={(speed) =>
                          change({ speeds: { ...settings.speeds, [type]: speed * speedStep(settings) } })
                        }
                      />
                    ))}
                  </div>
                </details>
              )}
            </Panel>
          )}
          <Panel title="House rules">
            <RulesPicker rules={settings.houseRules} onChange={(houseRules) => change({ houseRules })} />
            <RulesEditor
              rules={settings.houseRules}
              game={game === 'DBM' && campaign.scale === 'condensed' ? 'condensed' : game}
              onChange={(houseRules) => change({ houseRules })}
            />
          </Panel>
        </div>
      </div>
    </>
  );
}
