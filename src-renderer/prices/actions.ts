import { goingTo, type Action } from '../app/action';

export const words = 'costs points AP EE editions';

export const actions: Action[] = [{ name: 'Change a price', words: 'edit cost points AP', run: goingTo('/prices') }];
