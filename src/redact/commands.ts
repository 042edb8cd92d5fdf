import type { SecretRule } from './rules.js';
import { PASSWORD, TOKEN } from './secret.js';
import { isLiteral, looksGenerated } from './values.js';

/** Spaces, a continued line, or the `", "` between the items of a list */
const GAP = String.raw`(?:["'], ?["']|[ \t]{1,8}(?:\\\r?\n[ \t]{0,40})?)`;
/** More of the same command, which ends at a line's end, a pipe, `&&` or `; ` */
const ARGUMENTS = String.raw`(?:(?!&&|\| |; )[^\n]|(?<=\\\r?)\n){0,400}?`;
/** One argument: what stands within its quotes, or else up to a space */
const VALUE = String.raw`["']?((?<=")[^"\n]{3,200}(?=")|(?<=')[^'\n]{3,200}(?=')|[^\s"'\`-][^\s"'\`]{2,4000})`;
/** `admin:` before a password */
const USER = String.raw`["']?[^\s:"']{0,100}:`;

/** `1000` of `--user 1000:1000`, or `//host` of an address */
const NO_PASSWORD = /^(?:\d{1,5}$|\/\/)/;
const isPassword = (value: string): boolean => isLiteral(value) && !NO_PASSWORD.test(value);

/** A flag whose meaning depends on the program: `-p` is a password to `docker login`, and a port to `docker run`. */
function flag(programs: string, flags: string, beforeValue = `(?:=|${GAP})?`): SecretRule {
  const names = programs.split(' ');
  return {
    kind: PASSWORD,
    hints: names,
    pattern: new RegExp(
      String.raw`(?<![\w-])(?:${names.join('|')})(?=[\s"'])${ARGUMENTS}(?<=[\s"'])(?:${flags})${beforeValue}${VALUE}`,
      'g',
    ),
    accepts: isPassword,
  };
}

/** Passwords on command lines, where no name gives them away. Flags such as `--password` are in named.ts. */
export const COMMAND_RULES: readonly SecretRule[] = [
  // curl -u admin:..., curl -sSu admin:..., etcdctl --user root:...
  flag('curl etcdctl govc', '-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user', `(?:=|${GAP})?${USER}`),
  // skopeo copy --dest-creds robot:..., http -a admin:...
  flag('skopeo podman buildah crictl ctr http', '--(?:src-|dest-)?creds|--auth|-a', `(?:=|${GAP})${USER}`),
  // docker login -p ..., and so helm registry, podman, az, oc and cf
  flag('login', String.raw`-p(?!assword|roject|rofile|ort\b|ath\b)`),
  // mysql -p..., where a space would make it the database
  flag('mysql mysqldump mysqladmin mariadb 7z', '-p', ''),
  { ...flag('sshpass', '-p'), pattern: new RegExp(`sshpass${GAP}-p${GAP}?${VALUE}`, 'g') },
  flag('mongo mongosh mongodump mongorestore rabbitmqadmin cqlsh twine', '-p', GAP),
  flag('redis-cli', '-a', GAP),
  flag('ldapsearch ldapadd ldapmodify ldapwhoami', '-w', GAP),
  flag('sqlcmd zip unzip mosquitto_pub mosquitto_sub ipmitool', '-P', GAP),
  flag('ssh-keygen', '-[NP]', GAP),
  // openssl rsa -passin pass:..., openssl enc -k ...
  flag('openssl', 'pass:|-k ', ''),
  // lftp -u admin,...
  flag('lftp', '-u', String.raw`${GAP}["']?[^\s,]{1,100},`),
  // smbclient -U admin%...
  flag('smbclient rpcclient', '-U', String.raw`${GAP}?["']?[^\s%]{1,100}%`),
  // mc alias set NAME URL KEY ...
  flag('mc', String.raw`(?:alias set|config host add) \S{1,100} \S{1,200} \S{1,100}`, GAP),
  // gh secret set NAME --body ...
  flag('gh', String.raw`secret set \w{1,100} (?:--body|-b)`, GAP),
  // ConvertTo-SecureString "..." -AsPlainText
  {
    kind: PASSWORD,
    hints: ['securestring'],
    pattern: new RegExp(`ConvertTo-SecureString(?: -String)? ${VALUE}`, 'g'),
    accepts: isPassword,
  },
  // htpasswd -bc FILE USER ..., htpasswd -nb USER ...
  flag(
    'htpasswd',
    String.raw`-(?=[a-zA-Z]{0,5}b)(?:[a-zA-Z]{0,5}n[a-zA-Z]{0,5}|[a-mo-zA-Z]{1,6} \S{1,200}) \S{1,100}`,
    GAP,
  ),
  // echo ... | docker login --password-stdin, echo user:... | chpasswd
  {
    kind: PASSWORD,
    hints: ['-stdin', 'chpasswd', 'sudo -s', '--with-token'],
    pattern: new RegExp(
      String.raw`\b(?:echo|printf)(?: -n| ["']?%s["']?)? (?:${USER}(?=\S{1,200} ?\| ?(?:sudo )?chpasswd))?${VALUE}(?=["']? ?\|[^\n|]{0,200}(?:-stdin|chpasswd|sudo -S|--with-token))`,
      'g',
    ),
    accepts: isPassword,
  },
  // vault login ..., doctl auth init -t ...
  {
    kind: TOKEN,
    hints: ['vault ', 'doctl '],
    pattern: new RegExp(
      String.raw`\b(?:vault (?:login|operator unseal)|doctl ${ARGUMENTS}(?<= )-t) ["']?([\w+/.-]{16,}=?)`,
      'g',
    ),
    accepts: looksGenerated,
  },
];
