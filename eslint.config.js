import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist/', '**/target/', 'src-tauri/gen/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['ui/**', 'web/**', 'src-tauri/**'],
    // Safari 15.4 is the oldest web view that the app runs in.
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Build elements instead, so that a name or a record always stays text.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'StaticBlock', message: 'Safari 15.4 has no static blocks.' },
        { selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]', message: 'Safari 15.4 has no lookbehind.' },
      ],
    },
  },
  { files: ['web/**'], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { ignores: ['ui/**'], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ['e2e/**', 'scripts/**'], languageOptions: { globals: globals.browser } },
];
