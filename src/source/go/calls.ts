import { splitArguments, formatOfFormat, formatOfValue, UNKNOWN, type GoFile, type Range } from './expressions.js';

interface PrintingCall {
  format: string;
  /** True where the call writes a log line, whose prefix then names this file and line. */
  logs: boolean;
}

/** `Infof`, `Warningln`, `ErrorS`, `FatalDepth`. */
const LOG_METHOD = /^(?:Debug|Info|Print|Warn|Warning|Error|Fatal|Exit|Panic)(?:Depth)?(f|ln|S)?(?:Depth)?$/;
/** `klog`, `glog`, `setupLog`, `logger`, `logrus`, and the `V` of `klog.V(2)`. */
const LOGGER = /log(?:ger|rus)?$|^V$/i;
/** `NewTryAgainLaterError`, `http.Error`; not `IsNotFoundError`, which compares. */
const ERROR_CONSTRUCTOR = /^(?![iI]s|[hH]as)\w*Error(f?)$/;
/** `errors.Wrapf(err, "reading %s", path)`. */
const WRAPPER = /^(?:Wrap|WithMessage)(f?)$/;
/** `fmt.Fprintf`, `fmt.Println`. */
const PRINTER = /^(?:Fp|P)rint(f|ln)?$/;
/** The constructors of Kubernetes' `field` package whose last argument says what is wrong. */
const FIELD_ERRORS = new Set(['Invalid', 'TypeInvalid', 'Required', 'Forbidden']);

/** What the call whose parenthesis opens at `open` prints or puts in an error. Null for any other call. */
export function printingCallAt(file: GoFile, open: number): PrintingCall | null {
  const name = file.tokens[open - 1]?.text ?? '';
  const receiver = findReceiver(file, open - 1);
  const logMethod = LOGGER.test(receiver) ? LOG_METHOD.exec(name) : null;
  if (logMethod) return { format: formatOfLogCall(file, open, receiver, logMethod[1]), logs: true };
  const format = formatOfOtherCall(file, open, receiver, name);
  return format === null ? null : { format, logs: false };
}

function formatOfLogCall(file: GoFile, open: number, receiver: string, suffix: string | undefined): string {
  // Other loggers take a message and then keys and values, which they print apart.
  const printsAll = suffix !== 'S' && ['klog', 'glog', 'V'].includes(receiver);
  return printsAll ? printed(file, open, suffix) : firstText(file, open, suffix);
}

function formatOfOtherCall(file: GoFile, open: number, receiver: string, name: string): string | null {
  if (name === 'panic' || (name === 'New' && receiver.endsWith('errors'))) return firstText(file, open);
  if (receiver === 'field' && FIELD_ERRORS.has(name)) {
    const detail = splitArguments(file, open).at(-1);
    return detail ? formatOfValue(file, detail) : null;
  }
  const printer = receiver === 'fmt' ? PRINTER.exec(name) : null;
  if (printer) return printed(file, open, printer[1]);
  const wrapper = receiver.endsWith('errors') ? WRAPPER.exec(name) : null;
  if (wrapper) return `${firstText(file, open, wrapper[1])}: %w`;
  const constructor = ERROR_CONSTRUCTOR.exec(name);
  return constructor ? firstText(file, open, constructor[1]) : null;
}

/** The `fmt` of `fmt.Errorf`; `V` for `klog.V(2).Infof`; empty for a plain function. */
function findReceiver({ tokens }: GoFile, name: number): string {
  if (tokens[name - 1]?.text !== '.') return '';
  const before = tokens[name - 2]?.text ?? '';
  return before === ')' && tokens[name - 5]?.text === 'V' ? 'V' : before;
}

/** Arguments before the first with any text are a writer, a status code, a depth or an error. */
function textArguments(file: GoFile, open: number): Range[] {
  const all = splitArguments(file, open);
  const first = all.slice(0, 3).findIndex((range) => formatOfValue(file, range) !== UNKNOWN);
  return first === -1 ? [] : all.slice(first);
}

function firstText(file: GoFile, open: number, suffix?: string): string {
  const [first] = textArguments(file, open);
  if (!first) return UNKNOWN;
  return suffix === 'f' ? formatOfFormat(file, first) : formatOfValue(file, first);
}

/** What `Printf`, `Println` or `Print` makes of its arguments, as far as the first value that is not known. */
function printed(file: GoFile, open: number, suffix: string | undefined): string {
  const format = firstText(file, open, suffix);
  if (suffix === 'f' || textArguments(file, open).length < 2) return format;
  return format + (suffix === 'ln' ? ' ' : '') + UNKNOWN;
}
