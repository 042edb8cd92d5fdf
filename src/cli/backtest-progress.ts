const WIDTH = 20;

/** Redraws one line in a terminal. Elsewhere it writes a line for each fifth of the work. */
export function progressBar(
  total: number,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): (done: number) => void {
  const fifthsOf = (done: number): number => Math.floor((5 * done) / total);
  return (done) => {
    const bar = `[${'#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-')}] ${done}/${total}`;
    if (stream.isTTY) stream.write(`\r${bar}${done === total ? '\n' : ''}`);
    else if (fifthsOf(done) > fifthsOf(done - 1)) stream.write(`${bar}\n`);
  };
}
