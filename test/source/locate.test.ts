import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { withSourceSites } from '../../src/source/locate.js';
import { findingOf, goFile, indexOf, placesOf, PROJECT, WRAPPED_ERROR } from './support.js';

const errorf = (...formats) => goFile(formats.map((format) => `fmt.Errorf(${JSON.stringify(format)})`));
const klog = (place, message) => `E0102 03:04:05.000006 7 ${place}] ${message}`;

async function located(files, text, { cloud = null, ...finding } = {}) {
  const snapshot = { project: 'orchard', index: await indexOf(files), urlOf: (path, line) => `${path}#L${line}` };
  return withSourceSites(findingOf(text, finding), snapshot, cloud);
}
const places = async (...args) => placesOf((await located(...args)).sources);
const messages = async (formats, ...args) =>
  (await located({ 'a.go': errorf(...formats) }, ...args)).sources.map(({ message }) => message);

describe('a wrapped error', () => {
  it('is split into its chain, innermost first', async () => {
    const { sources } = await located(PROJECT, WRAPPED_ERROR);
    expect(placesOf(sources)).toEqual(['pkg/agent/ladder.go:3', 'pkg/agent/plan.go:3', 'cmd/agent/main.go:3']);
    expect(sources[0]).toEqual({
      path: 'pkg/agent/ladder.go',
      line: 3,
      url: 'pkg/agent/ladder.go#L3',
      function: 'run',
      message: 'ladder %q does not reach the tree',
    });
  });

  it('is found inside a structured log line and through doubled spaces', async () => {
    const line = '"Failed" err="error planning the  harvest: ladder \\"oak\\" does not reach the tree" try=2';
    expect(await places(PROJECT, line)).toEqual(['pkg/agent/ladder.go:3', 'pkg/agent/plan.go:3']);
  });

  it('takes from the excerpt the wrappers that were cut from the evidence', async () => {
    const cut = '…ladder "oak" does not reach the tree';
    expect(await places(PROJECT, cut, { excerpt: ['before', WRAPPED_ERROR] })).toHaveLength(3);
  });

  it('may be wrapped in mid-sentence', async () => {
    const formats = ['the pump has stopped (%v), trying the well', 'no water left in tank %d'];
    const text = 'the pump has stopped (valve: no water left in tank 3), trying the well';
    expect(await messages(formats, text)).toEqual(formats.toReversed());
  });

  it('keeps a short link only where it touches a distinctive one', async () => {
    const formats = ['error reading the almanac %q: %v', 'error reading %s: %v', 'access denied'];
    const text = 'error reading the almanac "a": error reading /a: access denied';
    expect(await messages(formats, text)).toEqual([formats[1], formats[0]]);
    expect(await messages(formats, 'error reading /a: access denied')).toEqual([]);
  });

  it('does not let a short link hold a whole phrase where a name belongs', async () => {
    const formats = ['error reading the almanac %q: %v', 'error getting %s: %v'];
    const text = 'error reading the almanac "a": error getting the page for May: torn';
    expect(await messages(formats, text)).toEqual([formats[0]]);
  });

  it('is left alone where it did not fail the job', async () => {
    expect(await places(PROJECT, WRAPPED_ERROR, { role: 'recovered' })).toEqual([]);
  });

  it('follows, of a list of errors, the one that the finding is about', async () => {
    const formats = ['the orchard is not ready: %s.', 'tree %q has not been watered yet', 'picker %q is still asleep'];
    const text = 'the orchard is not ready: tree "oak" has not been watered yet, picker "p-7" is still asleep.';
    expect(await messages(formats, text, { captures: { picker: 'p-7' } })).toEqual([formats[2], formats[0]]);
  });

  it("drops a short message of another cloud's code", async () => {
    const files = {
      'gcetasks/a.go': errorf('error listing the disks: %v'),
      'openstack/b.go': errorf('Invalid value for %v: %v'),
    };
    expect(await places(files, 'error listing the disks: api: Invalid value for field: x')).toEqual([
      'gcetasks/a.go:3',
    ]);
  });
});

describe('a message', () => {
  it.each([
    ['certificate %q not found', 'TLS certificate "a" not found', 'is the tail of a sentence'],
    ['certificate %q not found', 'certificate "a" not found in the keychain', 'is the head of a sentence'],
    ['certificate %q not found', 'certificate a not found', 'lacks the quotes of %q'],
    ['certificate %q not found', 'Certificate "a" not found', 'differs in case'],
    ['found %d ladders in the shed', 'found no ladders in the shed', 'has a word for %d'],
    ['failed to open %s for the picker', 'failed to open a: b: nothing for the picker', 'spans two errors'],
    ['tree not found', 'tree not found', 'is too short'],
    ['misconfigured irrigation', 'misconfigured irrigation', 'has too few words'],
  ])('%s does not match %s, which %s', async (format, text) => {
    expect(await messages([format], text)).toEqual([]);
  });

  it.each([
    ['tree %q has not been watered', 'Tree i-0abc tree "i-0abc" has not been watered'],
    ['%s picker %q is not ready (%s)', 'Picker a/b senior picker "b" is not ready (ladder)'],
    ['basket is 100%% full (a+b) [x]', 'Error: basket is 100% full (a+b) [x].'],
  ])('%s matches %s', async (format, text) => {
    expect(await messages([format], text)).toEqual([format]);
  });

  it('that is longer than the evidence is known by its start', async () => {
    const format = 'The well is dry and nothing grows. '.repeat(20).trim();
    expect(await messages([format], `${format.slice(0, 499)}…`)).toEqual([format]);
  });

  it('beats one that explains less of the same text', async () => {
    const formats = ['cannot water the tree %s', 'cannot water the tree %q today'];
    expect(await messages(formats, 'cannot water the tree "oak" today')).toEqual([formats[1]]);
  });

  it('is not claimed from a klog line of another program', async () => {
    expect(await messages(['failed to list nodes: %v'], klog('reflector.go:12', 'failed to list nodes: EOF'))).toEqual(
      [],
    );
  });

  it('however short, is traced where the prefix names its line', async () => {
    expect(await places({ 'a.go': goFile('klog.Errorf("failed: %v", e)') }, klog('a.go:3', 'failed: x'))).toEqual([
      'a.go:3',
    ]);
  });

  it('is traced back whatever its holes hold', async () => {
    const format = 'cannot move crate %q from row %d to %s: %v';
    const name = fc.stringMatching(/^[\w./()[\]$*+-]{1,20}$/);
    const property = fc.asyncProperty(name, fc.integer(), name, fc.string(), async (crate, row, place, cause) => {
      expect(await messages([format], `cannot move crate "${crate}" from row ${row} to ${place}: x${cause}`)).toEqual([
        format,
      ]);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('equal messages', () => {
  const warning = 'klog.Warningf("cannot find the gate of %s", name)';
  const files = { 'pkg/awsup/gate.go': goFile([warning, warning]), 'pkg/linode/fence.go': goFile(warning) };
  const text = 'cannot find the gate of north';
  const candidates = async (...args) => {
    const [site] = (await located(...args)).sources;
    return placesOf([site, ...(site.alternatives ?? [])]);
  };

  it('are told apart by the klog prefix', async () => {
    expect(await candidates(files, klog('gate.go:4', text))).toEqual(['pkg/awsup/gate.go:4']);
  });

  it('are narrowed to the file where the line has moved', async () => {
    expect(await candidates(files, klog('fence.go:99', text))).toEqual(['pkg/linode/fence.go:3']);
  });

  it("all stay candidates otherwise, those of the reporter's cloud first", async () => {
    expect(await candidates(files, text, { cloud: 'linode' })).toEqual([
      'pkg/linode/fence.go:3',
      'pkg/awsup/gate.go:3',
      'pkg/awsup/gate.go:4',
    ]);
  });

  it('are ordered by nearness to their wrappers', async () => {
    const twin = { ...PROJECT, 'pkg/admin/ladder.go': PROJECT['pkg/agent/ladder.go'] };
    expect(await candidates(twin, WRAPPED_ERROR)).toEqual(['pkg/agent/ladder.go:3', 'pkg/admin/ladder.go:3']);
  });
});

describe('the area', () => {
  const text = 'the ladder is too short';
  const files = { 'nodeup/a.go': errorf(text) };

  it('comes from the innermost site, unless the finding has one', async () => {
    const wrapped = { ...files, 'cmd/kops/b.go': errorf('error running the harvest: %v') };
    expect((await located(wrapped, `error running the harvest: ${text}`)).area).toBe('nodeup');
    expect((await located(files, text, { area: 'dns' })).area).toBe('dns');
  });

  it('stays unknown where the candidates disagree', async () => {
    expect((await located({ ...files, 'cmd/kops/b.go': errorf(text) }, text)).area).toBeNull();
  });
});

describe('a panic', () => {
  const text = 'panic: runtime error: index out of range';
  const stack = (...frames) => ({ excerpt: [text, '', 'goroutine 1 [running]:', ...frames] });
  const call = 'example.org/orchard/pkg/agent.(*Plan).Climb(0xc0001, {0x0, 0x0})';

  it.each([
    '/home/a/go/src/example.org/orchard/pkg/agent/plan.go',
    'example.org/orchard/pkg/agent/plan.go',
    '/root/go/pkg/mod/example.org/orchard@v1.2.0/pkg/agent/plan.go',
    '/workspace/pkg/agent/plan.go',
    'pkg/agent/plan.go',
  ])('is traced to its first frame in the project, printed as %s', async (path) => {
    const frames = stack(
      'sync.(*Once).Do(...)',
      '\tsync/once.go:59',
      call,
      `\t${path}:41 +0x8d5`,
      'main.main()',
      '\t/orchard/cmd/agent/main.go:3',
    );
    expect((await located(PROJECT, text, frames)).sources).toEqual([
      { path: 'pkg/agent/plan.go', line: 41, url: 'pkg/agent/plan.go#L41', function: 'Plan.Climb' },
    ]);
  });

  it('is read through journal prefixes', async () => {
    const excerpt = stack(call, '\t/orchard/pkg/agent/plan.go:41').excerpt.map((line) => `agent[7]: ${line}`);
    expect(await places(PROJECT, excerpt[0], { excerpt })).toEqual(['pkg/agent/plan.go:41']);
  });

  it.each(['/src/vineyard/pkg/agent/plan.go', '/orchard/vendor/other.org/orchard/pkg/agent/plan.go'])(
    'is not traced to a file of the same name in %s',
    async (path) => {
      expect(await places(PROJECT, text, stack('other.org/x/pkg/agent.Run()', `\t${path}:41`))).toEqual([]);
    },
  );

  it('is not traced into a goroutine that did not panic', async () => {
    const frames = stack('\t/lib/pool.go:7', 'goroutine 2 [select]:', call, '\t/orchard/pkg/agent/plan.go:41');
    expect(await places(PROJECT, text, frames)).toEqual([]);
  });

  it('is not traced to its second frame where the file of the first is gone', async () => {
    const frames = stack(call, '\t/orchard/pkg/agent/gone.go:7', call, '\t/orchard/pkg/agent/plan.go:41');
    expect(await places(PROJECT, text, frames)).toEqual([]);
  });

  it('that only follows another error lends it no frame', async () => {
    const { excerpt } = stack(call, '\t/orchard/pkg/agent/plan.go:41');
    expect(await places(PROJECT, WRAPPED_ERROR, { excerpt: [WRAPPED_ERROR, ...excerpt] })).toHaveLength(3);
  });
});
