/** The log of a job whose one step prints `lines`, one a second from 10:00:03, and fails. */
export function failedLog(...lines: string[]): string {
  return stamped([
    '##[group]Run ./hack/e2e.sh',
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...lines,
    '##[error]Process completed with exit code 1.',
    'Cleaning up orphan processes',
  ]);
}

export function stamped(lines: string[]): string {
  const time = (second: number) => new Date(Date.UTC(2026, 2, 12, 10, 0, second)).toISOString().replace('Z', '0000Z');
  return lines.map((line, second) => `${time(second)} ${line}\n`).join('');
}

export const NOT_JOINED_TITLE = 'Machines never joined the cluster';

export function notJoined(machine = 'i-0a52c9e17f4b3d806'): string {
  return failedLog(`Error: machine "${machine}" has not yet joined cluster`);
}

/** An error that the catalog lacks. */
export function brokenWidget(widget = 'sprocket'): string {
  return failedLog(`Error: the ${widget} refused to turn`);
}

export function podNotReady(...pods: string[]): string {
  const rows = pods.map((pod) => `Pod\tkube-system/${pod}\tsystem-cluster-critical pod "${pod}" is not ready (main)`);
  return failedLog('VALIDATION ERRORS', 'KIND\tNAME\tMESSAGE', ...rows, '', 'Validation Failed');
}

export function actionDenied(action: string): string {
  const user = 'arn:aws:iam::123456789012:user/ci';
  return failedLog(
    `Error: api error AccessDenied: User: ${user} is not authorized to perform: ${action} on resource: *`,
  );
}

export function failedTests(...names: string[]): string {
  const verdicts = names.flatMap((name) => [`--- FAIL: ${name} (0.01s)`, `    gear_test.go:12: ${name} lost a tooth`]);
  return failedLog(...verdicts, 'FAIL', 'FAIL\texample.com/clusters/pkg/gear\t0.02s');
}

export const RUNNER_LOST = failedLog('##[error]The runner has received a shutdown signal.');

/** The dump of a cluster whose one node never joined, as `notJoined` reports it. */
export const DUMP = {
  '172.20.41.7/kubelet.log':
    'Mar 12 10:00:01 i-0a52c9e17f4b3d806 kubelet[812]: E0312 10:00:01.000000     812 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"\n',
};
