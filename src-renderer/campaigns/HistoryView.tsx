import { ChevronLeft, ChevronRight, Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { clamp } from '@shared/base/numbers';
import { useAwaited } from '../storage/awaited';
import { History } from '../storage/history';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';
import { useUndoInView } from '../ui/UndoButtons';
import { useOpenCampaign } from './context';
import { Panel } from './parts/Panel';
import { Steps } from './Steps';

const NO_STEPS = new History();

export function HistoryView(): ReactElement {
  const { session, campaign, subject, path } = useOpenCampaign();
  const present = session.present.log;
  const [asked, picked] = (subject ?? '').split('.').map((part) => parseInt(part));
  const first = session.firstTurn;
  const usual = campaign.turn - Number(campaign.turn === present.turn && present.steps.length === 0);
  const turn = clamp(asked || usual, first, present.turn);
  const closed = useAwaited(session.closedLogs(turn, Math.min(turn, present.turn - 1)))?.value;
  const log = turn === present.turn ? present : closed?.[0];
  // The step that an undo would take back is not among those shown.
  useUndoInView(turn < present.turn - Number(present.steps.length === 0) ? NO_STEPS : undefined);
  const go = (to: number | string): void => navigate(path('history', String(to)));
  const turns = Array.from({ length: present.turn - first + 1 }, (_, index) => String(present.turn - index));
  const look = async (): Promise<void> => {
    await session.view(turn);
    navigate(path('overview'));
  };
  return (
    <div className="page-body stack campaign-narrow">
      <div className="row campaign-stepper">
        <Button
          icon={ChevronLeft}
          repeats
          label="Earlier turn"
          disabledBecause={turn === first && 'This is the first turn'}
          onClick={() => go(turn - 1)}
        />
        <Select label="Turn" value={String(turn)} options={turns.map((one) => [one, `Turn ${one}`])} onChange={go} />
        <Button
          icon={ChevronRight}
          repeats
          label="Later turn"
          disabledBecause={turn === present.turn && 'This is the present turn'}
          onClick={() => go(turn + 1)}
        />
        <span className="spacer" />
        <Button
          icon={Eye}
          disabledBecause={turn === present.turn && 'This is the present turn'}
          onClick={() => void look()}
        >
          View the campaign as it stood
        </Button>
      </div>
      {log && (
        <Panel title={`Turn ${turn}, ${log.date}`}>
          {log.steps.length === 0 && <p className="muted">Nothing has been done yet this turn.</p>}
          {log.steps.length > 0 && <Steps key={turn} steps={log.steps} picked={picked} />}
          <p className="muted">
            Undo takes these steps back, the latest first. To mend one old entry without losing what came after it,
            reverse it under Treasury.
          </p>
        </Panel>
      )}
    </div>
  );
}
