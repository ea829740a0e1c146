import { useState, type ReactElement } from 'react';
import { noCounts, type ArmyRow, type DbmArmy } from '@shared/army/army';
import { removeRow, setCounts } from '@shared/army/edit';
import { parseClass } from '@shared/troops/parse-class';
import { PUBLISHED_CLASSES } from '@shared/troops/published-prices';
import {
  canBeChariots,
  countsAsElement,
  explainTroop,
  isFoot,
  makeClass,
  ROLE_NAMES,
  ROLES,
  TYPE_NAMES,
  withExtras,
  WORKS_NAMES,
  WORKS_TYPES,
  worksFeatures,
  type Role,
  type TroopExtras,
} from '@shared/troops/troop';
import { capitalise } from '@shared/base/words';
import type { Edit } from '../../storage/editable';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Checkbox, Select, TextField } from '../../ui/fields';

const CLASSES = [...Object.keys(PUBLISHED_CLASSES), ...WORKS_TYPES];

interface Props {
  army: DbmArmy;
  /** Undefined for a new row. */
  row?: ArmyRow;
  edit: Edit<DbmArmy>;
  onAdded: (id: string) => void;
  onClose: () => void;
}

export function FreehandDialog({ army, row, edit, onAdded, onClose }: Props): ReactElement {
  const [name, setName] = useState(row?.name ?? '');
  const [front, setFront] = useState(row ? makeClass(row.troop) : '');
  const [rear, setRear] = useState(row?.rear ? makeClass(row.rear.troop) : '');
  const [role, setRole] = useState<Role | ''>(
    row ? (row.role ?? '') : army.rows.some((other) => other.role === 'cinc') ? '' : 'cinc',
  );
  const [extras, setExtras] = useState<TroopExtras>(row?.troop ?? {});
  const [tried, setTried] = useState(false);
  const parsed = parseClass(front);
  const type = parsed.ok ? parsed.value.type : undefined;
  const element = !type || countsAsElement(type);
  const behind = element && rear.trim() ? parseClass(rear) : undefined;
  const features = type ? worksFeatures(type) : [];
  const fault = !parsed.ok
    ? front.trim()
      ? parsed.reason
      : 'Enter a class, such as Reg Kn(S)'
    : behind?.ok === false && behind.reason;

  const submit = (): void => {
    if (!parsed.ok || behind?.ok === false) return setTried(true);
    const general = (element && role) || undefined;
    const source = {
      id: row?.id ?? crypto.randomUUID(),
      name: name.trim() || (general ? ROLE_NAMES[general] : capitalise(TYPE_NAMES[parsed.value.type])),
      troop: withExtras(parsed.value, extras),
      role: general,
      rear: behind && { troop: withExtras(behind.value, extras) },
    };
    edit(`${row ? 'editing' : 'adding'} ${source.name}`, (current) =>
      setCounts(current, source, row?.counts ?? noCounts()),
    );
    onClose();
    if (!row) onAdded(source.id);
  };
  const remove = ({ id, name: removed }: ArmyRow): void => {
    edit(`removing ${removed}`, (current) => removeRow(current, id));
    onClose();
  };
  const actions = (
    <>
      {row && <Button onClick={() => remove(row)}>Remove the row</Button>}
      <span className="spacer" />
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit">
        {row ? 'Apply' : 'Add'}
      </Button>
    </>
  );
  return (
    <Dialog title={row ? 'Edit troops' : 'Add troops'} onClose={onClose} onSubmit={submit} actions={actions}>
      <div className="fields">
        <TextField
          label="Class"
          list="classes"
          placeholder="Reg Kn(S), or rkns"
          value={front}
          onChange={setFront}
          data-autofocus
        />
        <TextField label="Description" placeholder="Household knights" value={name} onChange={setName} />
        <p className={tried && fault ? 'wide bad' : 'wide muted'} role="status">
          {tried && fault
            ? capitalise(fault)
            : parsed.ok
              ? capitalise(explainTroop(parsed.value))
              : 'A class is Reg or Irr, then the type and its grade. For fortifications, enter TF or PF.'}
        </p>
        {element && (
          <>
            <Select
              label="Role"
              value={role}
              options={[['', 'Troops'], ...ROLES.map((each) => [each, ROLE_NAMES[each]] as const)]}
              onChange={setRole}
            />
            <TextField label="Double-based with" list="classes" placeholder="Nothing" value={rear} onChange={setRear} />
          </>
        )}
        {type && canBeChariots(type) && (
          <Checkbox
            label="Chariots"
            checked={extras.chariots ?? false}
            onChange={(chariots) => setExtras({ ...extras, chariots })}
          />
        )}
        {type && isFoot(type) && (
          <Checkbox
            label="Mounted infantry"
            checked={extras.mounted ?? false}
            onChange={(mounted) => setExtras({ ...extras, mounted })}
          />
        )}
        {features.length > 0 && (
          <Select
            label="Kind"
            value={extras.works ?? ''}
            options={[
              ['', 'Plain'],
              ...features.map((feature) => [feature, capitalise(WORKS_NAMES[feature])] as const),
            ]}
            onChange={(works) => setExtras({ ...extras, works: works || undefined })}
          />
        )}
      </div>
      <datalist id="classes">
        {CLASSES.map((troopClass) => (
          <option key={troopClass} value={troopClass} />
        ))}
      </datalist>
    </Dialog>
  );
}
