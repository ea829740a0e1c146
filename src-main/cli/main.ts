#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { run } from './program';

// Compiling patterns is most of the work of reading one list, and V8 would compile each of them twice.
setFlagsFromString('--no-regexp-tier-up');

// A reader such as `head` may leave before the report ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Not a top-level await: lazily loaded chunks may import from this one, and would wait on it for ever.
void run(process.argv.slice(2));
