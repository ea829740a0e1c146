import type { LucideIcon } from 'lucide-react';
import { isValidElement, type ComponentProps, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Glyph } from './Glyph';
import { stopAtRefusedInput } from './refused-input';

interface Props extends Omit<ComponentProps<'button'>, 'disabled'> {
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Disables it. It stays focusable, so that the reason can be read. */
  disabledBecause?: string | false;
  /** Each of several quick taps counts, as on + and −. Any other button acts once for a double click. */
  repeats?: boolean;
}

/** Text may hold a player's long name, and only an element of its own can be cut short. */
const isText = (children: ReactNode): boolean =>
  Boolean(children) && [children].flat().every((child) => !isValidElement(child));

export function Button({
  kind = 'plain',
  small,
  icon,
  label,
  disabledBecause,
  repeats,
  children,
  ...rest
}: Props): ReactElement {
  const onClick = (event: MouseEvent<HTMLButtonElement>): void => {
    const button = event.currentTarget;
    // The ways out stay open: Close, Back and Undo are quiet, and a dialog's Cancel is plain.
    const goesAhead = kind !== 'quiet' && !(kind === 'plain' && button.closest('dialog'));
    if (disabledBecause || (goesAhead && stopAtRefusedInput(button))) event.preventDefault();
    else rest.onClick?.(event);
  };
  return (
    <button
      type="button"
      aria-label={label}
      {...rest}
      className={`button button-${kind}${small ? ' button-small' : ''}${children ? '' : ' button-icon'}`}
      title={disabledBecause || (rest.title ?? label)}
      aria-disabled={disabledBecause ? true : undefined}
      data-repeats={repeats || undefined}
      onClick={onClick}
    >
      {icon && <Glyph icon={icon} size={small ? 14 : 16} />}
      {isText(children) ? <span className="button-text">{children}</span> : children}
    </button>
  );
}
