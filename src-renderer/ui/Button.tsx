import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Glyph } from './Glyph';

interface Props extends Omit<ComponentProps<'button'>, 'disabled'> {
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Disables it. It stays focusable, so that the reason can be read. */
  disabledBecause?: string | false;
}

export function Button({
  kind = 'plain',
  small,
  icon,
  label,
  disabledBecause,
  children,
  ...rest
}: Props): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      {...rest}
      className={`button button-${kind}${small ? ' button-small' : ''}${children ? '' : ' button-icon'}`}
      title={disabledBecause || (rest.title ?? label)}
      aria-disabled={disabledBecause ? true : undefined}
      onClick={disabledBecause ? (event) => event.preventDefault() : rest.onClick}
    >
      {icon && <Glyph icon={icon} size={small ? 14 : 16} />}
      {children}
    </button>
  );
}
