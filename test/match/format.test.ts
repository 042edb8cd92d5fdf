import { expect, test } from '@jest/globals';
import { compileFormat } from '../../src/match/format.js';

test.each([
  ['instance id: %s', 'bad instance id: i-0abc123def4567890', ['i-0abc123def4567890']],
  ['instance id: %s', 'err="bad instance id: i-0abc", retrying', ['i-0abc']],
  ['error reading: %v', 'error reading: open a: denied', ['open a: denied']],
  ['machine %q has not', 'machine "" has not', ['']],
  ['machine %q has not', 'machine i-1 has not', ['i-1']],
  ['machine %q has not', String.raw`err="machine \"i-1\" has not"`, ['i-1']],
  ['machine %q has not', 'machine of mine, machine "a b" has not', ['a b']],
  ['certificate "%s" missing', String.raw`certificate \"etcd\" missing`, ['etcd']],
  ['nodes %d vs %d', 'NODES 3 vs 12', ['3', '12']],
  ['%s: unbound variable', 'run.sh: line 2: ZONE: unbound variable', ['ZONE']],
  ['disk 100%% full (%+v)', 'disk 100% full (a.b*)', ['a.b*']],
])('%s captures from %s', (format, record, values) => {
  expect(compileFormat(format).find(record, 0)?.values).toEqual(values);
});

test.each([
  ['nodes %d vs %d', 'nodes three vs 12'],
  ['machine %q has not', 'machine of mine has not'],
  ['first %s second', 'second then first '],
  ['a.b.c.d', 'aXbXcXd'],
])('%s does not match %s', (format, record) => {
  expect(compileFormat(format).find(record, 0)).toBeNull();
});

test('a format with no five literal characters in a row has no anchor', () => {
  expect(compileFormat('%s: %v (%d)').anchors).toBeNull();
});
