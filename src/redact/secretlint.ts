import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import type { Secret } from './secret.js';

/** The preset's one filter is left out, so that `secretlint-disable` in a pasted file switches nothing off. */
const SCANNERS = rules.filter(({ meta }) => meta.type === 'scanner');

/** Some rules report a range that stops short of the secret's end. */
const REST_OF_WORD = /[^\s"'`]{0,500}/y;

/**
 * What secretlint's recommended rules find: the keys of services that kOps does not use, such as OpenAI or Grafana.
 * The rules are called directly because @secretlint/core keeps timing records of every call, which a server cannot
 * afford.
 */
export function secretlintSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId) => ({ messageId: String(messageId), message: '', data: undefined }),
    ignore: () => undefined,
    report({ range: [start, end] }) {
      REST_OF_WORD.lastIndex = end;
      secrets.push({ kind: 'an access token', start, end: end + (REST_OF_WORD.exec(text)?.[0].length ?? 0) });
    },
  };
  const source = sourceOf(text);
  for (const scanner of SCANNERS) void scanner.create(context, {}).file?.(source);
  return secrets;
}

function sourceOf(content: string): SecretLintSourceCode {
  const filePath = 'post.txt';
  const unsupported = (): never => {
    throw new Error('A secretlint scanner asked for line numbers, which only its filters used to.');
  };
  return {
    content,
    filePath,
    ext: '.txt',
    contentType: 'text',
    hasBOM: false,
    physicalFilePath: undefined,
    getFilePath: () => filePath,
    getPhysicalFilePath: () => undefined,
    locationToRange: unsupported,
    rangeToLocation: unsupported,
    positionToIndex: unsupported,
    indexToPosition: unsupported,
  };
}
