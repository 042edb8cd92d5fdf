import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of src/, lowest first. A folder may import only from the rows above its own. */
const LAYERS = [
  ['report'],
  ['text'],
  ['redact', 'config', 'facts'],
  ['match'],
  ['catalog'],
  ['logs', 'manifest'],
  ['issue', 'source', 'incident'],
  ['diagnose'],
  ['history'],
  ['render'],
  ['plan'],
  ['triage'],
  ['download'],
  ['github'],
  ['action', 'cli'],
];
const NETWORK_FOLDERS = ['github', 'download'];

function boundariesOf(folder, row) {
  const forbidden = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== folder);
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports point one way; see LAYERS.' }];
  if (folder !== 'action') patterns.push({ group: ['@actions/*'], message: 'Only src/action knows the runner.' });
  const offline = !NETWORK_FOLDERS.includes(folder);
  if (offline) patterns.push({ regex: '^node:(https?|net|tls)$', message: 'Only github/ and download/ go online.' });
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...(offline ? ['fetch'] : [])],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'site/dist', 'coverage'] },
  js.configs.recommended,
  { files: ['{test,site/test}/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['{src,app,scripts,bench,stand-in,site/generator,site/browser}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'max-lines': ['error', { max: 300, skipBlankLines: true }],
    },
  },
  {
    files: ['{src,app,scripts,bench,stand-in,site}/**/*.ts'],
    ignores: ['src/redact/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(TSAsExpression, TSTypeAssertion, TSTypePredicate) > .typeAnnotation Identifier[name=/^(SafeText|Redacted)$/]',
          message: 'Only src/redact makes redacted text: call redact or redactAll.',
        },
      ],
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => boundariesOf(folder, row))),
);
