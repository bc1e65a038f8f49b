import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// These give different bits in different JavaScript engines, or on every call.
const UNPORTABLE_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot random'.split(
    ' ',
  );
const HOST_GLOBALS = [
  'Date',
  'performance',
  'Intl',
  'crypto',
  'setTimeout',
  'setInterval',
  'process',
  'window',
  'document',
];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'reports', '.stryker-tmp', 'python'] },
  js.configs.recommended,
  { files: ['**/*.js', '**/*.cjs'], languageOptions: { globals: globals.node } },
  {
    files: ['test/browser/**', 'scripts/screenshot.js', 'bench/{editor,watch-worker}.js'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['*.ts', 'scripts/*.ts'], extends: [typescript.configs.strict] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // `return act()` and `() => act()` are the short ways to write a table of actions.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // Looking up a table entry and its arguments by the same key needs a parameter that is used once.
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**', 'src/web/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...HOST_GLOBALS.map((name) => ({ name, message: 'The engine must not depend on its host.' })),
      ],
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE_MATH.map((property) => ({
          object: 'Math',
          property,
          message: 'Use src/math, which gives the same bits everywhere.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: '[operator=/^\\*\\*=?$/]',
          message: 'Write powers as products; ** differs between engines.',
        },
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: 'The engine has no module-level state.',
        },
      ],
    },
  },
);
