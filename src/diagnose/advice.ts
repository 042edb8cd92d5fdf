import { stepsToApply, withApplying, type Workflow } from '../catalog/applying.js';
import type { Conditions, Entry, LikelyCause, Printer, Scope, Step } from '../catalog/entry.js';
import { fillIn } from '../catalog/placeholders.js';
import { isOlder, satisfies } from '../catalog/versions.js';
import type { Advice, BugFix, Solution } from '../report/finding.js';
import type { Facts } from '../report/report.js';
import { CLOUD_NAMES, type Installer } from '../report/vocabulary.js';
import { placeReport } from './bug-fix.js';
import { holds, type Observations } from './conditions.js';

/** Someone who names no version gets the steps for today's kOps, and not those for every release there has been. */
const NEWEST_VERSION = '999.0';
/** The kOps releases that have `kops reconcile cluster`, and the Kubernetes releases that need it. */
const RECONCILED_VERSIONS = '>=1.31';

/** "Or remove the field", which needs the step before it */
const ALTERNATIVE = /^Or (.)/;

const CATCH_UP: Step = {
  text: 'Check that the cluster has been updated with your present kOps: until then, it lacks the fix.',
  where: 'issue',
};

const BRING_THE_FIX: Step = {
  text: 'Your present kOps has the fix, and the cluster gets it when you update with that.',
};

/** Whom the advice is for. */
export interface Audience {
  subject: 'log' | 'issue';
  facts: Facts;
  installer: Installer | null;
  clusterName: string | null;
  /** True where the cluster is applied through Terraform. */
  terraform?: boolean;
  /** Who printed the error. The default is a shell. */
  printer?: Printer;
  /** Issues only. */
  observations?: Observations;
  /** Of the error that the advice is for. */
  captures?: Record<string, string>;
  /** The situations of the whole catalog that also explain other entries. */
  sharedSituations?: readonly LikelyCause[];
}

/** What the report does not show rules out no cloud, product or version. */
export function inScope({ clouds, products, versions, when }: Scope, audience: Audience): boolean {
  const { facts, installer } = audience;
  const allows = <T>(list: T[] | undefined, value: T | null): boolean =>
    !list?.length || value === null || list.includes(value);
  return (
    allows(clouds, facts.cloud) &&
    allows(products, installer) &&
    (versions === undefined || facts.kopsVersion === null || satisfies(facts.kopsVersion, versions)) &&
    (when === undefined || isMet(when, audience))
  );
}

function isMet(conditions: Conditions, { facts, observations, captures }: Audience): boolean {
  return holds(conditions, { kubernetesVersion: facts.kubernetesVersion, observations, captures });
}

export function adviceFor(entry: Entry, captures: Record<string, string>, reader: Audience): Advice {
  const audience = { ...reader, captures };
  const { from = null, to = null } = audience.observations?.upgrade ?? {};
  const values = { cluster: audience.clusterName, upgradeFrom: from, upgradeTo: to, ...captures };
  const word = (step: Step): Solution => ({
    text: describeClouds(step, entry, audience) + fillIn(step.text, values),
    ...(step.warning !== undefined && { warning: fillIn(step.warning, values) }),
  });
  const sentence = (situation: LikelyCause): string => {
    const { warning, text } = word(situation);
    return warning === undefined ? text : `${warning} ${text}`;
  };

  const shown = shownSituations(entry, audience);
  const guesses = shown.length > 0 ? [] : entry.commonSituations.filter((each) => appliesTo(each, entry, audience));
  const bugFix = shown.some(({ notTheBug }) => notTheBug)
    ? null
    : placeReport(entry, audience.facts.kopsVersion, audience.observations);
  const otherCause = !bugFix || bugFix.hasOtherCause ? entry.bug?.otherCause : undefined;
  const steps = [...shown.flatMap(({ solutions = [] }) => solutions), ...entry.solutions];
  return {
    documentation: fillIn(otherCause ?? entry.documentation, values),
    ...(shown.length > 0 && { shownCauses: shown.map(sentence) }),
    commonSituations: guesses.map(sentence),
    solutions: fitSteps(entry.bug ? fitToFix(steps, bugFix) : steps, entry, audience).map(word),
    links: entry.links,
    fixedIn: bugFix?.status === 'lacks' ? (bugFix.releases[0] ?? null) : awaitedRelease(entry, audience.facts),
    ...(bugFix && { bugFix }),
    sourceUrl: entry.githubUrl ?? null,
    generic: entry.generic,
  };
}

/** True where the advice names the cause or the release with the fix, so that a manifest would add nothing. */
export function settlesCause(entry: Entry, audience: Audience): boolean {
  const bugFix = placeReport(entry, audience.facts.kopsVersion, audience.observations);
  const isTheBug = bugFix !== null && (bugFix.status !== 'has' || bugFix.clusterVersion !== undefined);
  return isTheBug || shownSituations(entry, audience).length > 0;
}

function shownSituations(entry: Entry, audience: Audience): LikelyCause[] {
  const shared = audience.sharedSituations?.filter(({ alsoExplains }) => alsoExplains?.includes(entry.slug)) ?? [];
  return [...entry.commonSituations, ...shared].filter((each) => each.when && appliesTo(each, entry, audience));
}

function awaitedRelease({ fixedIn }: Entry, { kopsVersion }: Facts): string | null {
  return fixedIn !== undefined && kopsVersion !== null && isOlder(kopsVersion, fixedIn) ? fixedIn : null;
}

/** A kOps that has the fix, or predates the bug, is not sent for the fix. Its cluster may still lag behind it. */
function fitToFix(steps: Step[], bugFix: BugFix | null): Step[] {
  if (bugFix && bugFix.status !== 'has') return steps;
  const applies = bugFix && steps.find((step) => step.lacksFix && step.applies)?.applies;
  if (applies && bugFix.clusterVersion)
    return steps.map((step) => (step.lacksFix ? { ...BRING_THE_FIX, applies } : step));
  const rest = steps.flatMap((step, at) => {
    if (step.lacksFix) return [];
    const text = steps[at - 1]?.lacksFix
      ? step.text.replace(ALTERNATIVE, (_, first: string) => first.toUpperCase())
      : step.text;
    return [{ ...step, text }];
  });
  return applies ? [{ ...CATCH_UP, applies }, ...rest] : rest;
}

function fitSteps(steps: Step[], entry: Entry, audience: Audience): Step[] {
  // A situation that is shared with other entries may bring a step that this one has too.
  const fitting = steps
    .filter((step) => appliesTo(step, entry, audience))
    .filter((step, at, all) => all.findIndex(({ text }) => text === step.text) === at);
  return withApplying(fitting, (application) => {
    const added = stepsToApply(application, chooseWorkflow(fitting, audience));
    return audience.subject === 'log' ? forAJob(added) : added;
  });
}

function chooseWorkflow(steps: Step[], { facts, observations, terraform = false }: Audience): Workflow {
  const upgrades = Boolean(observations?.upgrade) || steps.some(({ applies }) => applies === 'upgrade');
  const versions = [facts.kopsVersion, observations?.upgrade?.to ?? facts.kubernetesVersion];
  const reconcile = upgrades && versions.every((version) => satisfies(version ?? NEWEST_VERSION, RECONCILED_VERSIONS));
  return { terraform, reconcile, upgrades };
}

/** A test's cluster is gone by the time anyone reads its log, and the next run builds a new one. */
function forAJob(added: Step[]): Step[] {
  const condition = 'If the cluster outlives the job, ';
  return added.map(({ text, ...step }) => ({
    ...step,
    text: condition + text.charAt(0).toLowerCase() + text.slice(1),
  }));
}

/** An issue that names no installer is taken to be about kOps. A log that names none may have no cluster at all. */
function appliesTo(step: Step, entry: Entry, audience: Audience): boolean {
  const [where, presumed] = audience.subject === 'log' ? ['ci', entry.products?.[0]] : ['issue', 'kops' as const];
  const installer = audience.installer ?? presumed ?? null;
  if (installer === null && step.products?.length) return false;
  if (step.printedBy && !step.printedBy.includes(audience.printer ?? 'shell')) return false;
  if (step.except?.some((conditions) => isMet(conditions, audience))) return false;
  const facts = { ...audience.facts, kopsVersion: audience.facts.kopsVersion ?? NEWEST_VERSION };
  return (step.where ?? where) === where && inScope(step, { ...audience, facts, installer });
}

/** Where the cloud is unknown, a step for some clouds names them, unless its text or the entry already does. */
function describeClouds({ clouds = [], text }: Step, entry: Entry, { facts }: Audience): string {
  const names = clouds.map((cloud) => CLOUD_NAMES[cloud]);
  const evident = facts.cloud !== null || entry.clouds?.length === 1 || names.some((name) => text.includes(name));
  return names.length === 0 || evident ? '' : `${names.join(', ')}: `;
}
