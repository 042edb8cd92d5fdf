import { execFile } from 'node:child_process';

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
/** A git hook sets these, and they would override the directory that the user named. */
const LOCATING_VARIABLE = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|OBJECT_DIRECTORY|INDEX_FILE|NAMESPACE)$/;

/** Runs git in one repository, offline: a partial clone would otherwise fetch the files that it lacks. */
export class Git {
  constructor(
    private readonly directory: string,
    private readonly signal: AbortSignal,
  ) {}

  bytes(args: readonly string[], input = ''): Promise<Buffer> {
    const inherited = Object.entries(process.env).filter(([name]) => !LOCATING_VARIABLE.test(name));
    const env = { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
    const options = { env, signal: this.signal, encoding: 'buffer', maxBuffer: MAX_OUTPUT_BYTES } as const;
    return new Promise((resolve, reject) => {
      const child = execFile('git', ['-C', this.directory, ...args], options, (error, stdout, stderr) => {
        if (error)
          reject(new Error(`git failed: ${stderr.toString().trim().split('\n', 1).join('') || error.message}`));
        else resolve(stdout);
      });
      // Git may exit without reading its input; its status says why.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }

  async lines(args: readonly string[]): Promise<string[]> {
    return (await this.bytes(args)).toString().split('\n').filter(Boolean);
  }

  /** For questions that git answers with its status: the output, or null for "no". */
  async ask(args: readonly string[]): Promise<string | null> {
    const output = await this.bytes(args).catch(() => null);
    this.signal.throwIfAborted();
    return output && output.toString().trim();
  }
}
