import { useEffect, useState, type ReactElement } from 'react';
import type { ShelvedBackup } from '@shared/stored/backups/api';
import { keyOf, SET_ASIDE, type SetAside } from '@shared/stored/records';
import { fileName } from '@shared/base/files';
import { FORMAT_VERSION, makeFile } from '@shared/stored/files/file';
import { readRecord, readRecords } from '../storage/database';
import { reloadWith } from '../storage/repair';
import { write } from '../storage/writes';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { download } from '../ui/files';
import { setAsideCount } from './Notices';
import { reviewBackups } from './review';

type SetAsideRow = SetAside & { restored: boolean };

async function readEntries(): Promise<SetAsideRow[]> {
  const isBack = async ({ records }: SetAside): Promise<boolean> =>
    records[0] !== undefined && (await readRecord(...keyOf(records[0]))) !== undefined;
  const entries = await readRecords<SetAside>(SET_ASIDE);
  return Promise.all(entries.map(async (entry) => ({ ...entry, restored: await isBack(entry) })));
}

const save = ({ restored, ...entry }: SetAsideRow): void =>
  download(fileName(`${entry.name} (damaged)`, 'json'), makeFile('damaged', entry), 'application/json');

function putBack({ id, name, records }: SetAsideRow): void {
  for (const [kind, key, value] of records) write(kind, key, value as object);
  write(SET_ASIDE, id, undefined);
  void reloadWith(`Put “${name}” back as it was.`);
}

/** `sound` are the backups from before the damage. */
export function SetAsidePanel({ sound }: { sound: readonly ShelvedBackup[] }): ReactElement | null {
  const [entries, setEntries] = useState<SetAsideRow[]>([]);
  const [discarding, setDiscarding] = useState<SetAsideRow>();
  useEffect(() => void readEntries().then(setEntries), []);
  const discard = ({ id }: SetAsideRow): void => {
    write(SET_ASIDE, id, undefined);
    setEntries(entries.filter((entry) => entry.id !== id));
    setAsideCount.set(entries.length - 1);
  };
  if (entries.length === 0) return null;
  return (
    <section className="panel stack set-aside">
      <h2>Set aside</h2>
      <p className="muted">
        These items are damaged. Until you discard them, your backups from before the damage are kept.
      </p>
      {entries.map((entry) => (
        <div key={entry.id} className="stack" role="group" aria-label={entry.name}>
          <p>
            <strong>{entry.name}</strong> could not be read.{' '}
            {entry.restored && <span className="good">Your library has a good copy again.</span>}
          </p>
          <div className="row row-wrap">
            <Button
              small
              disabledBecause={sound.length === 0 && 'There is no backup from before the damage'}
              onClick={() => reviewBackups(sound, entry.item)}
            >
              Find in a backup…
            </Button>
            {!entry.restored && entry.format === FORMAT_VERSION && (
              <Button
                small
                title="Return it to the library as it is: part of it may still open"
                onClick={() => putBack(entry)}
              >
                Put back
              </Button>
            )}
            <Button small onClick={() => save(entry)}>
              Save as file
            </Button>
            <Button small onClick={() => setDiscarding(entry)}>
              Discard
            </Button>
          </div>
          <details className="muted">
            <summary>Technical details</summary>
            <p>{entry.fault}</p>
          </details>
        </div>
      ))}
      {discarding && (
        <Confirm
          title="Discard the damaged copy?"
          action="Discard for good"
          onConfirm={() => discard(discarding)}
          onClose={() => setDiscarding(undefined)}
        >
          What is left of “{discarding.name}” will be deleted. Any version that you have restored stays.
        </Confirm>
      )}
    </section>
  );
}
