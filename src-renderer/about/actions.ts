import { goingTo, type Action } from '../app/action';

export const words = 'version credits';

export const actions: Action[] = [
  { name: 'Read the licence notices', words: 'licences licenses open source copyright', run: goingTo('/about') },
];
