import { factsOfLog, type LogFacts } from '../../facts/log-facts.js';
import type { RunLog } from '../../incident/incident.js';
import type { Finding } from '../../report/finding.js';
import type { Note } from '../../report/note.js';
import type { Diagnosis, FailedTest, NeighbouringError, Weighing } from '../../report/report.js';
import { CLASSIFICATIONS, type Classification } from '../../report/vocabulary.js';
import { redact } from '../../redact/redact.js';
import type { Audience } from '../advice.js';
import { abridge } from '../finding.js';
import { type Candidate, listCandidates } from './candidates.js';
import { type FailedStep, findFailedStep, type JobState } from './failed-step.js';
import { listDiagnostics, listFailedTests } from './failed-tests.js';
import { FEATURE_NAMES } from './features.js';
import { describeAlternative, listFindings } from './findings.js';
import { isGateJob } from './gate-job.js';
import { listNeighbouringErrors } from './neighbours.js';
import { listErrorReports } from './particulars.js';
import { chooseLead, type Measured, measureAll, rank, type Ranked } from './rank.js';
import { type Scene, surveyScene } from './scene.js';
import { timeoutNotes } from './timeout.js';
import { WEIGHTS } from './weights.js';

export interface RunKnowledge {
  job?: JobState;
  /** The failures in the run's test reports. */
  reportedTests?: readonly FailedTest[];
}

/** All that the ranking needs of a run, whatever the weights. */
export interface RankingInput {
  facts: LogFacts;
  audience: Audience;
  /** Of each job log that does not show a pass. */
  failedSteps: Map<RunLog, FailedStep>;
  scene: Scene;
  candidates: Candidate[];
  measured: Measured[];
}

const CANDIDATES_EXPLAINED = 30;
const MAX_FILES_WITH_FACTS = 10;

export function surveyRun(files: readonly RunLog[], job: JobState = {}): RankingInput {
  const jobLogs = files.filter(({ origin }) => origin === 'job');
  const facts = readFacts(jobLogs.length > 0 ? jobLogs : files);
  const audience: Audience = {
    subject: 'log',
    facts: facts.facts,
    installer: facts.installer,
    clusterName: facts.clusterName,
    terraform: facts.terraform,
  };
  const found = jobLogs.flatMap((file) => {
    const failed = findFailedStep(file.digest, job);
    return failed ? [[file, failed] as const] : [];
  });
  const certain = found.filter(([, failed]) => failed.certain);
  const failedSteps = new Map(certain.length > 0 ? certain : found);
  const candidates = files.flatMap((file) => listCandidates(file, failedSteps.get(file) ?? null, audience));
  const passed = job.failed === false || (jobLogs.length > 0 && found.length === 0);
  const hasFailed = certain.length > 0 || job.failed === true;
  const scene = surveyScene(candidates, {
    outcome: passed ? 'passed' : hasFailed ? 'failed' : 'unknown',
    isAboutCluster: facts.installer !== null || files.some(({ origin }) => origin !== 'job'),
  });
  return { facts, audience, failedSteps, scene, candidates, measured: measureAll(candidates, scene) };
}

/** Ranks the errors in all the files of a run as one. */
export function diagnoseFiles(
  files: readonly RunLog[],
  { job = {}, reportedTests = [] }: RunKnowledge = {},
): Diagnosis {
  const { facts, audience, failedSteps, scene, candidates, measured } = surveyRun(files, job);
  const ranked = rank(measured);
  const lead = chooseLead(ranked, scene);
  const tests = scene.outcome === 'passed' ? [] : listFailedTests(candidates, reportedTests);
  const failedTests = tests.map(({ test }) => test);
  const timeouts = [...failedSteps].flatMap(([{ digest }, { step }]) => timeoutNotes(digest, step));
  const failedJobs = [...failedSteps].flatMap(([file, { certain }]) => (certain ? file : []));
  const findings = listFindings({ candidates, ranked, lead, symptoms: scene.symptoms, failedJobs }, audience);
  const neighbours = listNeighbouringErrors(candidates, lead?.candidate);
  const outages = new Set(candidates.flatMap(({ entry }) => (entry?.infrastructure ? entry.slug : [])));
  const ownCauses = findings.filter(({ role, slug }) => role === 'cause' && !outages.has(slug ?? ''));
  const gates = [...failedSteps].map(([{ digest }, { step, certain }]) => certain && isGateJob(digest, step, job));
  return {
    subject: 'log',
    findings,
    facts: facts.facts,
    missing: [],
    followUps: [],
    notes: [...timeouts.slice(0, 1), ...readingNotes(files)],
    related: [],
    failedTests,
    diagnostics: listDiagnostics(candidates, lead?.candidate),
    classification: classifyOffline(lead?.candidate, [...ownCauses, ...neighbours], failedTests),
    clues: {
      kopsCommit: facts.kopsCommit,
      clusterName: facts.clusterName,
      mergedInto: facts.mergedInto,
      neighbours,
      errorReports: listErrorReports(candidates, findings, (each) =>
        describeAlternative(each, lead?.candidate, candidates, audience),
      ),
      testParticulars: tests.map(({ particulars }) => particulars),
      isGate: gates.length > 0 && gates.every(Boolean) && failedTests.length === 0,
      prefixes: (lead?.candidate.file ?? files[0])?.digest.prefixes ?? [],
      ranking: ranked.slice(0, CANDIDATES_EXPLAINED).map((each) => explainScore(each, each === lead)),
    },
  };
}

function readFacts(files: readonly RunLog[]): LogFacts {
  const known = ({ digest }: RunLog): string[] =>
    digest.phases.flatMap(({ blocks }) => blocks.flatMap(({ matches, key }) => (matches.length > 0 ? key.text : [])));
  return factsOfLog(files.slice(0, MAX_FILES_WITH_FACTS).flatMap((file) => [...file.digest.factLines, ...known(file)]));
}

function readingNotes(files: readonly RunLog[]): Note[] {
  const count = files.reduce((sum, { digest }) => sum + digest.skippedLines, 0);
  const reasons = files.flatMap(({ path, digest }) =>
    digest.partial.map((reason) => (files.length > 1 ? `in ${path ?? 'a log'}, ${reason}` : reason)),
  );
  return [
    ...(count > 0 ? [{ type: 'skipped-lines', count } as const] : []),
    ...reasons.map((reason) => ({ type: 'partial', reason }) as const),
  ];
}

/** With no history, only an entry can say whose failure it is, and it speaks for no error but its own. */
function classifyOffline(
  lead: Candidate | undefined,
  others: (Finding | NeighbouringError)[],
  tests: FailedTest[],
): Classification | null {
  const classes = [
    ...tests.map(({ classification }) => classification),
    ...(lead ? [lead.entry?.infrastructure && others.length === 0 ? 'infrastructure' : 'unknown'] : []),
  ];
  return CLASSIFICATIONS.find((each) => classes.includes(each)) ?? null;
}

function explainScore({ candidate: { key, file, entry, kind }, features, score }: Ranked, leads: boolean): Weighing {
  const round = (value: number): number => Math.round(value * 100) / 100;
  const parts = FEATURE_NAMES.filter((name) => features[name] !== 0).map(
    (name) => [name, round(features[name] * WEIGHTS[name])] as const,
  );
  return {
    leads,
    score: round(score),
    file: file.path,
    line: key.line,
    kind,
    slug: entry?.slug ?? null,
    text: abridge(redact(key.text)),
    features: Object.fromEntries(parts),
  };
}
