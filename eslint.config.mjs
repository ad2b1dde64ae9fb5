import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of the core, lowest first. Each may import only from those before it. */
const CORE = ['maze', 'solve', 'read', 'analyze', 'generate', 'edit', 'trial', 'words', 'render'];
const HOSTS = ['editor', 'preview', 'cli', 'programs'];

const only = (files, folders, modules) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^\\..*/(${folders.join('|')})/`, message: 'Imports run one way.' },
          { group: modules, message: 'This layer does not run where that module is.' },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'console', 'fetch'] },
  },
  only('src/core/*.ts', [...CORE, ...HOSTS], ['vscode', 'node:*']),
  CORE.map((folder, index) =>
    only(`src/core/${folder}/**`, [...CORE.slice(index + 1), ...HOSTS], ['vscode', 'node:*']),
  ),
  only('src/protocol/**', HOSTS, ['vscode', 'node:*']),
  only('src/editor/**', ['cli', 'preview'], ['node:*']),
  only('src/preview/**', ['cli', 'editor'], ['vscode', 'node:*']),
  only('src/cli/**', ['editor', 'preview'], ['vscode']),
);
