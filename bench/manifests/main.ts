/** Checks every manifest under kOps' tests/ against the CRDs of its own release, and lists each alarm. */
import { checkFiles, parseManifestFile } from '../../src/manifest/files.js';
import { localTracer } from '../../src/source/local.js';
import { listReleases } from '../../src/source/repository/choose-ref.js';
import { openClone } from '../../src/source/repository/clone.js';
import { Git } from '../../src/source/repository/git.js';
import { SourceStore } from '../../src/source/store.js';

const NEXT_FILE = '==== next file ====';

const [directory] = process.argv.slice(2);
if (directory === undefined) throw new Error('Usage: npm run bench:manifests KOPS_CLONE');

const store = new SourceStore({ onFailure: console.error });
const { signal } = new AbortController();
const git = new Git(directory, signal);
const clone = openClone(directory, '', store.limits, signal);
const tracer = await localTracer(directory, '', store);
const minors = listReleases(await clone.tags()).filter(
  ({ version }) => version.patch === 0 && version.prerelease.length === 0,
);
const builds = [
  ...minors.map(({ version, commit }) => ({ version: version.version, commit })),
  { version: null, commit: (await clone.defaultBranch()).commit },
];

const distinct = new Map(builds.map((build) => [build.version, build])).values();

const alarms = new Map<string, Set<string>>();
const totals = { releases: 0, checked: 0, skipped: 0, problems: 0 };
for (const { version, commit } of distinct) {
  const release = await tracer.findSchemas({ version, commit: null });
  if (!release) continue;
  const found = await git.lines([
    'grep',
    '-lE',
    '^kind: (Cluster|InstanceGroup)$',
    commit,
    '--',
    'tests',
    ':!*.go',
    ':!*.sh',
  ]);
  const texts = (await git.bytes(['cat-file', `--batch=${NEXT_FILE}`], found.join('\n')))
    .toString()
    .split(`${NEXT_FILE}\n`);
  const files = found.map((name, index) => parseManifestFile(texts[index + 1] ?? '', name.slice(commit.length + 1)));
  const { checked, skipped, problems } = await checkFiles(files, release);
  console.log(`${release.origin}: ${checked} checked, ${skipped.length} skipped, ${problems.length} problems`);
  for (const { message, file = '' } of problems) {
    const alarm = `${message.replaceAll(/\[\d+\]/g, '[]')} (${file.split('/').slice(-2).join('/')})`;
    alarms.set(alarm, (alarms.get(alarm) ?? new Set<string>()).add(release.origin));
  }
  totals.releases++;
  totals.checked += checked;
  totals.skipped += skipped.length;
  totals.problems += problems.length;
}
for (const [alarm, [first, ...later]] of alarms) console.log(`${first ?? ''}..${later.at(-1) ?? ''}: ${alarm}`);
console.log(totals);
