import { AWS_KEY, PASSWORD, type Secret, TOKEN } from './secret.js';
import { hasMixedCase, isLiteral, looksGenerated } from './values.js';

/**
 * One shape of credential. The secret is the end of the match: group 1 where the pattern has one, else all of it.
 * Each pattern starts at a literal or a word boundary, and what it can give back is bounded, so a scan is linear.
 */
export interface SecretRule {
  kind: Secret['kind'];
  /** In lower case. A text that holds none cannot match, which spares running most patterns on most texts. */
  hints: readonly string[];
  pattern: RegExp;
  /** Tells a secret from an ordinary word in the same place. */
  accepts?: (secret: string) => boolean;
}

/** A vendor's token: one of the prefixes, after no letter, and then `rest`. */
function prefixed(kind: string, prefixes: string, rest: RegExp): SecretRule {
  const alternatives = prefixes.replaceAll('.', '\\.').replaceAll(' ', '|');
  return {
    kind,
    hints: prefixes.toLowerCase().split(' '),
    pattern: new RegExp(`(?<![A-Za-z])(?:${alternatives})${rest.source}`, 'g'),
    accepts: (token) => !SNAKE_OR_KEBAB_CASE.test(token),
  };
}

/** `npm_config_registry_url` or `sk-learn-compatible-v2` */
const SNAKE_OR_KEBAB_CASE = /^[a-z]+(?:[-_.]+[a-z]{1,20}\d{0,3})+$/;
/** `:443/path/a@b`: a port and a path, not a password */
const PORT_AND_PATH = /^(?:\d{1,5}|\$\{?\w+\}?)[/?#,]/;
/** `8080/users/bob` or `8080/?to=bob`, before the `@` of an e-mail address */
const PATH_TO_MAILBOX = /^\d+(?:\/[a-z\d-]+\/|.*[?&]\w+=)/;
/** `@proxy.example.com`, `@10.0.0.1` or `@db:5432`, but not the version in `left-pad@1.3.0` or `kops@v1.30.0.zip` */
const AT_SURE_HOST = String.raw`@(?!v\d)(?:[a-z][\w.-]{0,200}(?:\.[a-z]{2,20}(?![\w-])|:\d)|\d{1,3}(?:\.\d{1,3}){3})`;
/** `://user:`, where the user may be an e-mail address */
const URL_USER = String.raw`:\/\/(?:[^\s:/@"'[]{0,100}|[\w.+-]{1,60}@[\w.-]{1,60}):`;
/** `@proxy.example.com/` or `@db:5432`, which ends a password even if a path holds another `@` */
const AT_HOST = String.raw`@(?:[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}|[\w-]{1,63}(?=:\d))(?![\w.!#$%&*+-]{0,60}@)`;

/** What follows a header's name: `: `, `=[` or `":[]string{"` */
const HEADER_LINK = String.raw`["']?(?::| ?=>?)[ "'[]{0,4}(?:\]string\{")?`;

/** Where two rules fit the same text, the earlier one names it. */
export const RULES: readonly SecretRule[] = [
  // AKIA and 16 more characters
  { kind: AWS_KEY, hints: ['akia', 'asia'], pattern: /(?<![A-Z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g },
  // The secret after its id, as in the console's CSV file
  {
    kind: AWS_KEY,
    hints: ['akia', 'asia'],
    pattern: /A[KS]IA[A-Z\d]{16}[,:|"'\s]{1,8}([A-Za-z\d+/]{40})(?![A-Za-z\d+/])/g,
  },
  // IQoJb3JpZ2luX2Vj..., with no name before it
  prefixed('an AWS session token', 'IQoJb3JpZ2lu FwoGZXIvYXdz FQoGZXIvYXdz', /[A-Za-z\d+/]{60,}={0,2}/),
  // ghp_ and 36 characters, github_pat_..., and ghs_ with an app id and a JWT
  prefixed('a GitHub token', 'ghp_ gho_ ghu_ ghs_ ghr_ github_pat_', /[\w.-]{29,}[\w-]/),
  // An API key, an access token, an OAuth client's secret and a refresh token
  prefixed('a Google Cloud credential', 'AIza', /[\w-]{35}/),
  prefixed('a Google Cloud credential', 'ya29. GOCSPX- 1//0', /[\w.-]{23,}[\w-]/),
  // abc8Q~ and 34 more characters
  { kind: 'an Azure client secret', hints: ['q~'], pattern: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g },
  prefixed('a DigitalOcean token', 'dop_v1_ doo_v1_ dor_v1_', /[\da-f]{64}/),
  prefixed('a Slack token', 'xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xapp-', /[A-Za-z\d-]{12,}/),
  // hooks.slack.com/services/T.../B.../...
  {
    kind: 'a Slack token',
    hints: ['hooks.slack'],
    pattern: /hooks\.slack\.com\/(?:services|workflows|triggers)\/([A-Za-z\d/]{20,})/g,
  },
  // discord.com/api/webhooks/123/...
  { kind: TOKEN, hints: ['/api/webhooks/'], pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{1,30}\/([\w-]{30,})/g },
  // npm, PyPI, RubyGems, GitLab and Docker Hub
  prefixed(TOKEN, 'npm_ rubygems_', /[A-Za-z\d]{20}\w*/),
  { ...prefixed(TOKEN, 'npm_', /\w{36}\b/), accepts: looksGenerated },
  prefixed(TOKEN, 'pypi-AgE glpat- glrt- gldt- glptt- glcbt- dckr_pat_ dckr_oat_', /[\w-]{20,}/),
  // Vault, Tailscale, age and 1Password
  prefixed(TOKEN, 'hvs. hvb. hvr. tskey- AGE-SECRET-KEY-', /[\w-]{20,}/),
  prefixed(TOKEN, 'ops_ey', /[\w+/-]{100,}={0,2}/),
  // Terraform Cloud: 14 characters, .atlasv1. and the rest
  { kind: TOKEN, hints: ['.atlasv1.'], pattern: /\b[A-Za-z\d]{14}\.atlasv1\.[\w-]{40,}/g },
  // OpenAI, Anthropic, Groq and Hugging Face
  prefixed(TOKEN, 'sk-proj- sk-svcacct- sk-admin- sk-ant-', /[\w-]{40,}/),
  prefixed(TOKEN, 'sk- gsk_ hf_', /[A-Za-z\d]{32,}/),
  // Grafana, Linear, Notion, Figma, Vercel, Databricks, Shopify, Stripe and SendGrid
  prefixed(TOKEN, 'glc_', /[A-Za-z\d+/]{32,}={0,2}/),
  prefixed(TOKEN, 'glsa_ lin_api_ ntn_ figd_', /[\w-]{32,}/),
  prefixed(TOKEN, 'vcp_ vci_ vca_ vcr_ vck_', /[A-Za-z\d]{20,}/),
  prefixed(TOKEN, 'dapi', /[\dA-Fa-f]{32}(?:-\d)?/),
  prefixed(TOKEN, 'shpat_ shpca_ shppa_ shpss_ sk_live_ rk_live_ sk_test_ whsec_', /[A-Za-z\d]{24,}/),
  prefixed(TOKEN, 'SG.', /[\w-]{16,128}\.[\w-]{16,}/),
  // eyJhbGciOi....eyJpc3MiOi....signature, such as a service account's; and aws-iam-authenticator's
  { kind: 'a bearer token', hints: ['eyj'], pattern: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g },
  prefixed('a bearer token', 'k8s-aws-v1.', /[\w-]{40,}/),
  // Authorization: Bearer ..., as `-v 10` prints it
  {
    kind: 'a bearer token',
    hints: ['bearer', 'authorization'],
    pattern: new RegExp(
      String.raw`(?:\bbearer|authorization${HEADER_LINK}(?:basic|token|negotiate|api-?key)|authorization:) ([\w+/=.~-]{12,})`,
      'gi',
    ),
    accepts: looksGenerated,
  },
  // kubeadm join --token 9a08jv.c0izixklcxtmnze7
  { kind: 'a bootstrap token', hints: ['token'], pattern: /token[=: "']{1,3}([a-z\d]{6}\.[a-z\d]{16})\b/g },
  // https://user:p@ss/w0rd@proxy.example.com, but not docker://alpine:3.18@sha256:...
  {
    kind: PASSWORD,
    hints: ['@'],
    pattern: new RegExp(
      String.raw`${URL_USER}([^\s"]{1,200}?(?=${AT_HOST})|[^\s"]{1,200}(?=@[\w[$<{]))(?!@sha\d)`,
      'g',
    ),
    accepts: (password) =>
      password.length >= 3 &&
      !PORT_AND_PATH.test(password) &&
      !/@sha\d|:\/\//.test(password) &&
      isUrlPassword(password),
  },
  // https://user:12345/abc@proxy.example.com, which only starts like a host, its port and a path
  {
    kind: PASSWORD,
    hints: ['@'],
    pattern: new RegExp(
      String.raw`:\/\/(?!localhost:)[\w-]{0,100}:(\d{1,5}[/?#,][^\s"@]{1,200})(?=${AT_SURE_HOST})`,
      'g',
    ),
    accepts: (password) => !PATH_TO_MAILBOX.test(password),
  },
  // https://TOKEN@github.com, https://TOKEN:x-oauth-basic@github.com
  {
    kind: TOKEN,
    hints: ['@'],
    pattern: /https?:\/\/([\w-]{20,200}(?=:?@)|[\w-]{8,200}(?=:x-oauth-basic@))/g,
    accepts: looksGenerated,
  },
  // user:password@tcp(db:3306), as Go's MySQL driver takes it
  { kind: PASSWORD, hints: ['@tcp('], pattern: /\w:([^\s"':]{3,200})(?=@tcp\()/g, accepts: isLiteral },
  // db:5432:shop:admin:..., a line of .pgpass. With any port, it could be a file's name and line.
  {
    kind: PASSWORD,
    hints: [':543', ':643', ':*:'],
    pattern:
      /(?<![^\s"'`])(?![\da-f]{4}:)[\w.*-]{1,200}:(?:[56]43\d|\*)(?::(?:[a-z_][\w.@-]{0,62}|\*)){2}:([^\s"'`]{4,200})/gi,
    accepts: isLiteral,
  },
  // password:[104 117 110 ...] or "token":[]uint8{0x68, ...}, as Go prints the bytes of a Secret
  {
    kind: null,
    hints: [':[', ': ['],
    pattern:
      /(?:password|token|secret|key)"?: ?\[(?:\](?:byte|uint8)\{)?((?:(?:\d{2,3}|0x[\da-f]{1,2}),? ){5,8000}\w{2,4})/gi,
  },
  // CREATE USER ... IDENTIFIED BY '...', or WITH PASSWORD '...'
  {
    kind: PASSWORD,
    hints: ['identified by', "password '"],
    pattern: /(?:identified by|(?:with|encrypted|login) password) '([^'\n]{4,200})(?=')/gi,
    accepts: isLiteral,
  },
  // value: ..., in an excerpt that starts below the variable's name
  {
    kind: null,
    hints: ['value'],
    pattern: /(?<=^|\s)"?value"?: ["']?([A-Za-z\d+/]{24,}={0,2})(?=["',]{0,2}\r?$)/gm,
    accepts: (value) => hasMixedCase(value) && looksGenerated(value),
  },
  // Cookie: session=...
  {
    kind: null,
    hints: ['cookie'],
    pattern: new RegExp(String.raw`cookie${HEADER_LINK}[\w.-]{1,60}=([\w%+/=.|-]{16,})`, 'gi'),
    accepts: (value) => hasMixedCase(value) || looksGenerated(value),
  },
  // A signed URL expires by itself: ?X-Amz-Signature=..., &sig=...
  { kind: null, hints: ['sig'], pattern: /[?&](?:x-amz-signature|x-goog-signature|signature|sig)=([\w%+/=-]{20,})/gi },
];

/** In an address, `a.b` and `/a/b` are no code or path. Only a variable or a mask stands for the password. */
function isUrlPassword(password: string): boolean {
  return !/^[$<{*%[#]/.test(password) || isLiteral(password);
}
