import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { missed } from './harness';

// `npm run bench -- armies` runs only armies.bench.ts.
const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname)
  .flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => wanted.length === 0 || wanted.includes(name));

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name.padEnd(66)}  median     p95`);
  const { bench } = await import(`./${name}.bench.ts`);
  await bench();
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target was met.');
