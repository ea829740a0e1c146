import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from '../tests/support/browser';

function run(command: string): void {
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Not Ubuntu, whose chromium package only points to a snap. */
function isDebian(): boolean {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

if (!findBrowser()) {
  const isRoot = process.getuid?.() === 0;
  if (isRoot && isDebian()) {
    console.log("No Chromium, Chrome or Edge was found. Installing Debian's chromium package.");
    run('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium');
  } else {
    console.log("No Chromium, Chrome or Edge was found. Downloading Playwright's Chromium.");
    run(`playwright install chromium --no-shell${isRoot ? ' --with-deps' : ''}`);
  }
}
console.log(`Testing in ${findBrowser()}`);
