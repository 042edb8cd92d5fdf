import * as z from 'zod';
import { AREAS, CLOUDS, DETAILS, INSTALLERS } from '../report/vocabulary.js';
import { isVersionRange } from './versions.js';

/** The folders of the catalog. A finding has no area where its entry's is not one of the Report's. */
const CATALOG_AREAS = [...AREAS, 'checks', 'control-plane', 'dependencies', 'node'] as const;

/** A shell is the reporter's or the job's own. A machine and a pod belong to the cluster. */
const PRINTERS = ['shell', 'machine', 'pod'] as const;

/** What a step needs before it takes effect. An upgrade is a rolling update to another Kubernetes version. */
const APPLICATIONS = ['update', 'rolling-update', 'upgrade'] as const;

const MAX_MESSAGE_LENGTH = 1000;

const text = z.string().trim().min(1);
const message = z.string().min(1).max(MAX_MESSAGE_LENGTH);
const url = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });
const slug = z.string().regex(/^[a-z0-9][a-z0-9_.-]{0,119}$/, 'expected lower-case letters, digits and hyphens');

/** A list, where one item may also be given alone. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value): unknown => (value === undefined ? [] : [value].flat()), z.array(item).max(200));
}

/** A list that narrows something down, so that an empty one is none. */
function someOf<Item extends z.ZodType>(item: Item) {
  return listOf(item)
    .transform((items) => (items.length > 0 ? items : undefined))
    .optional();
}

/** An object, where a string stands for its main field. */
function shorthand<Shape extends z.ZodObject>(field: string, shape: Shape): z.ZodType<z.output<Shape>> {
  return z.preprocess((value) => (typeof value === 'string' ? { [field]: value } : value), shape);
}

const captures = listOf(z.string().regex(/^\w+$/, 'expected a name of letters and digits'));

const range = z.string().refine(isVersionRange, 'expected comparisons such as ">=1.19 <1.25"');
const setting = z
  .string()
  .regex(/^\w+(?:\.\w+)+(?:=[^=]+)?$/, 'expected a path such as spec.networking.cni, or path=value');

/** What a report must show. Every field that is given must hold; of a list, one item is enough. */
const conditions = z
  .strictObject({
    manifestSets: someOf(setting),
    /** Settings that the manifest is known to be without, which a fragment seldom shows. */
    manifestOmits: someOf(setting),
    /** Paths whose value in the manifest is part of a value that the error names. */
    errorQuotes: someOf(setting),
    /** Texts, such as commands, in any letter case. */
    shows: someOf(text),
    /** The same, but not where they are denied, planned or asked about. */
    states: someOf(text),
    /** Texts of which the report holds none. */
    lacks: someOf(text),
    kubernetes: range.optional(),
    /** Holds the target of an upgrade between Kubernetes minor versions. */
    upgradeTo: range.optional(),
    skipsMinor: z.literal(true).optional(),
  })
  .refine((given) => Object.values<unknown>(given).some(Boolean), 'expected at least one condition');

/** The reports that an entry or a step holds for. An absent field means all of them. */
const scope = {
  clouds: z.preprocess((value) => (value === 'all' ? [] : value), someOf(z.enum(CLOUDS))).optional(),
  products: someOf(z.enum(INSTALLERS)),
  /** Of kOps. */
  versions: range.optional(),
  when: conditions.optional(),
};

const stepFields = z.strictObject({
  text,
  warning: text.optional(),
  where: z.enum(['ci', 'issue']).optional(),
  printedBy: someOf(z.enum(PRINTERS)),
  applies: z.enum(APPLICATIONS).optional(),
  /** Only for a kOps that may lack the fix of the entry's `bug`. */
  lacksFix: z.literal(true).optional(),
  /** Any one of these rules it out. */
  except: someOf(conditions),
  ...scope,
});

const step = shorthand('text', stepFields);

/**
 * One whose `when` holds is shown by the report, and is stated in place of the others. Its `solutions` then come first,
 * and it is stated for the entries in `alsoExplains` too. With `notTheBug`, no release is said to fix the error.
 */
const situation = shorthand(
  'text',
  stepFields
    .extend({ solutions: someOf(step), alsoExplains: someOf(slug), notTheBug: z.literal(true).optional() })
    .refine(
      ({ when, solutions, alsoExplains, notTheBug }) => when ?? !(solutions ?? alsoExplains ?? notTheBug),
      'solutions, alsoExplains and notTheBug need a when',
    ),
);

const question = shorthand(
  'text',
  z.strictObject({ text, unlessPresent: listOf(z.string().min(1)), detail: z.enum(DETAILS).optional() }),
);

const quotedVersion = z.string('expected a version in quotes, such as "1.20"');
const version = quotedVersion.regex(/^\d+\.\d+/, 'expected a version such as 1.20.1');
const release = quotedVersion.regex(/^\d+\.\d+\.\d+(?:-[\w.]+)?$/, 'expected a release such as 1.28.5');
const issueNumber = z.int().positive();

/** A repository's known flake. It is excused only while its issue is open. */
const flake = z.strictObject({
  issue: z.union([issueNumber, url], 'expected the number or the address of an issue'),
  owner: text.optional(),
});

/** A bug in kOps that has been fixed: each branch's first release with the fix, and numbers in kubernetes/kops. */
const bug = z.strictObject({
  introducedIn: version.optional(),
  fixedIn: listOf(release).refine((releases) => releases.length > 0, 'expected at least one release'),
  pullRequests: listOf(issueNumber),
  /** How a user's own setup gives the same error. It replaces the documentation where the bug is not to blame. */
  otherCause: text.optional(),
});

/** Our YAML entries and outside error records alike. docs/catalog.md describes each field. */
export const entrySchema = z.strictObject({
  formatVersion: z.literal(1, 'this release reads format version 1 only').optional(),
  slug,
  title: text.optional(),
  errorMessage: message.optional(),
  captures,
  otherMessages: listOf(shorthand('message', z.strictObject({ message, captures: captures.optional() }))),
  messagePattern: message.optional(),
  unless: listOf(z.string().min(1)),
  mentions: listOf(text),
  area: z.enum(CATALOG_AREAS).optional(),
  role: z.enum(['cause', 'symptom', 'harmless']).default('cause'),
  symptomOf: listOf(slug),
  transient: z.boolean().default(false),
  recoveredBy: listOf(message),
  generic: z.boolean().default(false),
  /** The captures that tell one failure with this message from another. */
  distinguishedBy: captures,
  /** True where no change to the code under test can cause the error. */
  infrastructure: z.boolean().default(false),
  /** True where the same code always fails the same way. */
  deterministic: z.boolean().default(false),
  flake: flake.optional(),
  ...scope,
  fixedIn: version.optional(),
  bug: bug.optional(),
  documentation: text,
  commonSituations: listOf(situation),
  solutions: listOf(step),
  needs: listOf(z.enum(DETAILS)),
  ask: listOf(question),
  links: listOf(shorthand('url', z.strictObject({ url, title: text.optional() }))),
  filePath: text.optional(),
  lineNumber: z.coerce.number('expected a line number').int().nonnegative().optional(),
  githubUrl: url.optional(),
  examples: z
    .strictObject({ match: listOf(z.string()), noMatch: listOf(z.string()) })
    .default({ match: [], noMatch: [] }),
  severity: text.optional(),
  triggerScenarios: listOf(text),
  preventionTips: listOf(text),
  tags: listOf(text),
  exampleFix: z.string().optional(),
  validationCode: z.string().optional(),
  typeGuard: z.string().optional(),
  tryCatchPattern: z.string().optional(),
});

export type EntryFields = z.output<typeof entrySchema>;
