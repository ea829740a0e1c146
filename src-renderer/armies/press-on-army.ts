import { showArmy } from './army-actions';

/** Opens an army and presses one of its buttons once that has loaded, so the start-up code needs nothing for the palette. */
export function pressOnArmy(id: string, name: RegExp): void {
  const watcher = new MutationObserver(() => {
    // A player who has gone elsewhere meanwhile must not meet it on a later visit.
    if (location.hash !== `#/armies/${id}`) return watcher.disconnect();
    // The screen that is being left may have a button of the same name.
    const buttons = document.querySelectorAll<HTMLElement>('main:has(.title-input[aria-label="Army name"]) button');
    const button = [...buttons].find(({ ariaLabel, textContent }) => name.test(ariaLabel ?? textContent));
    if (!button) return;
    watcher.disconnect();
    // With the focus, one that is disabled shows why.
    button.focus();
    button.click();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  showArmy(id);
}
