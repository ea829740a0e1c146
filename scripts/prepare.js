// npm runs `prepare` to build a package that it packs or installs from git, but also after `npm ci`, where the next
// command builds anyway.
import { execSync } from 'node:child_process';

if (process.env.npm_command !== 'ci') execSync('npm run build', { stdio: ['ignore', process.stderr, 'inherit'] });
