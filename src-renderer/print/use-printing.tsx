import { Download, Printer } from 'lucide-react';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { fileName } from '@shared/base/files';
import { LACKING_SIGN } from '@shared/print/fonts';
import { printableContent } from '@shared/print/layouts';
import { PAPER_NAMES, PAPERS, type Paper } from '@shared/print/page';
import { bridge } from '../storage/bridge';
import { changeSettings, settings } from '../storage/settings';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import type { Commands } from '../ui/commands';
import { Segmented } from '../ui/fields';
import { download } from '../ui/files';
import { startPreviewer } from '../workers/draw-pages';
import { renderPdf } from '../workers/render-pdf';
import { PdfPages } from './PdfPages';
import { sendToPrinter } from './send-to-printer';

const MOST_NAMED = 12;

/** The parts of a dialog or a screen that prints. */
export interface Printing {
  paperChoice: ReactElement;
  buttons: ReactElement;
  preview: ReactElement;
  commands: Commands;
}

/**
 * Makes the PDF once; the preview, the saved file and the printout are those same bytes. `name` is the file's, without
 * its extension. The PDF is made again whenever `define` changes, so that should be memoised.
 */
export function usePrinting(name: string, define: (paper: Paper) => TDocumentDefinitions): Printing {
  const { paper } = useStore(settings);
  const definition = useMemo(() => define(paper), [define, paper]);
  const { lacking } = useMemo(() => printableContent(definition), [definition]);
  const [made, setMade] = useState<{ bytes: Uint8Array; definition: TDocumentDefinitions }>();
  const [fault, setFault] = useState<string>();
  const [sentBytes, setSentBytes] = useState<Uint8Array>();
  useEffect(() => {
    let wanted = true;
    renderPdf(definition).then(
      (bytes) => {
        if (!wanted) return;
        setMade({ bytes, definition });
        setFault(undefined);
      },
      (error: Error) => wanted && setFault(`The PDF could not be made: ${error.message}`),
    );
    // So that the previewer loads while the PDF is being made.
    startPreviewer();
    return () => {
      wanted = false;
    };
  }, [definition]);

  const bytes = made?.definition === definition ? made.bytes : undefined;
  const file = fileName(name, 'pdf');
  const save = (): void => bytes && download(file, bytes, 'application/pdf');
  const print = (): void => {
    if (!bytes) return;
    void sendToPrinter(file, bytes).then((sent) => {
      setFault(sent.ok ? undefined : sent.reason);
      setSentBytes(sent.ok ? bytes : undefined);
    });
  };
  const waiting = !bytes && 'The PDF is not ready yet';
  return {
    paperChoice: (
      <Segmented
        bare
        label="Paper"
        value={paper}
        options={PAPERS.map((size) => [size, PAPER_NAMES[size]])}
        onChange={(size) => changeSettings({ paper: size })}
      />
    ),
    buttons: (
      <>
        <Button icon={Download} disabledBecause={waiting} onClick={save}>
          Save PDF
        </Button>
        <Button kind="primary" icon={Printer} disabledBecause={waiting} onClick={print} data-autofocus>
          Print
        </Button>
      </>
    ),
    preview: (
      <>
        {fault && (
          <p className="banner banner-error" role="alert">
            {fault}
          </p>
        )}
        {bridge && bytes && sentBytes === bytes && (
          <p className="banner" role="status">
            Print it from your PDF viewer. If no viewer opens, use Save PDF.
          </p>
        )}
        {lacking.length > 0 && (
          <p className="banner" role="status">
            The PDF’s fonts lack {lacking.slice(0, MOST_NAMED).join(' ')}
            {lacking.length > MOST_NAMED && ' and others'}, which print as {LACKING_SIGN}. Write those names in Latin,
            Greek or Cyrillic letters.
          </p>
        )}
        <div className="print-preview" tabIndex={0} role="group" aria-label="Preview">
          {made ? <PdfPages bytes={made.bytes} /> : !fault && <p className="muted">Making the PDF…</p>}
        </div>
      </>
    ),
    commands: { print, 'save-file': save },
  };
}
