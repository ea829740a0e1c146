import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { TypedDice } from '@shared/campaign/battles/aftermath-schema';
import { sentence } from '@shared/base/words';
import type { StepRequest } from '@shared/campaign/keeper/requests';
import type { Preview, SeenStep } from '@shared/campaign/keeper/seen-steps';
import type { Failure } from '@shared/base/result';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useOpenCampaign } from '../context';
import { DiceFields } from './DiceFields';
import { Changes, NewsList } from './Effects';

export interface Closable {
  onClose: () => void;
}
type Opener = (onClose: () => void) => ReactElement;

/** One dialog at a time: what to render, and what shows it. */
export function useDialog(): [ReactElement | undefined, (open: Opener) => void] {
  const [dialog, setDialog] = useState<ReactElement>();
  return [dialog, (open) => setDialog(open(() => setDialog(undefined)))];
}

/** A button that changes the campaign, and so is disabled while an earlier turn is on view. */
export function ActButton({ disabledBecause, ...rest }: ComponentProps<typeof Button>): ReactElement {
  const { locked } = useOpenCampaign();
  return <Button disabledBecause={locked || disabledBecause} {...rest} />;
}

/** A small button that opens a dialog. */
export function DialogButton({ open, ...rest }: ComponentProps<typeof Button> & { open: Opener }): ReactElement {
  const [dialog, show] = useDialog();
  return (
    <>
      <ActButton {...rest} onClick={() => show(open)} />
      {/* Outside the button's surroundings, whose styles it would inherit. */}
      {dialog && createPortal(dialog, document.body)}
    </>
  );
}

interface Props extends Closable {
  title: string;
  action: string;
  /** The step as the form stands, or why there is none yet. */
  event: StepRequest | Failure;
  size?: 'small' | 'medium' | 'large';
  /** Shows no preview. */
  quiet?: boolean;
  /** Hides the app’s rolls, where the form makes a choice that must come before them. */
  blind?: boolean;
  /** Shows a refusal at once, rather than after the first try. */
  eager?: boolean;
  /** Other buttons, at the left. */
  extra?: ReactNode;
  /** Why a step that the rules allow still cannot be taken. */
  check?: (preview: Preview) => string | undefined;
  onDone?: (step: SeenStep) => void;
  children?: ReactNode;
}

/** A form for one step. The real reducer is run as it is filled in, to show what the step will do or why it cannot be taken. */
export function EventDialog({
  title,
  action,
  event,
  size,
  quiet,
  blind,
  eager,
  extra,
  check,
  onDone,
  onClose,
  children,
}: Props): ReactElement {
  const { session, act, locked } = useOpenCampaign();
  const [typed, setTyped] = useState<TypedDice>({});
  const [tried, setTried] = useState(false);
  const full = 'type' in event && Object.keys(typed).length > 0 ? { ...event, typed } : event;
  const result = 'type' in full ? session.preview(full) : full;
  const fault = result.ok ? check?.(result.value) : (tried || eager) && result.reason;
  const submit = (): void => {
    setTried(true);
    const step = result.ok && !fault && 'type' in full && act(full);
    if (!step) return;
    onClose();
    onDone?.(step);
  };
  const actions = (
    <>
      {extra}
      <span className="spacer" />
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" disabledBecause={locked || (fault && sentence(fault))}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size={size} onClose={onClose} onSubmit={submit} actions={actions}>
      {children}
      {result.ok && !quiet && (
        <>
          <DiceFields rolls={result.value.rolls} typed={typed} blind={blind} onChange={setTyped} />
          <NewsList news={result.value.news} />
          <Changes entries={result.value.entries} after={result.value.after} />
        </>
      )}
      {fault && (
        <p className="banner banner-error" role="alert">
          {sentence(fault)}
        </p>
      )}
    </Dialog>
  );
}

type ConfirmProps = Pick<Props, 'action' | 'event'> & { label?: string; title?: string; children: ReactNode };

/** A button for a step that needs no form, but says what it will do before it is taken. */
export function ConfirmButton({
  action,
  label = action,
  title = `${action}?`,
  event,
  children,
}: ConfirmProps): ReactElement {
  return (
    <DialogButton
      open={(onClose) => (
        <EventDialog title={title} action={action} event={event} quiet onClose={onClose}>
          <p>{children}</p>
        </EventDialog>
      )}
    >
      {label}…
    </DialogButton>
  );
}
