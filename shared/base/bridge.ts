import type { Result } from './result';

/** Commands that start one of the actions that the window's sections declare. */
export const ACTION_COMMANDS = ['new-army', 'new-list', 'new-battle', 'new-campaign', 'export-library'] as const;

/** What the desktop shell's menu can ask of the window. */
export const MENU_COMMANDS = [
  ...ACTION_COMMANDS,
  'open-file',
  'save-file',
  'print',
  'undo',
  'redo',
  'find',
  'shortcuts',
  'show-armies',
  'show-lists',
  'show-cards',
  'show-battles',
  'show-campaigns',
  'show-tournament',
  'show-collection',
  'show-house-rules',
  'show-prices',
  'show-backups',
  'show-manual',
] as const;
export type MenuCommand = (typeof MENU_COMMANDS)[number];

export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
  /** Others that were opened with it follow, and all are to be taken together, as the pages of a book are. */
  more?: boolean;
}

/**
 * The preload's whole surface, at `window.strategikon`. The browser edition has none.
 * Failures are values, because Electron wraps a thrown message in words of its own.
 */
export interface DesktopBridge {
  /** Hands over the window's listeners. The shell holds back commands and files until this is called. */
  connect(listeners: {
    onCommand(command: MenuCommand): void;
    onFile(file: OpenedFile): void;
    /** The window stays open until this settles, or a time limit passes. False means that work is unsaved. */
    onClosing(): Promise<boolean>;
  }): void;
  /** Opens a PDF in the system's viewer, since Electron has no print preview. */
  viewPdf(name: string, bytes: Uint8Array): Promise<Result<void>>;
  /** Opens the backup folder in the system's file manager. */
  showBackups(): Promise<Result<void>>;
  /** Asks for a folder with the system's dialog. Undefined if that is cancelled. */
  chooseFolder(): Promise<string | undefined>;
}
