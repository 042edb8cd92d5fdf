import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { findSites } from '../../../src/source/go/sites.js';
import { goFile } from '../support.js';

const sites = (source) => [...findSites('a.go', source)];
const formats = (statements) => sites(goFile(statements)).map(({ format }) => format);

describe('the sites of a Go file', () => {
  it.each([
    ['fmt.Errorf("no tree in row %d", row)', 'no tree in row %d'],
    ['errors.New("basket is 100% full")', 'basket is 100%% full'],
    ['errors.New(`a "raw" \\n string`)', 'a "raw" \\n string'],
    ['errors.New("a \\"quoted\\"\\tword \\x41\\u00e9\\101")', 'a "quoted" word AéA'],
    ['errors.New("no tree called " + name + " here")', 'no tree called %v here'],
    ['errors.New(fmt.Sprintf("no row %d", row))', 'no row %d'],
    ['fmt.Errorf("one half, "+\n"other half %s", f(a, "b"))', 'one half, other half %s'],
    ['errors.Wrapf(err, "picking %s", fruit)', 'picking %s: %w'],
    ['status.Errorf(codes.Internal, "no picker %q", name)', 'no picker %q'],
    ['fi.NewTryAgainLaterError("fruit is not ripe")', 'fruit is not ripe'],
    ['klog.V(2).Infof("picked %d", count)', 'picked %d'],
    ['glog.Warningln("rain on", day)', 'rain on %v'],
    ['klog.ErrorS(err, "Cannot pick", "tree", tree)', 'Cannot pick'],
    ['setupLog.Error(err, "unable to start", "key", value)', 'unable to start'],
    ['field.Invalid(path.Child("rows"), "a value", "must be even")', 'must be even'],
    ['field.Forbidden(path, fmt.Sprintf("not on %s", day))', 'not on %s'],
    ['add(&Problem{Kind: "Tree", Message: fmt.Sprintf("tree %q is dry", name), Name: "x"})', 'tree %q is dry'],
    ['msg := "the well is " +\n"empty"\nuse(msg)', 'the well is empty'],
    ['fmt.Fprintf(os.Stderr, "\\nno orchard named %s\\n", name)', 'no orchard named %s'],
    ['panic("unknown season")', 'unknown season'],
  ])('reads %s', (statement, format) => {
    expect(formats(statement)).toEqual([format]);
  });

  it.each([
    '// fmt.Errorf("in a comment")',
    '/* fmt.Errorf("in a\nblock comment") */',
    'text := `fmt.Errorf("in a string")`',
    'name := fmt.Sprintf("tree-%d of many", n)',
    'template.New("not an error")',
    'if IsError(err, "only compared") {}',
    'if msg == "only compared" {}',
    'return "not in an Error method"',
    'fmt.Errorf("%s: %v", a, b)',
  ])('finds none in %s', (statement) => {
    expect(formats(statement)).toEqual([]);
  });

  it('counts lines through comments, raw strings, quote runes and CRLF', () => {
    const source = goFile(['/* a', 'b */', 'x := `c', 'd`', `y := '"' // e`, 'errors.New("on line eight")']);
    expect(sites(source)).toMatchObject([{ line: 8 }]);
    expect(sites(source.replaceAll('\n', '\r\n'))).toEqual(sites(source));
  });

  it('names the function, the method and nothing at the top of the file', () => {
    const source = [
      'func plain(f func()) { go func() {\nerrors.New("in a closure") }() }',
      'func (t *Tree[K, V]) Shake() (a int,\nb error) { errors.New("in a generic method") }',
      'var ErrDry = errors.New("at the top")',
      'func (e *Frost) Error() string { return fmt.Sprintf("frost in row %d", e.row) }',
    ].join('\n');
    expect(sites(source).map((site) => [site.function, site.format])).toEqual([
      ['plain', 'in a closure'],
      ['Tree.Shake', 'in a generic method'],
      ['', 'at the top'],
      ['Frost.Error', 'frost in row %d'],
    ]);
  });

  it("resolves the file's constants, wherever they are declared", () => {
    const source = `const one = "alone here"\n${goFile(['errors.New(one)', 'fmt.Errorf(two, 1)'])}const (\nn = 1\ntwo = "row %d"\n)`;
    expect(sites(source).map(({ format }) => format)).toEqual(['alone here', 'row %d']);
  });

  it('gives a site for each line of a message', () => {
    expect(formats('fmt.Errorf("pump failed: %v\\nOutput was: %s", err, out)')).toEqual([
      'pump failed: %v',
      'Output was: %s',
    ]);
  });

  it('keeps a logging call that has no words, with every line that its prefix could name', () => {
    expect(sites(goFile('klog.Exitf("%v",\nerr)'))).toMatchObject([{ line: 3, lastLine: 4, format: '%v', logs: true }]);
  });

  it('survives deep nesting and a constant that is repeated without end', () => {
    expect(formats(`errors.New(${'fmt.Sprintf('.repeat(10_000)}"deep down"${')'.repeat(10_000)})`)).toEqual([]);
    const repeated = `const c = "${'word '.repeat(20_000)}"\n${goFile(`errors.New(${'c + '.repeat(20_000)}c)`)}`;
    expect(sites(repeated)[0].format.length).toBeLessThan(10_000);
  });

  it('reads no further than its limit on tokens', () => {
    expect(formats(['errors.New("before it")', 'a,'.repeat(50_000), 'errors.New("after it")'])).toEqual(['before it']);
  });

  it('never throws on broken source, and stays within its lines', () => {
    const pieces = 'func const ( ) { } [ " ` \' \\ // /* */ \n , + : = . msg klog Errorf fmt Sprintf "ab"'.split(' ');
    const source = fc.array(fc.constantFrom(...pieces), { maxLength: 80, size: 'max' }).map((all) => all.join(''));
    const staysWithin = (text) => sites(text).every(({ line }) => line >= 1 && line <= text.split('\n').length);
    fc.assert(fc.property(source, staysWithin), { seed: 1, numRuns: 1000 });
  });
});
