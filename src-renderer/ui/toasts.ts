import { Store } from '../storage/store';

export interface Toast {
  id: number;
  message: string;
  error?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 8000;
export const toasts = new Store<Toast[]>([]);
let lastId = 0;

export const dismissToast = (id: number): void => toasts.set(toasts.get().filter((toast) => toast.id !== id));

/** Replaces the last message, so that an action always belongs to the latest step. */
export function showToast(message: string, action?: Toast['action']): void {
  const id = ++lastId;
  toasts.set([...toasts.get().filter(({ error }) => error), { id, message, action }]);
  setTimeout(() => dismissToast(id), SHOWN_MS);
}

/** Stays until it is dismissed. */
export const showError = (message: string): void =>
  toasts.set([...toasts.get(), { id: ++lastId, message, error: true }]);
