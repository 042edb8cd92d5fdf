import { posix } from 'node:path';
import { archiveFormatOfName } from './format.js';
import type { RunFile } from './source.js';

/** The files of a run by what they are. Any other file is never opened, since dumps hold secrets. */
export interface SortedFiles {
  jobLogs: RunFile[];
  /** By the name of the machine's folder. */
  machineLogs: Map<string, RunFile[]>;
  /** By the pod's name. */
  podLogs: Map<string, RunFile[]>;
  otherLogs: RunFile[];
  testReports: RunFile[];
  /** Read for their data, and never quoted. */
  records: Record<RecordKind, RunFile[]>;
}

type RecordKind = keyof typeof RECORDS;

const RECORDS = {
  /** Prow's verdict */
  finished: /(?:^|\/)finished\.json$/,
  /** The cloud's machines */
  instances: /(?:^|\/)toolbox-dump\.(?:yaml|json)$/,
  /** The machines that joined */
  nodes: /(?:^|\/)cluster-info\/nodes\.(?:yaml|json)$/,
};

/** `kubelet.log`, `etcd.log.1`, `kube-proxy.log-20260102-1767.gz`, `test.out`, `syslog`, `journal.1` */
const LOG_NAME = /(?:\.(?:log|out|err)|^(?:syslog|messages|dmesg|journal|stdout|stderr))(?:[.-]\d[\d.-]*)?(?:\.gz)?$/i;
/** `build-log.txt`, `logs.txt`, `kops-output.txt`, `kubelet.txt`, but not `catalog.txt` or `token.txt` */
const LOG_AS_TEXT =
  /(?<![a-z])(?:logs?|e2e|job|output|console|std(?:out|err)|errors?|journal\w*|dmesg|kubelet|nodeup|containerd|kops-configuration)(?![a-z]).*\.txt(?:\.gz)?$/i;
/** `vm0/logs/kubelet.service`. Elsewhere that is a unit's definition, environment and all. */
const IN_LOGS_FOLDER = /(?:^|\/)logs\/[^/]+\.(?:service|txt)$/;
/** GitHub's archive of a run has `0_e2e.txt` for a job, and `e2e/3_Run tests.txt` for each of its steps. */
const NUMBERED_LOG = /^-?\d+_(.+)\.txt$/;
/** `iptables-nat.log`, `ip-routes.log`, `netstat.log`: a command's output. An audit log holds requests' bodies. */
const ONLY_CALLED_A_LOG =
  /^(?:ip6?tables|ip-(?:route|rule|link|addr|neigh)|nftables|netstat|bgp-)|^(?:kube-apiserver-)?audit[.-]/;
/** `cluster.yaml`, `kubelet.conf`, `id_ed25519`: what a wildcard catches beside the logs */
const CONFIGURATION =
  /\.(?:ya?ml|conf|cfg|toml|template|env|pem|key|crt|tf|tfstate|tfvars|xml)$|kubeconfig|^id_|^(?:started|prowjob|podinfo)\.json$/i;
/** `cluster-info/`, `otlp/` */
const DUMP_FOLDER = /(?:^|\/)(?:cluster-info|otlp|networking)\//;
const XML_NAME = /\.xml(?:\.gz)?$/i;

/** Prow's `build-log.txt`, or `job.log` */
const JOB_LOG_NAME = /^(?:build-log|build_log|job|job-log)\.(?:txt|log)(?:\.gz)?$/;
/** `kubelet.log`, `kops-configuration.service`, `etcd-events.log`: what only a machine writes */
const MACHINE_LOG_NAME =
  /^(?:kops-configuration|nodeup|protokube|kubelet|containerd|journal|kern|cloud-init-output|etcd(?:-[a-z]+)?|kube-(?:apiserver|controller-manager|scheduler|proxy))\./;
/** `cluster-info/NAMESPACE/POD/CONTAINER.log` or `.../POD/logs.txt`, and `logs/kube-system/POD.log` */
const POD_LOG =
  /(?:^|\/)(?:(?:cluster-info\/[^/]+|kube-system)\/([^/]+)\/[^/]+|kube-system\/([^/]+?)(?:\.previous)?\.log)$/;
/** The end of `vms/vm0/logs` or of `node-1/var/log` */
const LOGS_FOLDER = /\/(?:var\/)?logs?$/;
const NOT_LETTER_OR_DIGIT = /[^\p{L}\d]/gu;

/** More logs than this are a dump in a layout of its own, not the logs of so many jobs. */
const MAX_JOB_LOGS = 100;

/** `hasJobLog` is true where the job's own log comes from elsewhere. */
export function layOut(listed: readonly RunFile[], hasJobLog: boolean): SortedFiles {
  const files = withoutRepeats(listed);
  const selectRecords = (kind: RecordKind) => files.filter(({ path }) => RECORDS[kind].test(path));
  const machineFolders = findMachineFolders(files);
  const layout: SortedFiles = {
    jobLogs: [],
    machineLogs: new Map(),
    podLogs: new Map(),
    otherLogs: [],
    testReports: [],
    records: {
      finished: selectRecords('finished'),
      instances: selectRecords('instances'),
      nodes: selectRecords('nodes'),
    },
  };
  for (const file of files) {
    const pod = podOf(file);
    const inMachine = MACHINE_LOG_NAME.test(nameOf(file)) || machineFolders.has(machineFolderOf(file));
    if (isTestReport(file)) layout.testReports.push(file);
    else if (!isLog(file, inMachine)) continue;
    else if (pod) addTo(layout.podLogs, pod, file);
    else if (inMachine) addTo(layout.machineLogs, posix.basename(machineFolderOf(file)), file);
    else layout.otherLogs.push(file);
  }
  const loose = withoutRepeatedSteps(layout.otherLogs);
  const jobLogs = new Set(hasJobLog ? [] : chooseJobLogs(loose, files));
  return { ...layout, jobLogs: [...jobLogs], otherLogs: loose.filter((file) => !jobLogs.has(file)) };
}

/** False for a file that no layout would have opened. */
export function mayBeRead(file: RunFile): boolean {
  return file.named === true || isRecord(file) || isTestReport(file) || isLog(file, false);
}

/** The job's log and the records come late in many an archive, and nothing can stand in for them. */
export function isEssential(file: RunFile): boolean {
  return isRecord(file) || JOB_LOG_NAME.test(nameOf(file));
}

/** Whether any of these files is more than a plain log: part of a dump, a test report or an archive. */
export function holdsArtifacts(paths: readonly string[]): boolean {
  const telling = [XML_NAME, POD_LOG, ...Object.values(RECORDS)];
  return paths.some(
    (path) =>
      archiveFormatOfName(path) !== null ||
      MACHINE_LOG_NAME.test(posix.basename(path)) ||
      telling.some((pattern) => pattern.test(path)),
  );
}

export function isPodLog(path: string): boolean {
  return POD_LOG.test(path);
}

/** A file may be named, and also be in a folder that is named. */
function withoutRepeats(files: readonly RunFile[]): RunFile[] {
  const byPath = new Map<string, RunFile>();
  for (const file of files) if (!byPath.get(file.path)?.named) byPath.set(file.path, file);
  return [...byPath.values()];
}

function isRecord({ path }: RunFile): boolean {
  return Object.values(RECORDS).some((pattern) => pattern.test(path));
}

/** Any XML file may be one. The reader stops at the first tag of one that is not. */
function isTestReport({ format, path }: RunFile): boolean {
  return format === undefined ? XML_NAME.test(path) : format === 'junit';
}

/** A file that the user named is a log whatever it is called, unless it is what a wildcard catches in a dump. */
function isLog(file: RunFile, inMachine: boolean): boolean {
  const name = nameOf(file);
  if (ONLY_CALLED_A_LOG.test(name) && !podOf(file)) return false;
  if ([LOG_NAME, LOG_AS_TEXT, NUMBERED_LOG].some((pattern) => pattern.test(name))) return true;
  if (IN_LOGS_FOLDER.test(file.path)) return true;
  return (
    file.named === true && !isRecord(file) && !inMachine && !CONFIGURATION.test(name) && !DUMP_FOLDER.test(file.path)
  );
}

/** The top of a run may hold a machine's log beside the job's, which does not make it a machine's folder. */
function findMachineFolders(files: readonly RunFile[]): Set<string> {
  const own = files.filter((file) => MACHINE_LOG_NAME.test(nameOf(file)) && !podOf(file));
  const top = new Set(own.map(folderOf)).size > 1 ? 1 : leastDepth(files);
  const telling = own.filter((file) => depthOf(file) > top);
  const ofJobs = new Set(files.filter((file) => JOB_LOG_NAME.test(nameOf(file))).map(machineFolderOf));
  return new Set(telling.map(machineFolderOf).filter((folder) => !ofJobs.has(folder)));
}

/** Where GitHub's archive has a job's whole log, the files of its steps only say it all again. */
function withoutRepeatedSteps(logs: readonly RunFile[]): RunFile[] {
  const keyOf = (folder: string, job: string) => `${folder}/${job.replace(NOT_LETTER_OR_DIGIT, '')}`;
  const wholeJobs = new Set(logs.map((file) => keyOf(folderOf(file), NUMBERED_LOG.exec(nameOf(file))?.[1] ?? '')));
  return logs.filter((file) => {
    const { dir, base } = posix.parse(folderOf(file));
    const isStep = base !== '.' && NUMBERED_LOG.test(nameOf(file));
    return !isStep || !wholeJobs.has(keyOf(dir || '.', base));
  });
}

/** By its name; or else what the user named; or else any log that lies above the machines' folders. */
function chooseJobLogs(loose: readonly RunFile[], files: readonly RunFile[]): RunFile[] {
  const called = loose.filter((file) => JOB_LOG_NAME.test(nameOf(file)));
  const numbered = loose.filter((file) => NUMBERED_LOG.test(nameOf(file)));
  const top = leastDepth(called);
  const known = [...called.filter((file) => depthOf(file) === top), ...numbered];
  if (known.length > 0) return known;
  const candidates = loose.filter(({ path }) => !path.endsWith('.service'));
  const named = candidates.filter((file) => file.named);
  const dumpDepth = leastDepth(files.filter((file) => MACHINE_LOG_NAME.test(nameOf(file)) || podOf(file)));
  const likely = named.length > 0 ? named : candidates.filter((file) => depthOf(file) <= Math.max(1, dumpDepth - 1));
  return likely.length <= MAX_JOB_LOGS ? likely : [];
}

function podOf({ path }: RunFile): string | undefined {
  const [, folder, file] = POD_LOG.exec(path) ?? [];
  return folder ?? file;
}

function machineFolderOf(file: RunFile): string {
  return folderOf(file).replace(LOGS_FOLDER, '');
}

function folderOf({ path }: RunFile): string {
  return posix.dirname(path);
}

function nameOf({ path }: RunFile): string {
  return posix.basename(path);
}

function depthOf({ path }: RunFile): number {
  return path.split('/').length;
}

function leastDepth(files: readonly RunFile[]): number {
  return files.reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
}

function addTo(groups: Map<string, RunFile[]>, key: string, file: RunFile): void {
  const group = groups.get(key) ?? [];
  group.push(file);
  groups.set(key, group);
}
