import js from '@eslint/js';

const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: readOnly('URL', 'console', 'devicePixelRatio', 'performance') },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  {
    files: ['tests/**'],
    languageOptions: { globals: readOnly('document', 'fetch', 'process', 'setTimeout', 'window') },
  },
];
