import type { Entry, Scope, Step } from '../catalog/entry.js';
import { fillIn } from '../catalog/placeholders.js';
import { isOlder, satisfies } from '../catalog/versions.js';
import type { Advice, Solution } from '../report/finding.js';
import type { Facts } from '../report/report.js';
import { CLOUD_NAMES, type Installer } from '../report/vocabulary.js';

export { fillIn };

/** Someone who names no version gets the steps for today's kOps, and not those for every release there has been. */
const NEWEST_VERSION = '999.0';

/** Whom the advice is for. */
export interface Audience {
  subject: 'log' | 'issue';
  facts: Facts;
  installer: Installer | null;
  clusterName: string | null;
}

/** What the report does not show rules nothing out. */
export function inScope({ clouds, products, versions }: Scope, { facts, installer }: Audience): boolean {
  const allows = <T>(list: T[] | undefined, value: T | null): boolean =>
    !list?.length || value === null || list.includes(value);
  const versionFits = versions === undefined || facts.kopsVersion === null || satisfies(facts.kopsVersion, versions);
  return allows(clouds, facts.cloud) && allows(products, installer) && versionFits;
}

export function adviceFor(entry: Entry, captures: Record<string, string>, audience: Audience): Advice {
  const values = { cluster: audience.clusterName, ...captures };
  const fit = (steps: Step[]): Solution[] =>
    steps
      .filter((step) => appliesTo(step, entry, audience))
      .map((step) => ({
        text: conditionOf(step, entry, audience) + fillIn(step.text, values),
        ...(step.warning !== undefined && { warning: fillIn(step.warning, values) }),
      }));
  const { kopsVersion } = audience.facts;
  const { fixedIn } = entry;
  return {
    documentation: fillIn(entry.documentation, values),
    commonSituations: fit(entry.commonSituations).map(({ text }) => text),
    solutions: fit(entry.solutions),
    links: entry.links,
    fixedIn: fixedIn !== undefined && kopsVersion !== null && isOlder(kopsVersion, fixedIn) ? fixedIn : null,
    sourceUrl: entry.githubUrl ?? null,
    generic: entry.generic,
  };
}

/** An issue that names no installer is taken to be about kOps. A log that names none may have no cluster at all. */
function appliesTo(step: Step, entry: Entry, audience: Audience): boolean {
  const [where, presumed] = audience.subject === 'log' ? ['ci', entry.products?.[0]] : ['issue', 'kops' as const];
  const installer = audience.installer ?? presumed ?? null;
  if (installer === null && step.products?.length) return false;
  const facts = { ...audience.facts, kopsVersion: audience.facts.kopsVersion ?? NEWEST_VERSION };
  return (step.where ?? where) === where && inScope(step, { ...audience, facts, installer });
}

/** Where the cloud is unknown, a step for some clouds names them, unless its text or the entry already does. */
function conditionOf({ clouds = [], text }: Step, entry: Entry, { facts }: Audience): string {
  const names = clouds.map((cloud) => CLOUD_NAMES[cloud]);
  const evident = facts.cloud !== null || entry.clouds?.length === 1 || names.some((name) => text.includes(name));
  return names.length === 0 || evident ? '' : `${names.join(', ')}: `;
}
