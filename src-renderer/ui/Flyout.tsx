import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';

const CHOICES = 'a, button';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const choices = [...event.currentTarget.querySelectorAll<HTMLElement>(CHOICES)];
  const at = choices.indexOf(document.activeElement as HTMLElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  choices.at(to % choices.length)?.focus();
}

interface Props extends ComponentProps<'div'> {
  id: string;
  /** Its CSS `inset`, given the box of the button that opens it. Asked each time that it opens. */
  place: (button: DOMRect) => string;
}

/** Buttons or links that pop up from the button before it. Arrows move among them, and Escape or a choice closes it. */
export function Flyout({ place, ...rest }: Props): ReactElement {
  return (
    <div
      {...rest}
      popover="auto"
      className="menu"
      onKeyDown={moveFocus}
      onClickCapture={({ currentTarget }) => currentTarget.hidePopover()}
      onBlur={({ currentTarget: flyout, relatedTarget: next }) =>
        next && next !== flyout.previousElementSibling && !flyout.contains(next) && flyout.hidePopover()
      }
      onBeforeToggle={({ currentTarget: flyout }) => {
        flyout.style.inset = place((flyout.previousElementSibling as Element).getBoundingClientRect());
        // The browser then moves the focus as it opens. The toggle event comes later, perhaps after the next key.
        flyout.querySelector(CHOICES)?.setAttribute('autofocus', '');
      }}
    />
  );
}
