import { Inbox } from './inbox';

/** What is waiting to be added to the library. */
export const imports = new Inbox();
