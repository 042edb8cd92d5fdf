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
