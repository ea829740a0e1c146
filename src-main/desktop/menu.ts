import type { ContextMenuParams, Input, MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '@shared/base/bridge';

export function menuTemplate(platform: NodeJS.Platform, send: (command: MenuCommand) => void): Item[] {
  const isMac = platform === 'darwin';
  const separator: Item = { type: 'separator' };
  const item = (label: string, accelerator: string, command: MenuCommand): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const macOnly = (...items: Item[]): Item[] => (isMac ? items : []);

  return [
    ...macOnly({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        item('New Army', 'CmdOrCtrl+N', 'new-army'),
        item('New List', 'CmdOrCtrl+Shift+N', 'new-list'),
        item('New Battle', 'CmdOrCtrl+B', 'new-battle'),
        item('New Campaign', 'CmdOrCtrl+Shift+M', 'new-campaign'),
        item('Open…', 'CmdOrCtrl+O', 'open-file'),
        separator,
        item('Save as File…', 'CmdOrCtrl+S', 'save-file'),
        item('Export the Library…', 'CmdOrCtrl+Shift+S', 'export-library'),
        item('Print…', 'CmdOrCtrl+P', 'print'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // The undo and redo roles would bypass the app's own history.
        item('Undo', 'CmdOrCtrl+Z', 'undo'),
        item('Redo', 'CmdOrCtrl+Shift+Z', 'redo'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        item('Armies', 'CmdOrCtrl+1', 'show-armies'),
        item('Lists', 'CmdOrCtrl+2', 'show-lists'),
        item('Cards', 'CmdOrCtrl+3', 'show-cards'),
        item('Battles', 'CmdOrCtrl+4', 'show-battles'),
        item('Campaigns', 'CmdOrCtrl+5', 'show-campaigns'),
        item('Tournament', 'CmdOrCtrl+6', 'show-tournament'),
        separator,
        item('Collection', 'CmdOrCtrl+7', 'show-collection'),
        item('House Rules', 'CmdOrCtrl+8', 'show-house-rules'),
        item('Prices', 'CmdOrCtrl+9', 'show-prices'),
        item('Backups', 'CmdOrCtrl+Shift+B', 'show-backups'),
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        // The role's own key is Plus, which needs Shift. Browsers take these as well.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
        { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
        separator,
        { role: 'togglefullscreen' },
        { role: 'toggleDevTools' },
      ],
    },
    ...macOnly({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        item('Manual', 'F1', 'show-manual'),
        item('Find Anything…', 'CmdOrCtrl+K', 'find'),
        item('Keyboard Shortcuts', 'CmdOrCtrl+/', 'shortcuts'),
      ],
    },
  ];
}

type Clicked = Pick<ContextMenuParams, 'isEditable' | 'selectionText' | 'editFlags'>;

/** Electron shows nothing on a right click, and rosters and lists come in by pasting. */
export function contextMenuTemplate({ isEditable, selectionText, editFlags }: Clicked): Item[] {
  if (!isEditable) return selectionText ? [{ role: 'copy' }] : [];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll' },
  ];
}

type Keystroke = Pick<Input, 'type' | 'key' | 'control' | 'shift' | 'alt' | 'meta'>;

/**
 * On Windows and Linux, Chromium keeps Ctrl+Z from the menu while any text field has typing to undo, focused or not
 * (electron/electron#3682, #11971). So the shell picks out these keys before the page sees them.
 */
export function historyCommand(platform: NodeJS.Platform, stroke: Keystroke): MenuCommand | undefined {
  if (platform === 'darwin' || stroke.type !== 'keyDown' || !stroke.control || stroke.alt || stroke.meta)
    return undefined;
  const key = stroke.key.toLowerCase();
  if (key === 'z') return stroke.shift ? 'redo' : 'undo';
  return key === 'y' && !stroke.shift ? 'redo' : undefined;
}
