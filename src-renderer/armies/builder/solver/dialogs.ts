import { loadedLater } from '../../../ui/loaded-later';

export const CompleteDialog = loadedLater(async () => (await import('./CompleteDialog')).CompleteDialog);
export const RepairDialog = loadedLater(async () => (await import('./RepairDialog')).RepairDialog);
export const ArrangeDialog = loadedLater(async () => (await import('./ArrangeDialog')).ArrangeDialog);
