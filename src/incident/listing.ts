import { posix } from 'node:path';
import { type ReadingBudget, LimitError } from './budget.js';
import { archiveFormatOfName } from './format.js';
import { isEssential, mayBeRead } from './layout.js';
import { hold } from './ranges.js';
import { gapAt, type Gap, isGap, type Ranges, type RunFile, type RunSource } from './source.js';

/** An archive that must be downloaded whole is taken for a build's product above this size, unless its name tells. */
const SMALL_ARCHIVE_BYTES = 2 ** 21;
/** `toolbox-dump.tar.gz`, `node-logs.zip` */
const NAMED_FOR_LOGS = /(?<![a-z])logs?(?![a-z])|dump|artifact|report|result|junit|journal|cluster-info/i;
/** The start of `../../etc/passwd` or of `/etc/passwd` */
const WAY_OUT = /^(?:\.\.\/|\/)+/;
/** `__MACOSX/dump/._kubelet.log`, which macOS adds to an archive for each file */
const RESOURCE_FORK = /(?:^|\/)\._[^/]*$/;

export interface Listing {
  /** In the order of their source, in which they are cheapest to read. */
  files: RunFile[];
  gaps: Gap[];
  /** The path of the archive that is the whole run, if one is. */
  loneArchive?: string;
}

/** The files of a run that may be read, with the members of its archives in place of the archives. */
export async function listRun(
  source: RunSource,
  budget: ReadingBudget,
  onFile?: (file: RunFile) => void,
): Promise<Listing> {
  const listing: Listing = { files: [], gaps: [] };

  function keep(file: RunFile, files: RunFile[]): void {
    try {
      if (!isEssential(file)) budget.spendLog();
      files.push(file);
      onFile?.(file);
    } catch (error) {
      listing.gaps.push(gapAt(file.path, error));
    }
  }

  /** A tarball is listed to its end before any member is opened, so that both take one pass. */
  async function add(listed: AsyncIterable<RunFile | Gap>, depth: number): Promise<void> {
    const archives: RunFile[] = [];
    for await (const each of listed) {
      try {
        budget.spendMember();
      } catch (error) {
        listing.gaps.push(gapAt(each.path, error));
        break;
      }
      if (isGap(each)) listing.gaps.push(each);
      else if (guessArchiveFormat(each)) keep(each, archives);
      else if (mayBeRead(each)) keep(each, listing.files);
    }
    listing.loneArchive ??= archives.find(({ alone }) => alone)?.path;
    for (const archive of archives.filter(mayHoldLogs)) await add(listMembers(archive, budget, depth + 1), depth + 1);
  }

  await add(source.list(budget), 0);
  return listing;
}

function guessArchiveFormat({ format, path }: RunFile): 'zip' | 'tar' | null {
  if (format === undefined) return archiveFormatOfName(path);
  return format === 'zip' || format === 'tar' ? format : null;
}

function mayHoldLogs(archive: RunFile): boolean {
  const { remote, named, size, path } = archive;
  if (!remote || named || readsInPlace(archive)) return true;
  return (size ?? Infinity) <= SMALL_ARCHIVE_BYTES || NAMED_FOR_LOGS.test(posix.basename(path));
}

/** A tarball is read several times over, which only a disk does cheaply. */
function readsInPlace(archive: RunFile): boolean {
  return archive.ranges !== undefined && (!archive.remote || guessArchiveFormat(archive) === 'zip');
}

async function* listMembers(archive: RunFile, budget: ReadingBudget, depth: number): AsyncGenerator<RunFile | Gap> {
  try {
    const { nesting } = budget.limits;
    if (depth > nesting) throw new LimitError(`archives are nested deeper than the limit of ${nesting}`);
    const list =
      guessArchiveFormat(archive) === 'zip'
        ? (await import('./zip.js')).zipMembers
        : (await import('./tar.js')).tarMembers;
    for await (const member of list(await openRanges(archive, budget), budget)) {
      const path = posix.normalize(member.path.replaceAll('\\', '/')).replace(WAY_OUT, '');
      if (RESOURCE_FORK.test(path)) continue;
      const remote = archive.remote && readsInPlace(archive);
      yield { ...member, path: archive.alone ? path : `${archive.path}/${path}`, remote };
    }
  } catch (error) {
    yield gapAt(archive.path, error);
  }
}

function openRanges(archive: RunFile, budget: ReadingBudget): Promise<Ranges> {
  return archive.ranges && readsInPlace(archive) ? archive.ranges() : hold(archive.open(), archive.size, budget);
}
