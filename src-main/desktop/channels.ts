/** The messages between the shell and its preload. */
export const CHANNEL = {
  connect: 'connect',
  command: 'command',
  file: 'file',
  closing: 'closing',
  closingAnswer: 'closing-answer',
  viewPdf: 'view-pdf',
  showBackups: 'show-backups',
  chooseFolder: 'choose-folder',
} as const;
