import { asking, type Action } from '../app/action';

export const words = 'games score table dice';

export const actions: Action[] = [
  {
    name: 'New battle',
    words: 'start set up fight play a game',
    command: 'new-battle',
    run: asking('/battles', 'new'),
  },
  { name: 'Deleted battles', words: 'bin trash restore undelete', run: asking('/battles', 'bin') },
];
