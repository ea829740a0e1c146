import { Copy, Download } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { armyName, type Army } from '@shared/army/army';
import { entryForm } from '@shared/export/entry-form';
import { EXPORT_FORMATS, exportArmy, formatsFor, lossesOf, type ExportFormat } from '@shared/export/formats';
import { fileName } from '@shared/base/files';
import { useAwaited } from '../storage/awaited';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/fields';
import { download } from '../ui/files';
import { useTopAt } from '../ui/scrolling';
import { AldSteps, type AldStepsProps } from './AldSteps';
import './import.css';

const installing = async (army: Army, format: ExportFormat): Promise<AldStepsProps | undefined> =>
  format === 'ald' && army.game === 'DBM' ? (await import('@shared/export/ald')).aldInstalling(army) : undefined;

export function ExportDialog({ army, onClose }: { army: Army; onClose: () => void }): ReactElement {
  const [format, setFormat] = useState<ExportFormat>('text');
  const preview = useTopAt(format);
  const [copied, setCopied] = useState<ExportFormat>();
  const content = useAwaited(useMemo(() => exportArmy(army, format), [army, format]))?.value;
  const ald = useAwaited(useMemo(() => installing(army, format), [army, format]))?.value;
  const { extension, type } = EXPORT_FORMATS[format];
  const losses = lossesOf(army, format);
  const rows = army.game === 'DBM' && (format === 'xlsx' || format === 'csv') ? entryForm(army) : undefined;
  const waiting = content === undefined && 'The export is not ready yet';
  const save = (): void => void (content && download(ald?.file ?? fileName(armyName(army), extension), content, type));
  const copy = (): void =>
    void (typeof content === 'string' && navigator.clipboard.writeText(content).then(() => setCopied(format)));
  const actions = (
    <>
      <span className="spacer good" role="status">
        {copied === format && 'Copied.'}
      </span>
      {!rows && (
        <Button icon={Copy} disabledBecause={waiting} onClick={copy}>
          Copy
        </Button>
      )}
      <Button kind="primary" icon={Download} disabledBecause={waiting} onClick={save}>
        Save as .{extension}
      </Button>
    </>
  );
  return (
    <Dialog title="Export" size="large" onClose={onClose} actions={actions} commands={{ 'save-file': save }}>
      <Segmented
        bare
        label="Format"
        value={format}
        options={formatsFor(army).map((each) => [each, EXPORT_FORMATS[each].label])}
        onChange={setFormat}
      />
      <div ref={preview} className="export-preview" tabIndex={0} role="group" aria-label="Preview">
        {rows ? (
          <table className="table">
            <tbody>
              {rows.map(({ cells, bold }, row) => (
                <tr key={row} className={bold ? 'export-bold' : undefined}>
                  {cells.map((cell, column) => (
                    <td key={column} className={column > 1 ? 'figure' : undefined}>
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          <pre>{content}</pre>
        )}
      </div>
      {ald && <AldSteps {...ald} />}
      {losses.length > 0 ? (
        <div className="export-losses">
          <p>This format leaves out the following. To keep everything, use “Save as file” under More actions.</p>
          <ul className="muted">
            {losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
        </div>
      ) : (
        <p className="muted">This format holds all of this army.</p>
      )}
    </Dialog>
  );
}
