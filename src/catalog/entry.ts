import type { Link } from '../report/finding.js';
import type { Area, Cloud, Detail, Installer } from '../report/vocabulary.js';

/** The reports that an entry or a step holds for. An absent field means all of them. */
export interface Scope {
  clouds?: Cloud[];
  products?: Installer[];
  /** A range of kOps versions, such as `>=1.19 <1.25`. */
  versions?: string;
}

export interface Step extends Scope {
  text: string;
  warning?: string;
  where?: 'ci' | 'issue';
}

export interface Message {
  /** A Go format string, or a regular expression where `syntax` says so. */
  text: string;
  syntax: 'format' | 'regex';
  /** The names of the holes, from left to right. */
  captures: string[];
}

export interface Question {
  text: string;
  unlessPresent: string[];
}

/** One error in the catalog, with defaults filled in. docs/catalog.md describes each field. */
export interface Entry extends Scope {
  slug: string;
  title: string;
  messages: Message[];
  unless: string[];
  mentions: string[];
  area: Area | null;
  role: 'cause' | 'symptom' | 'harmless';
  symptomOf: string[];
  transient: boolean;
  recoveredBy: string[];
  generic: boolean;
  fixedIn?: string;
  documentation: string;
  commonSituations: Step[];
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
