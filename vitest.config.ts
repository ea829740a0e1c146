import { defineConfig } from 'vitest/config';
import { alias } from './vite.aliases.ts';
import { turnPageScript } from './vite.turn-page.ts';

export default defineConfig({
  resolve: { alias },
  plugins: [turnPageScript()],
  // By default one core is left idle, which on two cores doubles the wait.
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 30_000, maxWorkers: '100%' },
});
