import { useLayoutEffect, useRef } from 'react';
import type { MenuCommand } from '@shared/base/bridge';
import { stopAtRefusedInput } from './refused-input';
import { undoTyping } from './typing';

export type Commands = Partial<Record<MenuCommand, () => void>>;

interface Scope {
  commands: { current: Commands };
  /** A dialog: commands that it does not take are ignored, rather than act on what is behind it. */
  modal: boolean;
}
const scopes: Scope[] = [];

/** Offers menu commands and their shortcuts while the component is shown, from its very first frame. */
export function useCommands(commands: Commands, modal = false): void {
  const latest = useRef(commands);
  useLayoutEffect(() => {
    latest.current = commands;
  });
  useLayoutEffect(() => {
    const scope = { commands: latest, modal };
    scopes.push(scope);
    return () => void scopes.splice(scopes.indexOf(scope), 1);
  }, [modal]);
}

export function runCommand(command: MenuCommand): void {
  if ((command === 'undo' || command === 'redo') && undoTyping(command)) return;
  const inFront = document.querySelector('dialog[open]') ?? document.querySelector('main');
  if ((command === 'print' || command === 'save-file') && inFront && stopAtRefusedInput(inFront)) return;
  const dialog = scopes.findLast(({ modal }) => modal);
  const scope = dialog ?? scopes.findLast(({ commands }) => commands.current[command]);
  scope?.commands.current[command]?.();
}

/** What the screen behind any dialog offers. */
export const availableCommands = (): MenuCommand[] =>
  scopes.flatMap(({ commands, modal }) => (modal ? [] : (Object.keys(commands.current) as MenuCommand[])));

const SHORTCUTS: Record<string, MenuCommand> = {
  k: 'find',
  '/': 'shortcuts',
  z: 'undo',
  y: 'redo',
  p: 'print',
  s: 'save-file',
  o: 'open-file',
};

/** The browser edition's stand-in for the desktop menu's shortcuts. */
export function onShortcut(event: KeyboardEvent): void {
  const command = SHORTCUTS[event.key.toLowerCase()];
  if (!command || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  runCommand(command === 'undo' && event.shiftKey ? 'redo' : command);
}
