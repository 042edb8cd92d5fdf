import type { Conditions } from '../catalog/entry.js';
import { satisfies } from '../catalog/versions.js';
import { minorOf } from '../facts/version.js';
import type { Line } from '../issue/line.js';
import { isToldAsFact, sentenceAt } from '../issue/sentence.js';
import { omits, sets, type Spec, valuesOf } from './settings.js';

/** A change of the cluster's Kubernetes minor version. */
export interface Upgrade {
  from: string;
  to: string;
}

/** What a report shows besides its errors and its `Facts`. */
export interface Observations {
  /** The reporter's own text, in lower case, without the manifests that they have replaced. */
  text: string;
  /** The lines of that text which tell how things are. */
  statements: readonly Pick<Line, 'text' | 'pasted'>[];
  /** The Cluster and each InstanceGroup, as they stand now. */
  specs: readonly Spec[];
  upgrade: Upgrade | null;
  /** Further kOps releases with which the reporter has met the trouble. */
  failingKops: readonly string[];
  /** The kOps that last updated the cluster. */
  appliedKops: string | null;
}

interface Grounds {
  kubernetesVersion: string | null;
  observations?: Observations;
  /** Of the error that is being explained. */
  captures?: Record<string, string>;
}

/** A condition is a claim about the report, so unlike a scope it holds only on evidence. */
export function holds(conditions: Conditions, { kubernetesVersion, observations, captures = {} }: Grounds): boolean {
  const { manifestSets, manifestOmits, errorQuotes, shows, states, lacks, kubernetes, upgradeTo, skipsMinor } =
    conditions;
  const { text, statements = [], specs = [], upgrade = null } = observations ?? {};
  const isShown = (phrase: string): boolean => text?.includes(phrase.toLowerCase()) ?? false;
  const isStated = (phrase: string): boolean => statements.some((line) => affirms(line, phrase.toLowerCase()));
  const isQuoted = (value: string): boolean => Object.values(captures).some((captured) => captured.includes(value));
  const skips = upgrade !== null && minorOf(upgrade.to) - minorOf(upgrade.from) > 1;
  return [
    manifestSets?.some((setting) => specs.some((spec) => sets(spec, setting))),
    manifestOmits?.some((setting) => specs.some((spec) => omits(spec, setting))),
    errorQuotes?.some((path) => specs.some((spec) => valuesOf(spec, path).some(isQuoted))),
    shows?.some(isShown),
    states?.some(isStated),
    lacks && text !== undefined && !lacks.some(isShown),
    kubernetes && kubernetesVersion !== null && satisfies(kubernetesVersion, kubernetes),
    upgradeTo && upgrade !== null && satisfies(upgrade.to, upgradeTo),
    skipsMinor && skips,
  ].every((result) => result !== false);
}

function affirms({ text, pasted }: Observations['statements'][number], phrase: string): boolean {
  const index = text.indexOf(phrase);
  return index >= 0 && (pasted || isToldAsFact(sentenceAt(text, index)));
}
