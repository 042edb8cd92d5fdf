import { createRequire } from 'node:module';

interface Parser {
  setLanguage(language: unknown): void;
  parse(text: string, previous: undefined, options: { bufferSize: number }): unknown;
}

export const INSTALL_COMMAND = 'npm install --no-save tree-sitter@0.21 tree-sitter-go@0.23';

/**
 * Parses Go with native tree-sitter; null where it is not installed. It is no dependency of the project, because on a
 * platform without a prebuilt binary it would make `npm ci` need a C++ compiler.
 */
export function loadTreeSitter(): ((text: string) => unknown) | null {
  const require = createRequire(import.meta.url);
  try {
    const parser = new (require('tree-sitter') as new () => Parser)();
    parser.setLanguage(require('tree-sitter-go'));
    return (text) => parser.parse(text, undefined, { bufferSize: text.length + 1 });
  } catch {
    return null;
  }
}
