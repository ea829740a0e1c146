import type { ReactElement } from 'react';
import type { Army, ArmyDetails } from '@shared/army/army';
import { listDetails } from '@shared/army/details';
import { parseTags } from '@shared/army/tags';
import { CLIMATES } from '@shared/lists/model/list';
import { ok } from '@shared/base/result';
import { capitalise } from '@shared/base/words';
import type { Edit } from '../storage/editable';
import { changeSettings } from '../storage/settings';
import { Field, Select, TextField } from '../ui/fields';
import { ParsedInput } from '../ui/ParsedInput';
import { HOME_TERRAINS } from '@shared/lists/model/dba-list';

const AGGRESSIONS = ['0', '1', '2', '3', '4'];

/** What an entry form asks for, and the library's tags. */
export function DetailsPanel<T extends Army>({ army, edit }: { army: T; edit: Edit<T> }): ReactElement {
  const listed = listDetails(army);
  const { details } = army;
  const set = (field: string, changes: Partial<Pick<Army, 'player' | 'tags' | 'notes' | 'details'>>): void =>
    edit(`changing the ${field}`, (current) => ({ ...current, ...changes }), field);
  const setDetail = (field: string, changes: ArmyDetails): void => set(field, { details: { ...details, ...changes } });
  const fromList = (value: string | number | undefined): readonly [string, string] => [
    '',
    value === undefined ? 'Not given' : `${value} (list)`,
  ];
  return (
    <div className="fields">
      <div className="wide">
        <TextField
          label="Player"
          value={army.player}
          onChange={(player) => {
            set('player', { player });
            changeSettings({ player });
          }}
        />
      </div>
      <TextField
        label="Book and list no."
        value={details.book ?? ''}
        placeholder={listed.book}
        onChange={(book) => setDetail('book', { book })}
      />
      <TextField
        label="Region to print"
        value={details.region ?? ''}
        placeholder={listed.region && capitalise(listed.region)}
        onChange={(region) => setDetail('region', { region })}
      />
      <div className="wide fitted-fields">
        {army.game === 'DBA' ? (
          <Select
            label="Home terrain"
            value={details.home ?? ''}
            options={[fromList(listed.terrain?.join(' or ')), ...HOME_TERRAINS.map((home) => [home, home] as const)]}
            onChange={(value) => setDetail('home terrain', { home: HOME_TERRAINS.find((home) => home === value) })}
          />
        ) : (
          <Select
            label="Climate"
            value={details.climate ?? ''}
            options={[fromList(listed.climate), ...CLIMATES.map((climate) => [climate, climate] as const)]}
            onChange={(value) => setDetail('climate', { climate: CLIMATES.find((climate) => climate === value) })}
          />
        )}
        <Select
          label="Aggression"
          value={details.aggression?.toString() ?? ''}
          options={[fromList(listed.aggression), ...AGGRESSIONS.map((value) => [value, value] as const)]}
          onChange={(value) => setDetail('aggression', { aggression: value ? Number(value) : undefined })}
        />
      </div>
      <div className="wide">
        <Field label="Tags, with commas between">
          <ParsedInput
            value={army.tags.join(', ')}
            placeholder="club night, painted"
            parse={(text) => ok(parseTags(text))}
            onChange={(tags) => set('tags', { tags })}
          />
        </Field>
      </div>
      <div className="wide">
        <Field label="Notes for the sheet">
          <textarea rows={2} value={army.notes} onChange={({ target }) => set('notes', { notes: target.value })} />
        </Field>
      </div>
    </div>
  );
}
