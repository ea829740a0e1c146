import { TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from '../storage/store';
import { Button } from './Button';
import { dismissToast, toasts } from './toasts';

export function Toasts(): ReactElement {
  return (
    <div className="toasts" aria-live="polite">
      {useStore(toasts).map(({ id, message, error, action }) => (
        <div key={id} className={error ? 'toast toast-error' : 'toast'} role={error ? 'alert' : undefined}>
          {error && <TriangleAlert size={16} />}
          <span>{message}</span>
          {action && (
            <Button
              small
              onClick={() => {
                action.run();
                dismissToast(id);
              }}
            >
              {action.label}
            </Button>
          )}
          <Button kind="quiet" small icon={X} label="Dismiss" onClick={() => dismissToast(id)} />
        </div>
      ))}
    </div>
  );
}
