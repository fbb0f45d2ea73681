import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    globalSetup: 'tests/support/build-cli.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
