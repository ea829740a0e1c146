import { asking, type Action } from '../app/action';

export const words = 'entries competition event organiser list checker';

export const actions: Action[] = [
  { name: 'Add tournament entries', words: 'check import rosters files', run: asking('/tournament', 'add') },
];
