import { Inbox } from './inbox';

/** What is waiting to be added to the library. */
export const imports = new Inbox();
/** An organiser's entries, which are only checked. */
export const entries = new Inbox();
