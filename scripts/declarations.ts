import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

/** Writes the declarations of the library's entry, and of just those modules that they name, beside the bundles. */
export function writeDeclarations(entry: string, outdir: string): void {
  const files = new Set([entry]);
  for (const file of files) {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(file, 'utf8'), { fileName: file });
    for (const { messageText } of diagnostics) {
      throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
    }
    for (const { fileName } of ts.preProcessFile(outputText).importedFiles) {
      if (!fileName.startsWith('.')) throw new Error(`${file}: the library's types must not depend on ${fileName}`);
      files.add(join(dirname(file), fileName.replace(/\.js$/, '.ts')));
    }
    const target = join(outdir, relative(dirname(entry), file).replace(/\.ts$/, '.d.ts'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, outputText);
  }
}
