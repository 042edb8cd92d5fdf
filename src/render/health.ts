import type { RootContent } from 'mdast';
import type { Redacted } from '../redact/redact.js';
import type { Health, Period } from '../report/health.js';
import { code, codeBlock, link, list, paragraph, strong, table, type Inline } from './markdown.js';
import { counted, shortened } from './words.js';

const MAX_ROWS = 10;
const MAX_JOB_ROWS = 30;
const BARS = '▁▂▃▄▅▆▇█';
const NO_BAR = '·';
/** What the widest table needs beside its column of names. */
const OTHER_COLUMNS = 34;

/** A page has links and a chart. A terminal has neither, and its tables must fit its `width`. */
type Medium = { type: 'page' } | { type: 'terminal'; width: number };

export function healthBlocks(health: Redacted<Health>, medium: Medium): RootContent[] {
  const { repository, runs, periods, leftOut } = health;
  const omissions = leftOut.length > 0 ? [paragraph(strong('Left out')), list(leftOut)] : [];
  const since = periods[0]?.start ? ` since ${periods[0].start.slice(0, 10)}` : '';
  const headline =
    runs.read === 0
      ? 'no finished run was read'
      : `a job failed in ${runs.failed} of ${counted(runs.read, 'run')}${since}`;
  return [
    paragraph(strong(code(repository), `: ${headline}`)),
    ...tables(health, medium),
    ...(medium.type === 'page' && periods.length > 1 ? [passRateChart(periods)] : []),
    ...omissions,
  ];
}

function tables(health: Redacted<Health>, medium: Medium): RootContent[] {
  const room = Math.max(20, Math.min(medium.type === 'page' ? Infinity : medium.width - OTHER_COLUMNS, 100));
  const linked = (label: Inline, url: string): Inline => (medium.type === 'page' ? link(label, url) : label);
  const text = (words: string, url: string) => linked(shortened(words, room), url);
  const name = (words: string, share = 1) => code(shortened(words, Math.floor(room * share)));
  return [
    ...section(
      'What to mend first',
      ['Runs', 'Minutes', 'Failure'],
      health.failures.map(({ runs, minutes, title, url }) => [String(runs), String(minutes), text(title, url)]),
    ),
    ...section(
      'Flaky tests',
      ['Rate', 'Failed', 'Test', 'Job'],
      health.flakyTests.map((test) => [
        percent(test.rate),
        `${test.failures} of ${test.tries}`,
        linked(name(test.name, 0.65), test.url),
        name(test.job, 0.45),
      ]),
    ),
    ...section(
      'Frequent errors without an entry',
      ['Runs', 'Error'],
      health.errorsWithoutEntry.map(({ runs, title, url }) => [String(runs), text(title, url)]),
    ),
    ...section(
      'Reactions to our comments',
      ['Up', 'Down', 'Comments', 'Entry'],
      health.reactions.map(({ up, down, comments, slug }) => [
        ...[up, down, comments].map(String),
        slug === null ? 'none' : name(slug),
      ]),
    ),
    ...section(
      'Pass rates',
      ['Rate', 'Tries', 'Old to new', 'Job'],
      health.jobs.map((job) => [percent(job.passRate), String(job.tries), sparkline(job.trend), name(job.name)]),
      MAX_JOB_ROWS,
    ),
  ];
}

function section(title: string, header: string[], rows: Inline[][], limit = MAX_ROWS): RootContent[] {
  if (rows.length === 0) return [];
  const share = rows.length > limit ? ` (the first ${limit} of ${rows.length})` : '';
  return [paragraph(strong(title), share), table(header, rows.slice(0, limit))];
}

/** Only a job that always passed reads 100%, and only one that never did 0%. */
function percent(rate: number): string {
  return `${rate === 0 || rate === 1 ? rate * 100 : Math.min(99, Math.max(1, Math.round(rate * 100)))}%`;
}

function sparkline(rates: readonly (number | null)[]): string {
  return rates.map((rate) => (rate === null ? NO_BAR : BARS.charAt(Math.floor(rate * (BARS.length - 1))))).join('');
}

/** It holds numbers and dates only, so nothing in it needs escaping. */
function passRateChart(periods: readonly Period[]): RootContent {
  const lines = [
    'xychart-beta',
    '  title "Jobs that passed"',
    `  x-axis [${labelPeriods(periods)
      .map((label) => `"${label}"`)
      .join(', ')}]`,
    '  y-axis "Per cent" 0 --> 100',
    `  line [${periods.map(({ passRate }) => Math.round(passRate * 100)).join(', ')}]`,
  ];
  return codeBlock(lines, 'mermaid');
}

/** Mermaid draws equal labels at one place, so `Mar 1` gives way to `Sun 14:05`, and that to numbers. */
function labelPeriods(periods: readonly Period[]): string[] {
  const label = (style: Intl.DateTimeFormatOptions) =>
    periods.map(({ start }) => new Date(Date.parse(start) || 0).toLocaleString('en-US', { ...style, timeZone: 'UTC' }));
  const choices = [
    label({ month: 'short', day: 'numeric' }),
    label({ weekday: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
  ];
  const distinct = choices.find((labels) => new Set(labels).size === labels.length);
  return distinct ?? periods.map((_, index) => String(index + 1));
}
