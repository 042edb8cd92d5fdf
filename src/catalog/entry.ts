import type { Pattern } from '../match/matcher.js';
import type { Link } from '../report/finding.js';
import { AREAS, type Cloud, type Detail, type Installer } from '../report/vocabulary.js';

/** The folders of the catalog. A finding has no area where its entry's is not one of the Report's. */
export const CATALOG_AREAS = [...AREAS, 'checks', 'control-plane', 'dependencies', 'node'] as const;
export type CatalogArea = (typeof CATALOG_AREAS)[number];

/** What a report must show. Every field that is given must hold; of a list, one item is enough. */
export interface Conditions {
  /** Paths such as `spec.networking.cni`, or `path=value`. */
  manifestSets?: string[];
  /** Texts, such as commands, in any letter case. */
  shows?: string[];
  /** Texts of which the report holds none. */
  lacks?: string[];
  /** A range of Kubernetes versions. */
  kubernetes?: string;
  /** A range that holds the target of an upgrade between Kubernetes minor versions. */
  upgradeTo?: string;
  skipsMinor?: true;
}

/** A shell is the reporter's or the job's own. A machine and a pod belong to the cluster. */
export const PRINTERS = ['shell', 'machine', 'pod'] as const;
export type Printer = (typeof PRINTERS)[number];

/** What a step needs before it takes effect. An upgrade is a rolling update to another Kubernetes version. */
export const APPLICATIONS = ['update', 'rolling-update', 'upgrade'] as const;
export type Application = (typeof APPLICATIONS)[number];

/** The reports that an entry or a step holds for. An absent or empty field means all of them. */
export interface Scope {
  clouds?: Cloud[];
  products?: Installer[];
  /** A range of kOps versions, such as `>=1.19 <1.25`. */
  versions?: string;
  when?: Conditions;
}

export interface Step extends Scope {
  text: string;
  warning?: string;
  where?: 'ci' | 'issue';
  printedBy?: Printer[];
  applies?: Application;
}

/** A likely cause. One whose `when` holds is shown by the report, and is stated in place of the others. */
export interface LikelyCause extends Step {
  /** The steps that come first where it is shown. */
  solutions?: Step[];
  /** The slugs of other entries for which it is stated too. */
  alsoExplains?: string[];
}

export interface Message {
  /** A Go format string, unless `regex` is given. */
  text: string;
  /** A format's anchor, where that is not all of it. It is kept so that no start-up has to find it again. */
  anchor?: string;
  /** Compiled while parsing, so that the engine is loaded only for a catalog that needs it. */
  regex?: Pattern;
  /** The names of the holes, from left to right. */
  captures: string[];
}

export interface Question {
  text: string;
  unlessPresent: string[];
}

/** A repository's known flake. It is excused only while its issue is open. */
export interface Flake {
  /** A number in that repository, or an address. */
  issue: number | string;
  owner?: string;
}

/** A bug in kOps that has been fixed. */
export interface Bug {
  introducedIn?: string;
  /** The first fixed release of each branch. */
  fixedIn: string[];
  /** Numbers in kubernetes/kops. */
  pullRequests: number[];
}

/** One error in the catalog, with defaults filled in. docs/catalog.md describes each field. */
export interface Entry extends Scope {
  slug: string;
  /** The file and line that it was read from. */
  origin: string;
  title: string;
  messages: Message[];
  unless: string[];
  mentions: string[];
  area: CatalogArea | null;
  role: 'cause' | 'symptom' | 'harmless';
  symptomOf: string[];
  transient: boolean;
  recoveredBy: string[];
  generic: boolean;
  /** The captures that tell one failure with this message from another. */
  distinguishedBy: string[];
  /** True where no change to the code under test can cause the error. */
  infrastructure: boolean;
  /** True where the same code always fails the same way. */
  deterministic: boolean;
  flake?: Flake;
  fixedIn?: string;
  bug?: Bug;
  documentation: string;
  commonSituations: LikelyCause[];
  solutions: Step[];
  needs: Detail[];
  ask: Question[];
  links: Link[];
  filePath?: string;
  lineNumber?: number;
  githubUrl?: string;
  examples: { match: string[]; noMatch: string[] };
  severity?: string;
  triggerScenarios: string[];
  preventionTips: string[];
  tags: string[];
  exampleFix?: string;
  validationCode?: string;
  typeGuard?: string;
  tryCatchPattern?: string;
}
