import { first, shapes } from './shape.js';
import { PLAYWRIGHT_LIST } from './tests.js';

// prettier-ignore
export const EXIT_SHAPES = shapes('exit', [
  ['shell', /(?:[Ee]rror:? |ERROR:? |\[?ELIFECYCLE\]? +)?(?:[Ee]xit (?:status|code)|\w{1,20} (?:completed|exited|failed|finished)(?: with)?(?: exit)?(?: code| status)?):? \d+\.?$/, 'Error: exit status 1'],
  ['make', /g?make(?:\[\d+\])?: \*\*\* (?:\[.{0,300}\] Error \d+|Waiting)|\S{1,300}:\d+: recipe for target |ninja: build stopped/, 'make: *** [Makefile:46: test] Error 2'],
  ['github', /The process '.{1,300}' failed with exit code/, "The process '/usr/bin/git' failed with exit code 128"],
  ['travis', /The command ".*" (?:failed and )?exited with [1-9]|Done\. Your build exited|Your build has been stopped/, 'The command "make" exited with 2.'],
  ['jenkins', /Build step '.{1,200}' marked build as failure|Finished: FAILURE|ERROR: (?:script returned exit code|Job failed)/, 'Finished: FAILURE'],
  ['ld', /collect2: error: ld returned|clang\S*: error: linker command failed/, 'collect2: error: ld returned 1 exit status'],
  ['npm', /npm (?:error|ERR!)\s*(?:$|code |errno |path |command |argv |node |workspace |location |Linux |Darwin |Windows_NT |gyp (?:info|http|verb) |Exit status|A complete log|Usage:|Options:|Run "|aliases: |This is (?:probably|most likely)|(?:If you do|Make sure you|not with npm|Tell the|You can get|Or if that|There is likely|Please include) |\[|-| {2}|npm )/, 'npm error code E404'],
  ['maven', /\[ERROR\]\s*(?:$|\[|-| {2}mvn |Re-run |To see |For more |After correcting|Please refer to|(?:Failures|Errors|COMPILATION ERROR) ?: ?$)/, '[ERROR] Re-run Maven using the -X switch'],
  ['playwright', /\d+ failed$/, '  2 failed', PLAYWRIGHT_LIST],
  ['totals', /(?:\[(?:ERROR|error)\] )?(?:(?:Tests?(?: run| Suites| Files)?|Snapshots): +\d|Total time|(?:Found|✖ +found|✖) \d+ |✖ +\d+ of \d+ failed|(?:Failed|Passed)! +- |(?:\d+|one) (?:errors?|problems?|files?|examples?|tests?|failing|vulnerabilit\w+|issues?)\b|=* ?\d+ failed\b|test result: |FAIL! -- |FAILED \(\w+=)/, 'Found 3 errors.'],
  ['tar', /tar: (?:Child returned|Error is not recoverable|Exiting with failure)/, 'tar: Error is not recoverable: exiting now'],
  ['pip', /ERROR: (?:ResolutionImpossible: for help|Ignored the following )/, 'ERROR: Ignored the following yanked versions: 1.0'],
  ['tox', /\S{1,40}: (?:FAIL code|exit) -?\d+ \(|evaluation failed :\(/, 'evaluation failed :( (9.31 seconds)'],
  ['help', /(?:info|note|hint|help|Hint|Note)[: ]|For more information|(?:> )?Run with |\((?:See full trace|Background on this error)|https?:\/\/\S+(?: -- |$)/, 'note: run with RUST_BACKTRACE=1 to see where the error arose'],
]);

// prettier-ignore
export const RELAYED_SHAPES = shapes('relayed', [
  ['docker', /.*(?:" did not complete successfully|failed to solve: process ")|The command '.*' returned a non-zero code/, 'ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 2'],
  ['node', /(?:Error: )?(?:Command failed|Process exited)|npm (?:error|ERR!) (?:Test failed|Failed at the|Lifecycle script|\S+@\S+ [\w:-]+: `)/, 'Error: Command failed: git push'],
  ['python', /.{0,200}(?:CalledProcessError|InvocationError)\b/, "subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2."],
  ['cargo', /error: failed to run custom build command|process didn't exit successfully/, 'error: failed to run custom build command for `a v0.1.0`'],
  ['cargo', /error: linking with /, 'error: linking with `cc` failed: exit status: 1', { reason: first(/\b(?:ld|lld|LINK) ?: (?!warning)|undefined (?:reference|symbol)/) }],
  ['go', /.*\S: signal: (?:killed|terminated|interrupt)$/, 'cannot wait for the tests: signal: killed'],
  ['rsync', /rsync error: |rsync: connection unexpectedly closed/, 'rsync error: unexplained error (code 255) at io.c(232)'],
  ['any', /.*(?:\w: exit status|(?:failed|exited|terminated|finished|returned)\b.{0,30}\b(?:exit|error|return|with|status) (?:code|status):?|" exited with|\bexited(?= \(\d+\)$)) \(?[1-9]\d*\b(?!: |\w)/, 'failed to run ginkgo tester: exit status 1'],
]);

// prettier-ignore
export const SUMMARY_SHAPES = shapes('summary', [
  ['any', /FAIL(?!:| +\S+\.[jt]sx?\b)\b|FAILURES?(?:!|: Build)|FAILED: (?:\[code=\d+\] )?\S+ *$|BUILD FAIL|> Task \S+ FAILED|Test Suite Failed|\*\* [A-Z ]+ FAILED/, 'BUILD FAILED in 15s'],
  ['kops', /Validation Failed$|VALIDATION ERRORS|.{0,80}\d+ errors? occurred:$/, 'Validation Failed'],
  ['any', /(?:\w{0,20}[Ee]rror|ERROR|FATAL):? [^:]{0,100}(?<![Aa]ssertion |[Aa]uthentication |verification )(?:failed|FAILED|failure|unsuccessful(?:ly)?|aborted)[.!]*$|.{0,40}[Ff]ailed with errors/, 'error: test run failed'],
  ['cargo', /error: (?:[Cc]ould not compile|aborting due to|test failed, to rerun)/, 'error: could not compile `a` due to 2 previous errors'],
  ['pip', /error: subprocess-exited|(?:ERROR: )+(?:Failed building wheel|Failed to build)|× .{0,80}(?:did not run successfully|Encountered error)/, 'ERROR: Failed building wheel for a'],
  ['monorepo', /\[?ERR_PNPM_RECURSIVE|ERROR +run failed|ERROR: Build did NOT complete/, 'ERROR: Build did NOT complete successfully'],
  ['cargo', /failures:$/, 'failures:', { until: /^(?! {4}\S)/, lists: /^ {4}(\S.*)/ }],
  ['node', /✖ failing tests:/, '✖ failing tests:', { until: /^npm /, lists: /^✖ (\S.*) \([\d.]+ms\)$/ }],
  ['ginkgo', /\[FAILED\] \w+ failed on Ginkgo parallel/, '[FAILED] SynchronizedBeforeSuite failed on Ginkgo parallel process #1'],
  ['git', /error: failed to push some refs|fatal: (?:clone of .* failed$|Could not read from remote repository)|Failed to clone '.*time, aborting/, "error: failed to push some refs to 'origin'"],
  ['nix', /error: \d+ dependencies of derivation/, "error: 1 dependencies of derivation '/nix/store/a.drv' failed to build"],
]);

// prettier-ignore
export const MENTION_SHAPES = shapes('summary', [
  ['any', /.*?(?<![\w/-]|\w\.)(?:[Ff]ailed|FAILED|FAILURE)\b(?<!\b0 .{6})(?![:=] ?(?:0|false)|[-/.]\w)/, 'Some tests failed'],
]);
