import type { ReactElement } from 'react';
import { COUNTRIES, type Country } from '@shared/battle/battle';
import { activePlayers } from '@shared/campaign/campaign';
import { LIMITS } from '@shared/campaign/constants';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { makeYear, parseYear, type Year } from '@shared/base/year';
import { fail, ok, type Result } from '@shared/base/result';
import { capitalise, compareNames } from '@shared/base/words';
import { Field, Segmented, Select, TextField } from '../../ui/fields';
import { ParsedInput } from '../../ui/ParsedInput';
import { useOpenCampaign } from '../context';
import { NumberField } from '../../ui/NumberField';
import { unitOf } from '@shared/campaign/treasury/ledger';
import { DBA_ELEMENTS, POINTS_PER_ELEMENT } from '@shared/lists/model/dba-list';

interface Props<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

function readYear(text: string): Result<Year> {
  const year = parseYear(text);
  return year === undefined ? fail('A year, such as 1200 or 55 BC') : ok(year);
}

export const YearField = ({ label, value, onChange }: Props<Year>): ReactElement => (
  <Field label={label}>
    <ParsedInput value={makeYear(value)} parse={readYear} onChange={onChange} />
  </Field>
);

export const CountryField = (props: Omit<Props<Country>, 'label'>): ReactElement => (
  <Segmented label="Country" options={COUNTRIES.map((country) => [country, capitalise(country)])} {...props} />
);

export type Options = [value: string, label: string][];
export const realmOptions = (campaign: Campaign): Options =>
  activePlayers(campaign).map(({ id, realm }) => [id, realm]);
export const placeOptions = ({ places }: Campaign): Options =>
  places.toSorted((a, b) => compareNames(a.name, b.name)).map(({ id, name }) => [id, name]);

export const ReasonField = ({
  value,
  onChange,
  focus,
}: {
  value: string;
  onChange: (reason: string) => void;
  focus?: boolean;
}): ReactElement => (
  <TextField
    label="Reason"
    value={value}
    onChange={onChange}
    maxLength={LIMITS.note}
    data-autofocus={focus || undefined}
  />
);

export function PlaceField({ value, onChange }: Omit<Props<string | null>, 'label'>): ReactElement | null {
  const { campaign } = useOpenCampaign();
  if (campaign.places.length === 0) return null;
  const options: Options = [['', 'Off the map'], ...placeOptions(campaign)];
  return <Select label="Place" value={value ?? ''} options={options} onChange={(id) => onChange(id || null)} />;
}

/** A DBA army's strength, given in points and typed in whatever the campaign counts. */
export function StrengthField({
  value,
  onChange,
  autoFocus,
}: Omit<Props<number>, 'label'> & { autoFocus?: boolean }): ReactElement {
  const whole = unitOf(useOpenCampaign().campaign) === 'elements';
  const each = whole ? POINTS_PER_ELEMENT : 1;
  return (
    <NumberField
      label={whole ? 'Elements' : 'Points'}
      value={value / each}
      range={[1, whole ? DBA_ELEMENTS : LIMITS.points]}
      onChange={(count) => onChange(count * each)}
      autoFocus={autoFocus}
    />
  );
}
