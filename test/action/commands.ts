/** The commands that a runner would obey in a step's output: `::name` opens a line, `##[name]` stands anywhere. */
export function commandsIn(log: string): string[] {
  return log
    .split(/\r\n?|\n/)
    .flatMap((line) => [
      ...(/^[\s\u0085]*::([^\s:]*)/.exec(line)?.slice(1) ?? []),
      ...[...line.matchAll(/##\[[^\]]*/g)].map(([command]) => command),
    ]);
}
