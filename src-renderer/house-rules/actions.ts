import { asking, goingTo, type Action } from '../app/action';

export const words = 'variants club rules options';

export const actions: Action[] = [
  { name: 'New set of house rules', words: 'variants club create', run: asking('/house-rules', 'new') },
  {
    name: 'Check against my book',
    words: 'rule book rulebook confirm correct figures factors moves',
    run: goingTo('/house-rules/rule-book'),
  },
  { name: 'Deleted house rules', words: 'bin trash restore undelete', run: asking('/house-rules', 'bin') },
];
