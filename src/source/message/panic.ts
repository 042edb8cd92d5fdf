import type { Evidence } from '../../report/finding.js';
import type { SourceIndex } from '../index/build.js';
import { isForeignFolder } from '../index/files.js';

interface Frame {
  path: string;
  line: number;
  /** As the stack names it, without its package: `Cluster.Validate`. */
  function: string;
}

/** `panic: runtime error: …`, `Observed a panic`, `fatal error: concurrent map writes`, `[signal SIGSEGV: …`. */
const PANIC = /\bpanic\b|\bruntime error: |\bfatal error: |\[signal SIG/;
/** `goroutine 1 [running]:`. */
const GOROUTINE = /\bgoroutine \d+ \[/;
/** `/go/src/k8s.io/kops/cmd/kops/create.go:107`, as one word of a line. */
const LOCATION = /^(.+\.go):(\d{1,7})$/;
/** `k8s.io/kops/pkg/apis/kops.(*Cluster).Validate(0xc4200b78c0,`: the package, then the function. */
const CALL = /^((?:[\w.~-]+\/)*[\w-]+)\.((?:\(\*?[\w[\].]+\)\.)?[\w[\].]+)\(/;
/** Longer words are no part of a frame. */
const MAX_WORD_LENGTH = 400;

/** The first frame of a panic's stack that lies in the project, which `name` calls such as `kops`. */
export function firstOwnFrame(evidence: Evidence, index: SourceIndex, name: string): Frame | null {
  let call: RegExpExecArray | null = null;
  for (const word of parseStack(evidence).split(/\s+/)) {
    if (word.length > MAX_WORD_LENGTH) continue;
    call = CALL.exec(word) ?? call;
    const [, printed, line] = LOCATION.exec(word) ?? [];
    if (!printed) continue;
    const path = ownPath(printed, call?.[1] ?? '', index, name);
    if (path) return { path, line: Number(line), function: call?.[2]?.replace(/[()*]/g, '') ?? '' };
    // The file has moved, so this is another version, and a later frame would pass for the first.
    if (isInModule(call?.[1] ?? '', index)) return null;
    call = null;
  }
  return null;
}

/** Empty for an error that is no panic, even with one among its neighbours. Only the first goroutine panicked. */
function parseStack({ text, excerpt = [] }: Evidence): string {
  if (!PANIC.test(text)) return '';
  const following = excerpt.slice(excerpt.findIndex((line) => line.includes(text)) + 1);
  return [text, ...following].join('\n').split(GOROUTINE, 2).join('');
}

/** A frame shows the path on the machine that built the program, or the module's path, or a relative one. */
function ownPath(printed: string, goPackage: string, { module, paths }: SourceIndex, name: string): string | undefined {
  const roots = [name, module?.split('/').at(-1)];
  return paths.find((path) => {
    if (printed === path) return path.includes('/') && (goPackage === 'main' || !isStandardPackage(goPackage));
    if (!printed.endsWith(`/${path}`)) return false;
    const folders = printed.slice(0, -path.length - 1).split('/');
    if (folders.includes('vendor')) return false;
    const packageOfPath = [module, ...path.split('/').slice(0, -1)].join('/');
    return roots.includes(folders.at(-1)?.split('@')[0]) || goPackage === packageOfPath;
  });
}

function isInModule(goPackage: string, { module }: SourceIndex): boolean {
  const isBelow = module !== null && `${goPackage}/`.startsWith(`${module}/`);
  return isBelow && !goPackage.split('/').some(isForeignFolder);
}

/** Built with `-trimpath`, the standard library's frames are relative too: `sync/once.go`. */
function isStandardPackage(goPackage: string): boolean {
  return goPackage !== '' && !goPackage.includes('.');
}
