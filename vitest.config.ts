import { defineConfig } from 'vitest/config';
import { alias } from './vite.aliases.ts';

export default defineConfig({
  resolve: { alias },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 20_000 },
});
