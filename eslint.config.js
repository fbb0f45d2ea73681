import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Forbids imports from the named folders of `src`, and from the named packages. */
const forbid = (folders, packages = []) => ({
  'no-restricted-imports': [
    'error',
    { patterns: [{ regex: `^(\\.\\./)+(${folders.join('|')})/` }, ...packages.map((name) => ({ regex: `^${name}` }))] },
  ],
});
const appFolders = ['app', 'db', 'workers', 'features', 'cli'];

export default defineConfig(
  { ignores: ['dist', 'build', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      // Maps and sets here are replaced, never changed in place.
      'svelte/prefer-svelte-reactivity': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/core/**'],
    rules: {
      ...forbid([...appFolders, 'formats', 'charts', 'ui'], ['svelte', 'dexie', 'node:']),
      'no-restricted-globals': ['error', 'window', 'document', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded Random.' }],
    },
  },
  { files: ['src/formats/**'], rules: forbid([...appFolders, 'charts', 'ui'], ['svelte', 'dexie', 'node:']) },
  { files: ['src/charts/**', 'src/ui/**'], rules: forbid(appFolders, ['dexie']) },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
