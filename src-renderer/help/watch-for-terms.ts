const PAUSE_MS = 450;

/**
 * Explains troop codes and rules, and gives cut names in full, where the pointer or the keyboard's focus comes to rest.
 * Returns what stops it.
 */
export function watchForTerms(): () => void {
  let explanations: typeof import('./explanations') | undefined;
  let turn = 0;
  let timer: number | undefined;
  const hide = (): void => {
    turn++;
    clearTimeout(timer);
    explanations?.hideExplanation();
  };
  const afterPause = (explain: (loaded: NonNullable<typeof explanations>) => void): void => {
    hide();
    const mine = turn;
    timer = window.setTimeout(
      () => void import('./explanations').then((loaded) => mine === turn && explain((explanations = loaded))),
      PAUSE_MS,
    );
  };
  const watching = new AbortController();
  const options = { capture: true, passive: true, signal: watching.signal };
  addEventListener(
    'pointermove',
    ({ clientX, clientY, buttons }) =>
      buttons ? hide() : afterPause(({ explainPoint }) => explainPoint(clientX, clientY)),
    options,
  );
  addEventListener(
    'focusin',
    ({ target }) =>
      target instanceof Element &&
      target.matches(':focus-visible') &&
      afterPause(({ explainFocus }) => explainFocus(target)),
    options,
  );
  for (const type of ['pointerdown', 'keydown', 'wheel', 'focusout', 'hashchange'])
    addEventListener(type, hide, options);
  return () => watching.abort();
}
