import { isDeepStrictEqual } from 'node:util';
import { isCollection, isMap, isNode, isScalar, isSeq } from 'yaml';
import type { ManifestProblem } from '../report/report.js';
import { isRealKey } from './faults.js';
import type { Manifest } from './manifest.js';
import { formatPath, type Path } from './schema.js';

const MAX_REPEATS = 100;

/** Each value that is lost because its key is given again: kOps' YAML library keeps the last, and merges nothing. */
export function findRepeats({ document, root, gaps, conditions, lineOf }: Manifest): ManifestProblem[] {
  const dataOf = (node: unknown): unknown => (isNode(node) ? node.toJS(document) : node);

  function search(node: unknown, parent: Path): ManifestProblem[] {
    if (isSeq(node)) return node.items.flatMap((item, index) => search(item, [...parent, index]));
    if (!isMap(node)) return [];
    const entries = node.items.flatMap(({ key, value }) =>
      isScalar(key) && isRealKey(key.source ?? '') ? { name: String(key.value), line: lineOf(key), value } : [],
    );
    const lastOfName = new Map(entries.map((entry) => [entry.name, entry]));
    return entries.flatMap((entry) => {
      const { name, line, value } = entry;
      const last = lastOfName.get(name) ?? entry;
      if (last === entry) return search(value, [...parent, name]);
      // The branches of a template repeat keys, and so may what is left of a shortened manifest.
      const isParted = [gaps, conditions].some((lines) => lines.some((gap) => gap > line && gap < last.line));
      if (isParted || isDeepStrictEqual(dataOf(value), dataOf(last.value))) return [];
      const path = formatPath([...parent, name]);
      const message = `kOps ignores \`${path}\`: it is given again on line ${last.line}, and only the last counts`;
      return { path, line, message };
    });
  }

  // JSON has another decoder, which merges the two.
  return isCollection(root) && root.flow ? [] : search(root, []).slice(0, MAX_REPEATS);
}
