#!/usr/bin/env node
import { run } from './program';

// Not a top-level await: lazily loaded chunks may import from this one, and would wait on it for ever.
void run(process.argv.slice(2));
