import type { Army } from './army';
import type { Finding } from './finding';

export const dismissSinceSaved = <T extends Army>(army: T): T => ({ ...army, sinceSaved: undefined });

/** The note that an upgrade left on the army, which is for the player alone. */
export const checkSinceSaved = ({ sinceSaved: message }: Army): Finding[] =>
  message
    ? [
        {
          severity: 'note',
          rule: 'list',
          message,
          unprinted: true,
          fix: { label: 'Dismiss', apply: dismissSinceSaved },
        },
      ]
    : [];
