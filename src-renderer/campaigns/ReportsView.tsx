import { Copy, FileArchive, FileDown, Mail, Printer } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { listWords, plural } from '@shared/base/words';
import { isSolo } from '@shared/campaign/keeper/keeper-view';
import { activePlayers, byId } from '@shared/campaign/campaign';
import { dueLine } from '@shared/campaign/reports/post';
import { reportSheets } from '@shared/print/campaign-report';
import type { MappedReport } from '@shared/print/mapped-reports';
import type { Paper } from '@shared/print/page';
import { PrintDialog } from '../print/PrintDialog';
import { useAwaited } from '../storage/awaited';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Segmented } from '../ui/fields';
import { showToast } from '../ui/toasts';
import { useOpenCampaign } from './context';
import { PostDialog } from './mail/PostDialog';
import { DialogButton, useDialog, type Closable } from './parts/EventDialog';
import { Panel, Realm } from './parts/Panel';
import { ReportPreview } from './ReportPreview';
import type { ReportDesk } from './session';

const BRIEFINGS = 'briefings';

function ReportsDialog({ name, reports, onClose }: Closable & { name: string; reports: MappedReport[] }): ReactElement {
  const define = useCallback((paper: Paper) => reportSheets(reports, paper), [reports]);
  return <PrintDialog title={name} name={name} define={define} onClose={onClose} />;
}

function Reports({ desk }: { desk: ReportDesk }): ReactElement {
  const { campaign, log, viewer, subject, path, act, locked } = useOpenCampaign();
  const [dialog, show] = useDialog();
  const [busy, setBusy] = useState(false);
  // A keeper has nobody to send a regent's report to, and so no reason to have it.
  const players = activePlayers(campaign).filter(({ id, regent }) => !viewer || id === viewer || !regent?.forGood);
  const solo = isSolo(campaign, viewer);
  // The subject is a player's id, "briefings", or "briefings." and a player's id.
  const briefing = subject?.startsWith(BRIEFINGS) ?? false;
  const player =
    byId(players, subject?.split('.').at(-1)) ?? (briefing ? (byId(players, viewer) ?? players[0]) : undefined);
  const which = { player: player?.id, briefing };
  const everyone = [...(briefing ? [] : [{}]), ...players.map(({ id }) => ({ player: id, briefing }))];
  const report = desk.read(which);
  const title = report?.title ?? `${player?.realm}: ${briefing ? 'briefing' : 'report'}`;
  const sealed = !report && `Only ${player?.realm} may read this. Send it by mail, without opening it`;
  const mailed = players.filter(({ regent }) => !regent?.forGood);
  const unaddressed = mailed.flatMap(({ realm, email }) => (email ? [] : realm));
  const allName = `${campaign.name}, ${briefing ? BRIEFINGS : `reports for turn ${campaign.turn}`}`;
  const send = (work: () => Promise<void>) => (): void => {
    if (!locked && !solo && log.steps.at(-1)?.type !== 'sendReports') act({ type: 'sendReports' });
    setBusy(true);
    void work().finally(() => setBusy(false));
  };
  const print = (name: string, all: typeof everyone): (() => void) =>
    send(async () => {
      const reports = await desk.printable(all);
      show((onClose) => <ReportsDialog name={name} reports={reports} onClose={onClose} />);
    });
  const copy = send(async () => {
    await desk.copy(which);
    showToast('Copied. Paste it into a mail.');
  });
  const actions = (
    <>
      {!briefing && (
        <Button icon={FileDown} onClick={send(() => desk.savePage(which))}>
          {player ? 'Save the turn page' : 'Save as a web page'}
        </Button>
      )}
      <Button icon={Copy} onClick={copy}>
        Copy as text
      </Button>
      <Button icon={Printer} disabledBecause={sealed} onClick={print(`${title}, turn ${campaign.turn}`, [which])}>
        Print
      </Button>
    </>
  );
  const mails = !briefing && (
    <>
      <Button
        kind="primary"
        icon={Mail}
        disabledBecause={busy ? 'They are being made' : mailed.length === 0 && 'Regents rule every realm'}
        onClick={send(() => desk.saveMails(mailed.map(({ id }) => id)))}
      >
        Write {plural(mailed.length, 'mail')}
      </Button>
      <small className="muted">
        You get a zip file with a draft for each player. Open each draft in your mail program, and send it.{' '}
        {dueLine(campaign) ?? 'No deadline is set.'}{' '}
        {unaddressed.length > 3
          ? `${unaddressed.length} players have no address.`
          : unaddressed.length > 0 && `There is no address for ${listWords(unaddressed, 'or')}.`}
      </small>
      <DialogButton open={(onClose) => <PostDialog onClose={onClose} />}>Addresses and deadline…</DialogButton>
    </>
  );
  return (
    <div className="page-body campaign-master">
      <div className="stack">
        <Segmented
          bare
          label="Kind of report"
          value={briefing ? BRIEFINGS : ''}
          options={[
            ['', 'This turn'],
            [BRIEFINGS, 'Briefings'],
          ]}
          onChange={(kind) => navigate(path('reports', kind || undefined))}
        />
        {!solo && (
          <>
            {mails}
            <Button
              kind={briefing && !viewer ? 'primary' : 'plain'}
              icon={Printer}
              disabledBecause={viewer !== null && 'That would show you the others’ reports. Save them all instead'}
              onClick={print(allName, everyone)}
            >
              Print them all
            </Button>
            <Button
              icon={FileArchive}
              disabledBecause={busy && 'They are being made'}
              onClick={send(() => desk.saveZip(allName, everyone))}
            >
              Save them all, a file each
            </Button>
          </>
        )}
        <nav className="panel campaign-index" aria-label="Reports">
          {!briefing && (
            <Link href={path('reports')} aria-current={!player}>
              The gazette
            </Link>
          )}
          {players.map(({ id }) => (
            <Link
              key={id}
              href={path('reports', briefing ? `${BRIEFINGS}.${id}` : id)}
              aria-current={id === player?.id}
            >
              <Realm id={id} clip />
            </Link>
          ))}
        </nav>
        {!solo && (
          <p className="muted">
            {briefing
              ? 'A briefing has all that its player needs to begin'
              : 'The gazette is for everyone. Each private report holds only what its player may know'}
            , and ends with an order form. Print on one side, so that no two players share a sheet.
          </p>
        )}
      </div>
      <Panel title={title} actions={actions}>
        {report ? <ReportPreview report={report} /> : <p className="muted">{sealed}.</p>}
      </Panel>
      {dialog}
    </div>
  );
}

function ReportsOfTurn(): ReactElement | undefined {
  const { session } = useOpenCampaign();
  const desk = useAwaited(useMemo(() => session.openReports(), [session]))?.value;
  return desk && <Reports desk={desk} />;
}

export function ReportsView(): ReactElement {
  const { campaign, path } = useOpenCampaign();
  if (activePlayers(campaign).length > 0) return <ReportsOfTurn key={campaign.turn} />;
  return (
    <EmptyState title="Nobody to report to yet" actions={<Link href={path('realms')}>Add the players</Link>}>
      Each turn there is a gazette for everyone, and a private report with an order form for each player.
    </EmptyState>
  );
}
