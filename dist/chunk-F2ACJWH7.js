import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  withoutControls
} from "./chunk-NR5RSQ4D.js";
import {
  writeRedacted
} from "./chunk-IQOGXMDR.js";
import {
  __commonJS
} from "./chunk-V4RWK56N.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/render/terminal.ts
function safeForTerminal(text) {
  return writeRedacted(text, (safe) => withoutRunnerCommands(withoutControls(safe)));
}
function toTerminal(blocks, terminal) {
  return writeRedacted(blocks, (safe) => {
    const texts = safe.map((block) => blockText(block, terminal)).filter((text) => text !== "");
    return withoutRunnerCommands(texts.join("\n\n"));
  });
}
function withoutRunnerCommands(text) {
  return text.replaceAll("##[", "## [").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function blockText(block, terminal) {
  const { colours } = terminal;
  switch (block.type) {
    case "paragraph":
    case "heading":
      return wrapped(block.children, terminal, "");
    case "code":
      return block.value.replace(/^.*$/gm, (line) => `  ${colours.dim("\u2502")} ${colours.yellow(line)}`);
    case "list":
      return listText(block, terminal);
    case "table":
      return tableText(block, colours);
    case "html":
      return block.data?.caption ? colours.bold(`${block.data.caption}:`) : "";
    default:
      return "";
  }
}
function listText({ children, ordered }, terminal) {
  const items = children.map((item, index) => {
    const bullet = ordered ? `  ${index + 1}. ` : "  - ";
    const content = item.children.flatMap((child) => child.type === "paragraph" ? child.children : []);
    return bullet + wrapped(content, terminal, " ".repeat(bullet.length));
  });
  return items.join("\n");
}
function tableText({ children }, colours) {
  const rows = children.map((row) => row.children.map((cell) => toPieces(cell.children, colours, String)));
  const length = (cell = []) => cell.reduce((total, { text }) => total + text.length, 0);
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => length(row[column]))));
  const padded = (cell, column) => cell.map(({ text, paint }) => paint(text)).join("") + " ".repeat((widths[column] ?? length(cell)) - length(cell));
  return rows.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd()).join("\n");
}
function wrapped(content, { colours, width }, indent) {
  const words = [[]];
  for (const piece of toPieces(content, colours, (text) => text)) {
    if (piece.text === " ") words.push([]);
    else words.at(-1)?.push(piece);
  }
  let column = indent.length;
  const laidOut = words.map((word, index) => {
    const length = word.reduce((total, { text }) => total + text.length, 0);
    const gap = index === 0 ? "" : column + 1 + length > width ? `
${indent}` : " ";
    column = (gap.startsWith("\n") ? indent.length : column + gap.length) + length;
    return gap + word.map(({ text, paint }) => paint(text)).join("");
  });
  return laidOut.join("");
}
function toPieces(content, colours, paint) {
  return content.flatMap((node) => {
    switch (node.type) {
      case "text":
        return node.value.split(/( )/).flatMap((text) => text === "" ? [] : [{ text, paint }]);
      case "inlineCode":
        return [
          {
            text: colours.isColorSupported ? node.value : `\`${node.value}\``,
            paint: (text) => paint(colours.cyan(text))
          }
        ];
      case "strong":
        return toPieces(node.children, colours, (text) => paint(colours.bold(text)));
      case "link":
        return [
          ...toPieces(node.children, colours, paint),
          { text: " ", paint },
          { text: `<${node.url}>`, paint: colours.dim }
        ];
      default:
        return [];
    }
  });
}

export {
  safeForTerminal,
  toTerminal,
  withoutRunnerCommands,
  require_picocolors
};
