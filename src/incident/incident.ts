import type { Catalog } from '../catalog/catalog.js';
import type { Digest } from '../logs/digest.js';
import { scanLog } from '../logs/scan.js';
import { InputError } from '../report/input-error.js';
import { utf8Stream } from '../text/decode.js';
import { readText } from '../text/read-file.js';
import { jsonOrNull } from '../text/typed-data.js';
import { ReadingBudget, RUN_LIMITS, type RunLimits } from './budget.js';
import { Complaints } from './complaints.js';
import { Condenser } from './condense.js';
import { readJunit } from './junit.js';
import { layOut, type SortedFiles } from './layout.js';
import { type Listing, listRun } from './listing.js';
import { type Inventory, type Soundness, surveyMachines, surveyPods } from './machines.js';
import { parseProwResult } from './prow-job.js';
import { FileReader, type Progress } from './reader.js';
import type { Gap, RunFile, RunSource } from './source.js';
import { collectResults, type TestReport, type TestResults } from './test-results.js';

/** What was read of one run. */
export interface Incident extends TestResults {
  logs: RunLog[];
  /** What Prow or kubetest2 recorded of the job, if anything. An aborted job did not fail. */
  failed: boolean | undefined;
  undumped: string[];
  gaps: Gap[];
}

export interface RunLog extends Provenance {
  /** Null for a `jobLog` or a lone log, whose name adds nothing. */
  path: string | null;
  digest: Digest;
}

interface Provenance {
  origin: 'job' | 'machine' | 'pod' | 'other';
  machine?: string;
  health?: Soundness;
}

export interface ReadOptions {
  /** What messages call the run, or `jobLog`. */
  name: string;
  /** The job's own log, where the source has only its artifacts. It is read before the source is listed. */
  jobLog?: AsyncIterable<Uint8Array>;
  limits?: Partial<RunLimits>;
  onProgress?: (progress: Progress) => void;
}

/** More than one of a kind means that several runs were named together. */
const MAX_RECORDS = 16;

const NOTHING = { failedTests: [], failedSteps: [], failed: undefined, undumped: [], gaps: [] };

/** Reads the job's log, then what it complains of, the test reports, the healthy machines, and the rest. */
export async function readIncident(source: RunSource, catalog: Catalog, options: ReadOptions): Promise<Incident> {
  const { name, jobLog } = options;
  const complaints = new Complaints();
  const scan = async (text: AsyncIterable<Uint8Array>, path: string, place: Provenance): Promise<RunLog> => {
    const digest = await scanLog(place.origin === 'job' ? complaints.watch(text) : text, catalog, path);
    return { path, digest, ...place };
  };
  const logs: RunLog[] = jobLog
    ? [{ ...(await scan(utf8Stream(jobLog, name), name, { origin: 'job' })), path: null }]
    : [];

  const budget = new ReadingBudget({ ...RUN_LIMITS, ...options.limits });
  const found = { files: 0, totalFiles: null, bytes: 0 };
  const listing = await listRun(source, budget, ({ size, alone }) => {
    found.files++;
    found.bytes += size ?? 0;
    if (!alone) options.onProgress?.(found);
  });
  const lone = listing.files.find(({ alone, format }) => alone && format === 'text');
  if (lone) {
    const digest = await scanLog(lone.open(), catalog, lone.path);
    return { ...NOTHING, logs: [{ path: null, digest, origin: 'job' }] };
  }
  const layout = layOut(listing.files, jobLog !== undefined);
  const reader = new FileReader(listing.files, countFiles(layout), budget, options.onProgress);

  const passed = jobLog ? undefined : await readVerdict(layout);
  const scanJobLog = (text: AsyncIterable<Uint8Array>, { path }: RunFile) => scan(text, path, { origin: 'job' });
  logs.push(
    ...(await reader.readEach(layout.jobLogs, scanJobLog, { exempt: layout.jobLogs.every(({ named }) => named) })),
  );
  if (passed === true) return { ...NOTHING, logs, failed: false };

  const { places, undumped } = await placeLogs(layout, complaints);
  const condenser = new Condenser(places.size);
  const scanWhere = (wanted: Soundness | undefined) => {
    const files = [...places.keys()].filter((file) => places.get(file)?.health === wanted);
    return reader.readEach(files, async (text, file) => {
      const log = await scan(text, file.path, places.get(file) ?? { origin: 'other' });
      return { ...log, digest: condenser.condense(log.digest, log) };
    });
  };
  const suspects = await scanWhere('broken');
  const results = collectResults(await readTestReports(layout, reader));
  const baseline = await scanWhere('healthy');
  const rest = await scanWhere(undefined);

  const gaps = [...listing.gaps, ...reader.gaps];
  if (!jobLog) refuseIfUnusable(name, listing, layout, reader, results);
  const hasFailed = passed === false || results.failedSteps.length + results.failedTests.length > 0;
  return {
    ...results,
    logs: [...logs, ...suspects, ...baseline, ...rest],
    failed: hasFailed && !jobLog ? true : undefined,
    undumped: listing.gaps.length === 0 ? undumped : [],
    gaps,
  };
}

/** Whether the job passed, by Prow's finished.json. */
async function readVerdict({ records }: SortedFiles): Promise<boolean | undefined> {
  const results = (await readRecords(records.finished, (text) => [parseProwResult(jsonOrNull(text))])).filter(Boolean);
  return results.length === 0 ? undefined : results.every((result) => result === 'success' || result === 'aborted');
}

async function placeLogs(
  { machineLogs, podLogs, otherLogs, records }: SortedFiles,
  complaints: Complaints,
): Promise<{ places: Map<RunFile, Provenance>; undumped: string[] }> {
  const { health, undumped } = surveyMachines([...machineLogs.keys()], await readInventory(records), complaints);
  const places = new Map<RunFile, Provenance>(otherLogs.map((file) => [file, { origin: 'other' }]));
  for (const [machine, files] of machineLogs) {
    for (const file of files) places.set(file, { origin: 'machine', machine, health: health.get(machine) });
  }
  const podHealth = surveyPods([...podLogs.keys()], complaints);
  for (const [pod, files] of podLogs) {
    for (const file of files) places.set(file, { origin: 'pod', machine: pod, health: podHealth.get(pod) });
  }
  return { places, undumped };
}

async function readTestReports({ testReports }: SortedFiles, reader: FileReader): Promise<TestReport[]> {
  const reports: TestReport[] = [];
  await reader.readEach(testReports, (text, { path }) => {
    const report = { path, cases: [] };
    reports.push(report);
    return readJunit(text, report);
  });
  return reports;
}

/** An answer from a broken archive could miss the cause unawares, so it takes at least the job's whole log to give one. */
function refuseIfUnusable(
  name: string,
  listing: Listing,
  layout: SortedFiles,
  reader: FileReader,
  results: TestResults,
): void {
  const gaps = [...listing.gaps, ...reader.gaps];
  const hasJobLog = layout.jobLogs.some((file) => reader.whole.has(file));
  const hasAnything = reader.whole.size + results.failedTests.length > 0 || gaps.some(({ damaged }) => !damaged);
  const inArchive = listing.loneArchive === undefined || hasJobLog ? [] : reader.gaps;
  const fatal = [...listing.gaps.filter(({ path }) => path === listing.loneArchive), ...inArchive];
  const gap = hasAnything ? fatal.find(({ damaged }) => damaged) : gaps[0];
  if (gap)
    throw new InputError(`${[...new Set([listing.loneArchive ?? gap.path, gap.path])].join(': ')}: ${gap.reason}`);
  if (!hasAnything) throw new InputError(`${name}: it holds no log or test report`);
}

function countFiles({ jobLogs, machineLogs, podLogs, otherLogs, testReports }: SortedFiles): number {
  return [jobLogs, ...machineLogs.values(), ...podLogs.values(), otherLogs, testReports].flat().length;
}

/** Records only help to choose among the logs, so one that cannot be read counts as absent. */
/** Only a dump needs the YAML parser, which is slow to load. */
async function readInventory({ instances, nodes }: SortedFiles['records']): Promise<Inventory> {
  if (instances.length + nodes.length === 0) return { instances: [], nodes: [] };
  const { parseInstances, parseNodes } = await import('./inventory.js');
  return { instances: await readRecords(instances, parseInstances), nodes: await readRecords(nodes, parseNodes) };
}

async function readRecords<Item>(files: readonly RunFile[], parse: (text: string) => Item[]): Promise<Item[]> {
  const items: Item[][] = [];
  for (const file of files.slice(0, MAX_RECORDS))
    items.push(await readText(file.open(), file.path).then(parse, () => []));
  return items.flat();
}
