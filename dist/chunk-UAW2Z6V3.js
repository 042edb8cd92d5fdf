import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseProwResult
} from "./chunk-IKRXFIRY.js";
import {
  LimitError,
  RUN_LIMITS,
  ReadingBudget
} from "./chunk-GSFXRQP5.js";
import {
  CUT_OVERLAP,
  ERROR_WORDS,
  TERRAFORM_TRIGGERS,
  abridge,
  classifyLine,
  clusterVersions,
  complains,
  countTellingWords,
  declaredCloud,
  detectInstaller,
  findClusterName,
  findKopsCommit,
  findShape,
  identifyPrinter,
  impliedKopsVersions,
  impliedKubernetesVersions,
  inScope,
  isWrapper,
  likeliestCloud,
  ownWords,
  printedKopsVersions,
  showsTerraform,
  splitFlattened,
  toFinding,
  wordsWithoutIds
} from "./chunk-JF6W3Y5L.js";
import {
  archiveFormatOfName,
  groupBy,
  isEssential,
  layOut,
  mayBeRead
} from "./chunk-RL4GPGT5.js";
import {
  LiteralFinder,
  Matcher,
  toDataView
} from "./chunk-6X3JBRAC.js";
import {
  CLASSIFICATIONS
} from "./chunk-RD743SFB.js";
import {
  isQuoted,
  jsonOrNull
} from "./chunk-BVVHQLHM.js";
import {
  normalizeBytes,
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  isFailure,
  leadOf,
  messageOfRecord,
  ownText,
  parseKlogPrefix,
  partsOfRecord,
  readClock,
  withoutMargin,
  withoutSecrets
} from "./chunk-PV6UBUGC.js";
import {
  compileFormat
} from "./chunk-R5NR2QAC.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import {
  readText,
  utf8Stream
} from "./chunk-CUDIN4AZ.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import {
  hold
} from "./chunk-F2OZ4THU.js";
import {
  __commonJS,
  __export,
  __require,
  __toESM
} from "./chunk-V4RWK56N.js";

// node_modules/sax/lib/sax.js
var require_sax = __commonJS({
  "node_modules/sax/lib/sax.js"(exports) {
    (function(sax2) {
      sax2.parser = function(strict, opt) {
        return new SAXParser(strict, opt);
      };
      sax2.SAXParser = SAXParser;
      sax2.SAXStream = SAXStream;
      sax2.createStream = createStream;
      sax2.MAX_BUFFER_LENGTH = 64 * 1024;
      var buffers = [
        "comment",
        "sgmlDecl",
        "textNode",
        "tagName",
        "doctype",
        "procInstName",
        "procInstBody",
        "entity",
        "attribName",
        "attribValue",
        "cdata",
        "script"
      ];
      sax2.EVENTS = [
        "text",
        "processinginstruction",
        "sgmldeclaration",
        "doctype",
        "comment",
        "opentagstart",
        "attribute",
        "opentag",
        "closetag",
        "opencdata",
        "cdata",
        "closecdata",
        "error",
        "end",
        "ready",
        "script",
        "opennamespace",
        "closenamespace"
      ];
      function SAXParser(strict, opt) {
        if (!(this instanceof SAXParser)) {
          return new SAXParser(strict, opt);
        }
        var parser = this;
        clearBuffers(parser);
        parser.q = parser.c = "";
        parser.received = 0;
        parser.bufferCheckPosition = sax2.MAX_BUFFER_LENGTH;
        parser.encoding = null;
        parser.opt = opt || {};
        parser.opt.lowercase = parser.opt.lowercase || parser.opt.lowercasetags;
        parser.looseCase = parser.opt.lowercase ? "toLowerCase" : "toUpperCase";
        parser.opt.maxEntityCount = parser.opt.maxEntityCount || 512;
        parser.opt.maxEntityDepth = parser.opt.maxEntityDepth || 4;
        parser.entityCount = parser.entityDepth = 0;
        parser.tags = [];
        parser.openTagCounts = /* @__PURE__ */ Object.create(null);
        parser.closed = parser.closedRoot = parser.sawRoot = false;
        parser.tag = parser.error = null;
        parser.strict = !!strict;
        parser.noscript = !!(strict || parser.opt.noscript);
        parser.state = S.BEGIN;
        parser.strictEntities = parser.opt.strictEntities;
        parser.ENTITIES = parser.strictEntities ? Object.create(sax2.XML_ENTITIES) : Object.create(sax2.ENTITIES);
        parser.attribList = [];
        if (parser.opt.xmlns) {
          parser.ns = Object.create(rootNS);
        }
        if (parser.opt.unquotedAttributeValues === void 0) {
          parser.opt.unquotedAttributeValues = !strict;
        }
        parser.trackPosition = parser.opt.position !== false;
        if (parser.trackPosition) {
          parser.position = parser.line = parser.column = 0;
        }
        emit(parser, "onready");
      }
      if (!Object.create) {
        Object.create = function(o) {
          function F() {
          }
          F.prototype = o;
          var newf = new F();
          return newf;
        };
      }
      if (!Object.keys) {
        Object.keys = function(o) {
          var a = [];
          for (var i in o) if (o.hasOwnProperty(i)) a.push(i);
          return a;
        };
      }
      function checkBufferLength(parser) {
        var maxAllowed = Math.max(sax2.MAX_BUFFER_LENGTH, 10);
        var maxActual = 0;
        for (var i = 0, l = buffers.length; i < l; i++) {
          var len = parser[buffers[i]].length || 0;
          if (len > maxAllowed) {
            switch (buffers[i]) {
              case "textNode":
                closeText(parser);
                break;
              case "cdata":
                emitNode(parser, "oncdata", parser.cdata);
                parser.cdata = "";
                break;
              case "script":
                emitNode(parser, "onscript", parser.script);
                parser.script = "";
                break;
              default:
                error(parser, "Max buffer length exceeded: " + buffers[i]);
            }
          }
          maxActual = Math.max(maxActual, len);
        }
        var m = sax2.MAX_BUFFER_LENGTH - maxActual;
        parser.bufferCheckPosition = m + parser.received;
      }
      function clearBuffers(parser) {
        for (var i = 0, l = buffers.length; i < l; i++) {
          parser[buffers[i]] = "";
        }
      }
      function flushBuffers(parser) {
        closeText(parser);
        if (parser.cdata !== "") {
          emitNode(parser, "oncdata", parser.cdata);
          parser.cdata = "";
        }
        if (parser.script !== "") {
          emitNode(parser, "onscript", parser.script);
          parser.script = "";
        }
      }
      SAXParser.prototype = {
        end: function() {
          end(this);
        },
        write,
        resume: function() {
          this.error = null;
          return this;
        },
        close: function() {
          return this.write(null);
        },
        flush: function() {
          flushBuffers(this);
        }
      };
      var Stream;
      try {
        Stream = __require("stream").Stream;
      } catch (ex) {
        Stream = function() {
        };
      }
      if (!Stream) Stream = function() {
      };
      var streamWraps = sax2.EVENTS.filter(function(ev) {
        return ev !== "error" && ev !== "end";
      });
      function createStream(strict, opt) {
        return new SAXStream(strict, opt);
      }
      function determineBufferEncoding(data, isEnd) {
        if (data.length >= 2) {
          if (data[0] === 255 && data[1] === 254) {
            return "utf-16le";
          }
          if (data[0] === 254 && data[1] === 255) {
            return "utf-16be";
          }
        }
        if (data.length >= 3 && data[0] === 239 && data[1] === 187 && data[2] === 191) {
          return "utf8";
        }
        if (data.length >= 4) {
          if (data[0] === 60 && data[1] === 0 && data[2] === 63 && data[3] === 0) {
            return "utf-16le";
          }
          if (data[0] === 0 && data[1] === 60 && data[2] === 0 && data[3] === 63) {
            return "utf-16be";
          }
          return "utf8";
        }
        return isEnd ? "utf8" : null;
      }
      function SAXStream(strict, opt) {
        if (!(this instanceof SAXStream)) {
          return new SAXStream(strict, opt);
        }
        Stream.apply(this);
        this._parser = new SAXParser(strict, opt);
        this.writable = true;
        this.readable = true;
        var me = this;
        this._parser.onend = function() {
          me.emit("end");
        };
        this._parser.onerror = function(er) {
          me.emit("error", er);
          me._parser.error = null;
        };
        this._decoder = null;
        this._decoderBuffer = null;
        streamWraps.forEach(function(ev) {
          Object.defineProperty(me, "on" + ev, {
            get: function() {
              return me._parser["on" + ev];
            },
            set: function(h) {
              if (!h) {
                me.removeAllListeners(ev);
                me._parser["on" + ev] = h;
                return h;
              }
              me.on(ev, h);
            },
            enumerable: true,
            configurable: false
          });
        });
      }
      SAXStream.prototype = Object.create(Stream.prototype, {
        constructor: {
          value: SAXStream
        }
      });
      SAXStream.prototype._decodeBuffer = function(data, isEnd) {
        if (this._decoderBuffer) {
          data = Buffer.concat([this._decoderBuffer, data]);
          this._decoderBuffer = null;
        }
        if (!this._decoder) {
          var encoding = determineBufferEncoding(data, isEnd);
          if (!encoding) {
            this._decoderBuffer = data;
            return "";
          }
          this._parser.encoding = encoding;
          this._decoder = new TextDecoder(encoding);
        }
        return this._decoder.decode(data, { stream: !isEnd });
      };
      SAXStream.prototype.write = function(data) {
        if (typeof Buffer === "function" && typeof Buffer.isBuffer === "function" && Buffer.isBuffer(data)) {
          data = this._decodeBuffer(data, false);
        } else if (this._decoderBuffer) {
          var remaining = this._decodeBuffer(Buffer.alloc(0), true);
          if (remaining) {
            this._parser.write(remaining);
            this.emit("data", remaining);
          }
        }
        this._parser.write(data.toString());
        this.emit("data", data);
        return true;
      };
      SAXStream.prototype.end = function(chunk) {
        if (chunk && chunk.length) {
          this.write(chunk);
        }
        if (this._decoderBuffer) {
          var finalChunk = this._decodeBuffer(Buffer.alloc(0), true);
          if (finalChunk) {
            this._parser.write(finalChunk);
            this.emit("data", finalChunk);
          }
        } else if (this._decoder) {
          var remaining = this._decoder.decode();
          if (remaining) {
            this._parser.write(remaining);
            this.emit("data", remaining);
          }
        }
        this._parser.end();
        return true;
      };
      SAXStream.prototype.on = function(ev, handler) {
        var me = this;
        if (!me._parser["on" + ev] && streamWraps.indexOf(ev) !== -1) {
          me._parser["on" + ev] = function() {
            var args = arguments.length === 1 ? [arguments[0]] : Array.apply(null, arguments);
            args.splice(0, 0, ev);
            me.emit.apply(me, args);
          };
        }
        return Stream.prototype.on.call(me, ev, handler);
      };
      var CDATAre = /^\[CDATA\[$/i;
      var DOCTYPEre = /^DOCTYPE$/i;
      var XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
      var XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
      var rootNS = { xml: XML_NAMESPACE, xmlns: XMLNS_NAMESPACE };
      var nameStart = /[:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]/;
      var nameBody = /[:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u00B7\u0300-\u036F\u203F-\u2040.\d-]/;
      var entityStart = /[#:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]/;
      var entityBody = /[#:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u00B7\u0300-\u036F\u203F-\u2040.\d-]/;
      function isWhitespace(c) {
        return c === " " || c === "\n" || c === "\r" || c === "	";
      }
      function isQuote(c) {
        return c === '"' || c === "'";
      }
      function isAttribEnd(c) {
        return c === ">" || isWhitespace(c);
      }
      function isMatch(regex, c) {
        return regex.test(c);
      }
      function notMatch(regex, c) {
        return !isMatch(regex, c);
      }
      var S = 0;
      sax2.STATE = {
        BEGIN: S++,
        // leading byte order mark or whitespace
        BEGIN_WHITESPACE: S++,
        // leading whitespace
        TEXT: S++,
        // general stuff
        TEXT_ENTITY: S++,
        // &amp and such.
        OPEN_WAKA: S++,
        // <
        SGML_DECL: S++,
        // <!BLARG
        SGML_DECL_QUOTED: S++,
        // <!BLARG foo "bar
        DOCTYPE: S++,
        // <!DOCTYPE
        DOCTYPE_QUOTED: S++,
        // <!DOCTYPE "//blah
        DOCTYPE_DTD: S++,
        // <!DOCTYPE "//blah" [ ...
        DOCTYPE_DTD_QUOTED: S++,
        // <!DOCTYPE "//blah" [ "foo
        COMMENT_STARTING: S++,
        // <!-
        COMMENT: S++,
        // <!--
        COMMENT_ENDING: S++,
        // <!-- blah -
        COMMENT_ENDED: S++,
        // <!-- blah --
        CDATA: S++,
        // <![CDATA[ something
        CDATA_ENDING: S++,
        // ]
        CDATA_ENDING_2: S++,
        // ]]
        PROC_INST: S++,
        // <?hi
        PROC_INST_BODY: S++,
        // <?hi there
        PROC_INST_ENDING: S++,
        // <?hi "there" ?
        OPEN_TAG: S++,
        // <strong
        OPEN_TAG_SLASH: S++,
        // <strong /
        ATTRIB: S++,
        // <a
        ATTRIB_NAME: S++,
        // <a foo
        ATTRIB_NAME_SAW_WHITE: S++,
        // <a foo _
        ATTRIB_VALUE: S++,
        // <a foo=
        ATTRIB_VALUE_QUOTED: S++,
        // <a foo="bar
        ATTRIB_VALUE_CLOSED: S++,
        // <a foo="bar"
        ATTRIB_VALUE_UNQUOTED: S++,
        // <a foo=bar
        ATTRIB_VALUE_ENTITY_Q: S++,
        // <foo bar="&quot;"
        ATTRIB_VALUE_ENTITY_U: S++,
        // <foo bar=&quot
        CLOSE_TAG: S++,
        // </a
        CLOSE_TAG_SAW_WHITE: S++,
        // </a   >
        SCRIPT: S++,
        // <script> ...
        SCRIPT_ENDING: S++
        // <script> ... <
      };
      sax2.XML_ENTITIES = Object.assign(/* @__PURE__ */ Object.create(null), {
        amp: "&",
        gt: ">",
        lt: "<",
        quot: '"',
        apos: "'"
      });
      sax2.ENTITIES = Object.assign(/* @__PURE__ */ Object.create(null), {
        amp: "&",
        gt: ">",
        lt: "<",
        quot: '"',
        apos: "'",
        AElig: 198,
        Aacute: 193,
        Acirc: 194,
        Agrave: 192,
        Aring: 197,
        Atilde: 195,
        Auml: 196,
        Ccedil: 199,
        ETH: 208,
        Eacute: 201,
        Ecirc: 202,
        Egrave: 200,
        Euml: 203,
        Iacute: 205,
        Icirc: 206,
        Igrave: 204,
        Iuml: 207,
        Ntilde: 209,
        Oacute: 211,
        Ocirc: 212,
        Ograve: 210,
        Oslash: 216,
        Otilde: 213,
        Ouml: 214,
        THORN: 222,
        Uacute: 218,
        Ucirc: 219,
        Ugrave: 217,
        Uuml: 220,
        Yacute: 221,
        aacute: 225,
        acirc: 226,
        aelig: 230,
        agrave: 224,
        aring: 229,
        atilde: 227,
        auml: 228,
        ccedil: 231,
        eacute: 233,
        ecirc: 234,
        egrave: 232,
        eth: 240,
        euml: 235,
        iacute: 237,
        icirc: 238,
        igrave: 236,
        iuml: 239,
        ntilde: 241,
        oacute: 243,
        ocirc: 244,
        ograve: 242,
        oslash: 248,
        otilde: 245,
        ouml: 246,
        szlig: 223,
        thorn: 254,
        uacute: 250,
        ucirc: 251,
        ugrave: 249,
        uuml: 252,
        yacute: 253,
        yuml: 255,
        copy: 169,
        reg: 174,
        nbsp: 160,
        iexcl: 161,
        cent: 162,
        pound: 163,
        curren: 164,
        yen: 165,
        brvbar: 166,
        sect: 167,
        uml: 168,
        ordf: 170,
        laquo: 171,
        not: 172,
        shy: 173,
        macr: 175,
        deg: 176,
        plusmn: 177,
        sup1: 185,
        sup2: 178,
        sup3: 179,
        acute: 180,
        micro: 181,
        para: 182,
        middot: 183,
        cedil: 184,
        ordm: 186,
        raquo: 187,
        frac14: 188,
        frac12: 189,
        frac34: 190,
        iquest: 191,
        times: 215,
        divide: 247,
        OElig: 338,
        oelig: 339,
        Scaron: 352,
        scaron: 353,
        Yuml: 376,
        fnof: 402,
        circ: 710,
        tilde: 732,
        Alpha: 913,
        Beta: 914,
        Gamma: 915,
        Delta: 916,
        Epsilon: 917,
        Zeta: 918,
        Eta: 919,
        Theta: 920,
        Iota: 921,
        Kappa: 922,
        Lambda: 923,
        Mu: 924,
        Nu: 925,
        Xi: 926,
        Omicron: 927,
        Pi: 928,
        Rho: 929,
        Sigma: 931,
        Tau: 932,
        Upsilon: 933,
        Phi: 934,
        Chi: 935,
        Psi: 936,
        Omega: 937,
        alpha: 945,
        beta: 946,
        gamma: 947,
        delta: 948,
        epsilon: 949,
        zeta: 950,
        eta: 951,
        theta: 952,
        iota: 953,
        kappa: 954,
        lambda: 955,
        mu: 956,
        nu: 957,
        xi: 958,
        omicron: 959,
        pi: 960,
        rho: 961,
        sigmaf: 962,
        sigma: 963,
        tau: 964,
        upsilon: 965,
        phi: 966,
        chi: 967,
        psi: 968,
        omega: 969,
        thetasym: 977,
        upsih: 978,
        piv: 982,
        ensp: 8194,
        emsp: 8195,
        thinsp: 8201,
        zwnj: 8204,
        zwj: 8205,
        lrm: 8206,
        rlm: 8207,
        ndash: 8211,
        mdash: 8212,
        lsquo: 8216,
        rsquo: 8217,
        sbquo: 8218,
        ldquo: 8220,
        rdquo: 8221,
        bdquo: 8222,
        dagger: 8224,
        Dagger: 8225,
        bull: 8226,
        hellip: 8230,
        permil: 8240,
        prime: 8242,
        Prime: 8243,
        lsaquo: 8249,
        rsaquo: 8250,
        oline: 8254,
        frasl: 8260,
        euro: 8364,
        image: 8465,
        weierp: 8472,
        real: 8476,
        trade: 8482,
        alefsym: 8501,
        larr: 8592,
        uarr: 8593,
        rarr: 8594,
        darr: 8595,
        harr: 8596,
        crarr: 8629,
        lArr: 8656,
        uArr: 8657,
        rArr: 8658,
        dArr: 8659,
        hArr: 8660,
        forall: 8704,
        part: 8706,
        exist: 8707,
        empty: 8709,
        nabla: 8711,
        isin: 8712,
        notin: 8713,
        ni: 8715,
        prod: 8719,
        sum: 8721,
        minus: 8722,
        lowast: 8727,
        radic: 8730,
        prop: 8733,
        infin: 8734,
        ang: 8736,
        and: 8743,
        or: 8744,
        cap: 8745,
        cup: 8746,
        int: 8747,
        there4: 8756,
        sim: 8764,
        cong: 8773,
        asymp: 8776,
        ne: 8800,
        equiv: 8801,
        le: 8804,
        ge: 8805,
        sub: 8834,
        sup: 8835,
        nsub: 8836,
        sube: 8838,
        supe: 8839,
        oplus: 8853,
        otimes: 8855,
        perp: 8869,
        sdot: 8901,
        lceil: 8968,
        rceil: 8969,
        lfloor: 8970,
        rfloor: 8971,
        lang: 9001,
        rang: 9002,
        loz: 9674,
        spades: 9824,
        clubs: 9827,
        hearts: 9829,
        diams: 9830
      });
      Object.keys(sax2.ENTITIES).forEach(function(key) {
        var e = sax2.ENTITIES[key];
        var s2 = typeof e === "number" ? String.fromCharCode(e) : e;
        sax2.ENTITIES[key] = s2;
      });
      for (var s in sax2.STATE) {
        sax2.STATE[sax2.STATE[s]] = s;
      }
      S = sax2.STATE;
      function emit(parser, event, data) {
        parser[event] && parser[event](data);
      }
      function getDeclaredEncoding(body) {
        var match = body && body.match(/(?:^|\s)encoding\s*=\s*(['"])([^'"]+)\1/i);
        return match ? match[2] : null;
      }
      function normalizeEncodingName(encoding) {
        if (!encoding) {
          return null;
        }
        return encoding.toLowerCase().replace(/[^a-z0-9]/g, "");
      }
      function encodingsMatch(detectedEncoding, declaredEncoding) {
        const detected = normalizeEncodingName(detectedEncoding);
        const declared = normalizeEncodingName(declaredEncoding);
        if (!detected || !declared) {
          return true;
        }
        if (declared === "utf16") {
          return detected === "utf16le" || detected === "utf16be";
        }
        return detected === declared;
      }
      function validateXmlDeclarationEncoding(parser, data) {
        if (!parser.strict || !parser.encoding || !data || data.name !== "xml") {
          return;
        }
        var declaredEncoding = getDeclaredEncoding(data.body);
        if (declaredEncoding && !encodingsMatch(parser.encoding, declaredEncoding)) {
          strictFail(
            parser,
            "XML declaration encoding " + declaredEncoding + " does not match detected stream encoding " + parser.encoding.toUpperCase()
          );
        }
      }
      function emitNode(parser, nodeType, data) {
        if (parser.textNode) closeText(parser);
        emit(parser, nodeType, data);
      }
      function closeText(parser) {
        parser.textNode = textopts(parser.opt, parser.textNode);
        if (parser.textNode) emit(parser, "ontext", parser.textNode);
        parser.textNode = "";
      }
      function textopts(opt, text) {
        if (opt.trim) text = text.trim();
        if (opt.normalize) text = text.replace(/\s+/g, " ");
        return text;
      }
      function error(parser, er) {
        closeText(parser);
        if (parser.trackPosition) {
          er += "\nLine: " + parser.line + "\nColumn: " + parser.column + "\nChar: " + parser.c;
        }
        er = new Error(er);
        parser.error = er;
        emit(parser, "onerror", er);
        return parser;
      }
      function fatalError(parser, message) {
        error(parser, message);
        parser.error = parser.error || new Error(message);
        throw parser.error;
      }
      function end(parser) {
        if (parser.sawRoot && !parser.closedRoot)
          strictFail(parser, "Unclosed root tag");
        if (parser.state !== S.BEGIN && parser.state !== S.BEGIN_WHITESPACE && parser.state !== S.TEXT) {
          error(parser, "Unexpected end");
        }
        closeText(parser);
        parser.c = "";
        parser.closed = true;
        emit(parser, "onend");
        SAXParser.call(parser, parser.strict, parser.opt);
        return parser;
      }
      function strictFail(parser, message) {
        if (typeof parser !== "object" || !(parser instanceof SAXParser)) {
          throw new Error("bad call to strictFail");
        }
        if (parser.strict) {
          error(parser, message);
        }
      }
      function newTag(parser) {
        if (!parser.strict) parser.tagName = parser.tagName[parser.looseCase]();
        var parent = parser.tags[parser.tags.length - 1] || parser;
        var tag = parser.tag = { name: parser.tagName, attributes: {} };
        if (parser.opt.xmlns) {
          tag.ns = parent.ns;
        }
        parser.attribList.length = 0;
        emitNode(parser, "onopentagstart", tag);
      }
      function qname(name, attribute) {
        var i = name.indexOf(":");
        var qualName = i < 0 ? ["", name] : name.split(":");
        var prefix = qualName[0];
        var local = qualName[1];
        if (attribute && name === "xmlns") {
          prefix = "xmlns";
          local = "";
        }
        return { prefix, local };
      }
      function setAttribute(tag, name, value) {
        if (name === "__proto__") {
          Object.defineProperty(tag.attributes, name, {
            value,
            enumerable: true,
            configurable: true,
            writable: true
          });
        } else {
          tag.attributes[name] = value;
        }
      }
      function attrib(parser) {
        if (!parser.strict) {
          parser.attribName = parser.attribName[parser.looseCase]();
        }
        if (Object.prototype.hasOwnProperty.call(
          parser.tag.attributes,
          parser.attribName
        )) {
          parser.attribName = parser.attribValue = "";
          return;
        }
        if (parser.opt.xmlns) {
          var qn = qname(parser.attribName, true);
          var prefix = qn.prefix;
          var local = qn.local;
          if (prefix === "xmlns") {
            if (local === "xml" && parser.attribValue !== XML_NAMESPACE) {
              strictFail(
                parser,
                "xml: prefix must be bound to " + XML_NAMESPACE + "\nActual: " + parser.attribValue
              );
            } else if (local === "xmlns" && parser.attribValue !== XMLNS_NAMESPACE) {
              strictFail(
                parser,
                "xmlns: prefix must be bound to " + XMLNS_NAMESPACE + "\nActual: " + parser.attribValue
              );
            } else {
              var tag = parser.tag;
              var parent = parser.tags[parser.tags.length - 1] || parser;
              if (tag.ns === parent.ns) {
                tag.ns = Object.create(parent.ns);
              }
              tag.ns[local] = parser.attribValue;
            }
          }
          parser.attribList.push([parser.attribName, parser.attribValue]);
          setAttribute(parser.tag, parser.attribName, parser.attribValue);
        } else {
          setAttribute(parser.tag, parser.attribName, parser.attribValue);
          emitNode(parser, "onattribute", {
            name: parser.attribName,
            value: parser.attribValue
          });
        }
        parser.attribName = parser.attribValue = "";
      }
      function openTag(parser, selfClosing) {
        if (parser.opt.xmlns) {
          var tag = parser.tag;
          var qn = qname(parser.tagName);
          tag.prefix = qn.prefix;
          tag.local = qn.local;
          tag.uri = tag.ns[qn.prefix] || "";
          if (tag.prefix && !tag.uri) {
            strictFail(
              parser,
              "Unbound namespace prefix: " + JSON.stringify(parser.tagName)
            );
            tag.uri = qn.prefix;
          }
          var parent = parser.tags[parser.tags.length - 1] || parser;
          if (tag.ns && parent.ns !== tag.ns) {
            Object.keys(tag.ns).forEach(function(p) {
              emitNode(parser, "onopennamespace", {
                prefix: p,
                uri: tag.ns[p]
              });
            });
          }
          for (var i = 0, l = parser.attribList.length; i < l; i++) {
            var nv = parser.attribList[i];
            var name = nv[0];
            var value = nv[1];
            var qualName = qname(name, true);
            var prefix = qualName.prefix;
            var local = qualName.local;
            var uri = prefix === "" ? "" : tag.ns[prefix] || "";
            var a = {
              name,
              value,
              prefix,
              local,
              uri
            };
            if (prefix && prefix !== "xmlns" && !uri) {
              strictFail(
                parser,
                "Unbound namespace prefix: " + JSON.stringify(prefix)
              );
              a.uri = prefix;
            }
            setAttribute(parser.tag, name, a);
            emitNode(parser, "onattribute", a);
          }
          parser.attribList.length = 0;
        }
        parser.tag.isSelfClosing = !!selfClosing;
        parser.sawRoot = true;
        if (parser.opt.maxTagDepth && parser.tags.length >= parser.opt.maxTagDepth) {
          fatalError(parser, "Max tag depth exceeded");
        }
        parser.tags.push(parser.tag);
        parser.openTagCounts[parser.tag.name] = (parser.openTagCounts[parser.tag.name] || 0) + 1;
        emitNode(parser, "onopentag", parser.tag);
        if (!selfClosing) {
          if (!parser.noscript && parser.tagName.toLowerCase() === "script") {
            parser.state = S.SCRIPT;
          } else {
            parser.state = S.TEXT;
          }
          parser.tag = null;
          parser.tagName = "";
        }
        parser.attribName = parser.attribValue = "";
        parser.attribList.length = 0;
      }
      function closeTag(parser) {
        if (!parser.tagName) {
          strictFail(parser, "Weird empty close tag.");
          parser.textNode += "</>";
          parser.state = S.TEXT;
          return;
        }
        if (parser.script) {
          if (parser.tagName !== "script") {
            parser.script += "</" + parser.tagName + ">";
            parser.tagName = "";
            parser.state = S.SCRIPT;
            return;
          }
          emitNode(parser, "onscript", parser.script);
          parser.script = "";
        }
        var t = parser.tags.length;
        var tagName = parser.tagName;
        if (!parser.strict) {
          tagName = tagName[parser.looseCase]();
        }
        var closeTo = tagName;
        if (!parser.openTagCounts[closeTo]) {
          if (t > 0) strictFail(parser, "Unexpected close tag");
          t = 0;
        }
        while (t--) {
          var close = parser.tags[t];
          if (close.name !== closeTo) {
            strictFail(parser, "Unexpected close tag");
          } else {
            break;
          }
        }
        if (t < 0) {
          strictFail(parser, "Unmatched closing tag: " + parser.tagName);
          parser.textNode += "</" + parser.tagName + ">";
          parser.state = S.TEXT;
          return;
        }
        parser.tagName = tagName;
        var s2 = parser.tags.length;
        while (s2-- > t) {
          var tag = parser.tag = parser.tags.pop();
          parser.tagName = parser.tag.name;
          parser.openTagCounts[parser.tagName]--;
          emitNode(parser, "onclosetag", parser.tagName);
          var parent = parser.tags[parser.tags.length - 1] || parser;
          if (parser.opt.xmlns && tag.ns !== parent.ns) {
            Object.keys(tag.ns).forEach(function(p) {
              var n = tag.ns[p];
              emitNode(parser, "onclosenamespace", { prefix: p, uri: n });
            });
          }
        }
        if (t === 0) parser.closedRoot = true;
        parser.tagName = parser.attribValue = parser.attribName = "";
        parser.attribList.length = 0;
        parser.state = S.TEXT;
      }
      function parseEntity(parser) {
        var entity = parser.entity;
        var entityLC = entity.toLowerCase();
        var num;
        var numStr = "";
        if (parser.ENTITIES[entity]) {
          return parser.ENTITIES[entity];
        }
        if (parser.ENTITIES[entityLC]) {
          return parser.ENTITIES[entityLC];
        }
        entity = entityLC;
        if (entity.charAt(0) === "#") {
          if (entity.charAt(1) === "x") {
            entity = entity.slice(2);
            num = parseInt(entity, 16);
            numStr = num.toString(16);
          } else {
            entity = entity.slice(1);
            num = parseInt(entity, 10);
            numStr = num.toString(10);
          }
        }
        entity = entity.replace(/^0+/, "");
        if (isNaN(num) || numStr.toLowerCase() !== entity || num < 0 || num > 1114111 || !isXmlChar(num)) {
          strictFail(parser, "Invalid character entity");
          return "&" + parser.entity + ";";
        }
        return String.fromCodePoint(num);
      }
      function isXmlChar(num) {
        return num === 9 || num === 10 || num === 13 || num >= 32 && num <= 55295 || num >= 57344 && num <= 65533 || num >= 65536 && num <= 1114111;
      }
      function beginWhiteSpace(parser, c) {
        if (c === "<") {
          parser.state = S.OPEN_WAKA;
          parser.startTagPosition = parser.position;
        } else if (!isWhitespace(c)) {
          strictFail(parser, "Non-whitespace before first tag.");
          parser.textNode = c;
          parser.state = S.TEXT;
        }
      }
      function charAt(chunk, i) {
        var result = "";
        if (i < chunk.length) {
          result = chunk.charAt(i);
        }
        return result;
      }
      function write(chunk) {
        var parser = this;
        if (this.error) {
          throw this.error;
        }
        if (parser.closed) {
          return error(
            parser,
            "Cannot write after close. Assign an onready handler."
          );
        }
        if (chunk === null) {
          return end(parser);
        }
        if (typeof chunk === "object") {
          chunk = chunk.toString();
        }
        var i = 0;
        var c = "";
        var reprocess = false;
        while (true) {
          c = charAt(chunk, i++);
          parser.c = c;
          if (!c) {
            break;
          }
          if (parser.trackPosition && !reprocess) {
            parser.position++;
            if (c === "\n") {
              parser.line++;
              parser.column = 0;
            } else {
              parser.column++;
            }
          }
          reprocess = false;
          switch (parser.state) {
            case S.BEGIN:
              parser.state = S.BEGIN_WHITESPACE;
              if (c === "\uFEFF") {
                continue;
              }
              beginWhiteSpace(parser, c);
              continue;
            case S.BEGIN_WHITESPACE:
              beginWhiteSpace(parser, c);
              continue;
            case S.TEXT:
              if (parser.sawRoot && !parser.closedRoot) {
                var starti = i - 1;
                while (c && c !== "<" && c !== "&") {
                  c = charAt(chunk, i++);
                  if (c && parser.trackPosition) {
                    parser.position++;
                    if (c === "\n") {
                      parser.line++;
                      parser.column = 0;
                    } else {
                      parser.column++;
                    }
                  }
                }
                parser.textNode += chunk.substring(starti, i - 1);
              }
              if (c === "<" && !(parser.sawRoot && parser.closedRoot && !parser.strict)) {
                parser.state = S.OPEN_WAKA;
                parser.startTagPosition = parser.position;
              } else {
                if (!isWhitespace(c) && (!parser.sawRoot || parser.closedRoot)) {
                  strictFail(parser, "Text data outside of root node.");
                }
                if (c === "&") {
                  parser.state = S.TEXT_ENTITY;
                } else {
                  parser.textNode += c;
                }
              }
              continue;
            case S.SCRIPT:
              if (c === "<") {
                parser.state = S.SCRIPT_ENDING;
              } else {
                parser.script += c;
              }
              continue;
            case S.SCRIPT_ENDING:
              if (c === "/") {
                parser.state = S.CLOSE_TAG;
              } else {
                parser.script += "<" + c;
                parser.state = S.SCRIPT;
              }
              continue;
            case S.OPEN_WAKA:
              if (c === "!") {
                parser.state = S.SGML_DECL;
                parser.sgmlDecl = "";
              } else if (isWhitespace(c)) {
              } else if (isMatch(nameStart, c)) {
                parser.state = S.OPEN_TAG;
                parser.tagName = c;
              } else if (c === "/") {
                parser.state = S.CLOSE_TAG;
                parser.tagName = "";
              } else if (c === "?") {
                parser.state = S.PROC_INST;
                parser.procInstName = parser.procInstBody = "";
              } else {
                strictFail(parser, "Unencoded <");
                if (parser.startTagPosition + 1 < parser.position) {
                  var pad = parser.position - parser.startTagPosition;
                  c = new Array(pad).join(" ") + c;
                }
                parser.textNode += "<" + c;
                parser.state = S.TEXT;
              }
              continue;
            case S.SGML_DECL:
              if (parser.sgmlDecl + c === "--") {
                parser.state = S.COMMENT;
                parser.comment = "";
                parser.sgmlDecl = "";
                continue;
              }
              if (parser.doctype && parser.doctype !== true && parser.sgmlDecl) {
                parser.state = S.DOCTYPE_DTD;
                parser.doctype += "<!" + parser.sgmlDecl + c;
                parser.sgmlDecl = "";
              } else if (parser.sgmlDecl.length < 7 && CDATAre.test(parser.sgmlDecl + c)) {
                if (!parser.sawRoot || parser.closedRoot) {
                  strictFail(parser, "CDATA section outside of root node.");
                }
                emitNode(parser, "onopencdata");
                parser.state = S.CDATA;
                parser.sgmlDecl = "";
                parser.cdata = "";
              } else if (parser.sgmlDecl.length < 7 && DOCTYPEre.test(parser.sgmlDecl + c)) {
                parser.state = S.DOCTYPE;
                if (parser.doctype || parser.sawRoot) {
                  strictFail(
                    parser,
                    "Inappropriately located doctype declaration"
                  );
                }
                parser.doctype = "";
                parser.sgmlDecl = "";
              } else if (c === ">") {
                emitNode(parser, "onsgmldeclaration", parser.sgmlDecl);
                parser.sgmlDecl = "";
                parser.state = S.TEXT;
              } else if (isQuote(c)) {
                parser.state = S.SGML_DECL_QUOTED;
                parser.q = c;
                parser.sgmlDecl += c;
              } else {
                parser.sgmlDecl += c;
              }
              continue;
            case S.SGML_DECL_QUOTED:
              if (c === parser.q) {
                parser.state = S.SGML_DECL;
                parser.q = "";
              }
              parser.sgmlDecl += c;
              continue;
            case S.DOCTYPE:
              if (c === ">") {
                parser.state = S.TEXT;
                emitNode(parser, "ondoctype", parser.doctype);
                parser.doctype = true;
              } else {
                parser.doctype += c;
                if (c === "[") {
                  parser.state = S.DOCTYPE_DTD;
                } else if (isQuote(c)) {
                  parser.state = S.DOCTYPE_QUOTED;
                  parser.q = c;
                }
              }
              continue;
            case S.DOCTYPE_QUOTED:
              parser.doctype += c;
              if (c === parser.q) {
                parser.q = "";
                parser.state = S.DOCTYPE;
              }
              continue;
            case S.DOCTYPE_DTD:
              if (c === "]") {
                parser.doctype += c;
                parser.state = S.DOCTYPE;
              } else if (c === "<") {
                parser.state = S.OPEN_WAKA;
                parser.startTagPosition = parser.position;
              } else if (isQuote(c)) {
                parser.doctype += c;
                parser.state = S.DOCTYPE_DTD_QUOTED;
                parser.q = c;
              } else {
                parser.doctype += c;
              }
              continue;
            case S.DOCTYPE_DTD_QUOTED:
              parser.doctype += c;
              if (c === parser.q) {
                parser.state = S.DOCTYPE_DTD;
                parser.q = "";
              }
              continue;
            case S.COMMENT:
              if (c === "-") {
                parser.state = S.COMMENT_ENDING;
              } else {
                parser.comment += c;
              }
              continue;
            case S.COMMENT_ENDING:
              if (c === "-") {
                parser.state = S.COMMENT_ENDED;
                parser.comment = textopts(parser.opt, parser.comment);
                if (parser.comment) {
                  emitNode(parser, "oncomment", parser.comment);
                }
                parser.comment = "";
              } else {
                parser.comment += "-" + c;
                parser.state = S.COMMENT;
              }
              continue;
            case S.COMMENT_ENDED:
              if (c !== ">") {
                strictFail(parser, "Malformed comment");
                parser.comment += "--" + c;
                parser.state = S.COMMENT;
              } else if (parser.doctype && parser.doctype !== true) {
                parser.state = S.DOCTYPE_DTD;
              } else {
                parser.state = S.TEXT;
              }
              continue;
            case S.CDATA:
              var starti = i - 1;
              while (c && c !== "]") {
                c = charAt(chunk, i++);
                if (c && parser.trackPosition) {
                  parser.position++;
                  if (c === "\n") {
                    parser.line++;
                    parser.column = 0;
                  } else {
                    parser.column++;
                  }
                }
              }
              parser.cdata += chunk.substring(starti, i - 1);
              if (c === "]") {
                parser.state = S.CDATA_ENDING;
              }
              continue;
            case S.CDATA_ENDING:
              if (c === "]") {
                parser.state = S.CDATA_ENDING_2;
              } else {
                parser.cdata += "]" + c;
                parser.state = S.CDATA;
              }
              continue;
            case S.CDATA_ENDING_2:
              if (c === ">") {
                if (parser.cdata) {
                  emitNode(parser, "oncdata", parser.cdata);
                }
                emitNode(parser, "onclosecdata");
                parser.cdata = "";
                parser.state = S.TEXT;
              } else if (c === "]") {
                parser.cdata += "]";
              } else {
                parser.cdata += "]]" + c;
                parser.state = S.CDATA;
              }
              continue;
            case S.PROC_INST:
              if (c === "?") {
                parser.state = S.PROC_INST_ENDING;
              } else if (isWhitespace(c)) {
                parser.state = S.PROC_INST_BODY;
              } else {
                parser.procInstName += c;
              }
              continue;
            case S.PROC_INST_BODY:
              if (!parser.procInstBody && isWhitespace(c)) {
                continue;
              } else if (c === "?") {
                parser.state = S.PROC_INST_ENDING;
              } else {
                parser.procInstBody += c;
              }
              continue;
            case S.PROC_INST_ENDING:
              if (c === ">") {
                const procInstEndData = {
                  name: parser.procInstName,
                  body: parser.procInstBody
                };
                validateXmlDeclarationEncoding(parser, procInstEndData);
                emitNode(parser, "onprocessinginstruction", procInstEndData);
                parser.procInstName = parser.procInstBody = "";
                if (parser.doctype && parser.doctype !== true) {
                  parser.state = S.DOCTYPE_DTD;
                } else {
                  parser.state = S.TEXT;
                }
              } else if (c === "?") {
                parser.procInstBody += "?";
              } else {
                parser.procInstBody += "?" + c;
                parser.state = S.PROC_INST_BODY;
              }
              continue;
            case S.OPEN_TAG:
              if (isMatch(nameBody, c)) {
                parser.tagName += c;
              } else {
                newTag(parser);
                if (c === ">") {
                  openTag(parser);
                } else if (c === "/") {
                  parser.state = S.OPEN_TAG_SLASH;
                } else {
                  if (!isWhitespace(c)) {
                    strictFail(parser, "Invalid character in tag name");
                  }
                  parser.state = S.ATTRIB;
                }
              }
              continue;
            case S.OPEN_TAG_SLASH:
              if (c === ">") {
                openTag(parser, true);
                closeTag(parser);
              } else {
                strictFail(
                  parser,
                  "Forward-slash in opening tag not followed by >"
                );
                parser.state = S.ATTRIB;
              }
              continue;
            case S.ATTRIB:
              if (isWhitespace(c)) {
                continue;
              } else if (c === ">") {
                openTag(parser);
              } else if (c === "/") {
                parser.state = S.OPEN_TAG_SLASH;
              } else if (isMatch(nameStart, c)) {
                parser.attribName = c;
                parser.attribValue = "";
                parser.state = S.ATTRIB_NAME;
              } else {
                strictFail(parser, "Invalid attribute name");
              }
              continue;
            case S.ATTRIB_NAME:
              if (c === "=") {
                parser.state = S.ATTRIB_VALUE;
              } else if (c === ">") {
                strictFail(parser, "Attribute without value");
                parser.attribValue = parser.attribName;
                attrib(parser);
                openTag(parser);
              } else if (isWhitespace(c)) {
                parser.state = S.ATTRIB_NAME_SAW_WHITE;
              } else if (isMatch(nameBody, c)) {
                parser.attribName += c;
              } else {
                strictFail(parser, "Invalid attribute name");
              }
              continue;
            case S.ATTRIB_NAME_SAW_WHITE:
              if (c === "=") {
                parser.state = S.ATTRIB_VALUE;
              } else if (isWhitespace(c)) {
                continue;
              } else {
                strictFail(parser, "Attribute without value");
                setAttribute(parser.tag, parser.attribName, "");
                parser.attribValue = "";
                emitNode(parser, "onattribute", {
                  name: parser.attribName,
                  value: ""
                });
                parser.attribName = "";
                if (c === ">") {
                  openTag(parser);
                } else if (isMatch(nameStart, c)) {
                  parser.attribName = c;
                  parser.state = S.ATTRIB_NAME;
                } else {
                  strictFail(parser, "Invalid attribute name");
                  parser.state = S.ATTRIB;
                }
              }
              continue;
            case S.ATTRIB_VALUE:
              if (isWhitespace(c)) {
                continue;
              } else if (isQuote(c)) {
                parser.q = c;
                parser.state = S.ATTRIB_VALUE_QUOTED;
              } else {
                if (!parser.opt.unquotedAttributeValues) {
                  error(parser, "Unquoted attribute value");
                }
                parser.state = S.ATTRIB_VALUE_UNQUOTED;
                parser.attribValue = c;
              }
              continue;
            case S.ATTRIB_VALUE_QUOTED:
              if (c !== parser.q) {
                if (c === "&") {
                  parser.state = S.ATTRIB_VALUE_ENTITY_Q;
                } else {
                  parser.attribValue += c;
                }
                continue;
              }
              attrib(parser);
              parser.q = "";
              parser.state = S.ATTRIB_VALUE_CLOSED;
              continue;
            case S.ATTRIB_VALUE_CLOSED:
              if (isWhitespace(c)) {
                parser.state = S.ATTRIB;
              } else if (c === ">") {
                openTag(parser);
              } else if (c === "/") {
                parser.state = S.OPEN_TAG_SLASH;
              } else if (isMatch(nameStart, c)) {
                strictFail(parser, "No whitespace between attributes");
                parser.attribName = c;
                parser.attribValue = "";
                parser.state = S.ATTRIB_NAME;
              } else {
                strictFail(parser, "Invalid attribute name");
              }
              continue;
            case S.ATTRIB_VALUE_UNQUOTED:
              if (!isAttribEnd(c)) {
                if (c === "&") {
                  parser.state = S.ATTRIB_VALUE_ENTITY_U;
                } else {
                  parser.attribValue += c;
                }
                continue;
              }
              attrib(parser);
              if (c === ">") {
                openTag(parser);
              } else {
                parser.state = S.ATTRIB;
              }
              continue;
            case S.CLOSE_TAG:
              if (!parser.tagName) {
                if (isWhitespace(c)) {
                  continue;
                } else if (notMatch(nameStart, c)) {
                  if (parser.script) {
                    parser.script += "</" + c;
                    parser.state = S.SCRIPT;
                  } else {
                    strictFail(parser, "Invalid tagname in closing tag.");
                  }
                } else {
                  parser.tagName = c;
                }
              } else if (c === ">") {
                closeTag(parser);
              } else if (isMatch(nameBody, c)) {
                parser.tagName += c;
              } else if (parser.script) {
                parser.script += "</" + parser.tagName + c;
                parser.tagName = "";
                parser.state = S.SCRIPT;
              } else {
                if (!isWhitespace(c)) {
                  strictFail(parser, "Invalid tagname in closing tag");
                }
                parser.state = S.CLOSE_TAG_SAW_WHITE;
              }
              continue;
            case S.CLOSE_TAG_SAW_WHITE:
              if (isWhitespace(c)) {
                continue;
              }
              if (c === ">") {
                closeTag(parser);
              } else {
                strictFail(parser, "Invalid characters in closing tag");
              }
              continue;
            case S.TEXT_ENTITY:
            case S.ATTRIB_VALUE_ENTITY_Q:
            case S.ATTRIB_VALUE_ENTITY_U:
              var returnState;
              var buffer;
              switch (parser.state) {
                case S.TEXT_ENTITY:
                  returnState = S.TEXT;
                  buffer = "textNode";
                  break;
                case S.ATTRIB_VALUE_ENTITY_Q:
                  returnState = S.ATTRIB_VALUE_QUOTED;
                  buffer = "attribValue";
                  break;
                case S.ATTRIB_VALUE_ENTITY_U:
                  returnState = S.ATTRIB_VALUE_UNQUOTED;
                  buffer = "attribValue";
                  break;
              }
              if (c === ";") {
                var parsedEntity = parseEntity(parser);
                var isNumericEntity = parser.entity.charAt(0) === "#";
                if (parser.opt.unparsedEntities && !isNumericEntity && // an unknown entity comes back as is, so it is text
                parsedEntity !== "&" + parser.entity + ";" && !Object.values(sax2.XML_ENTITIES).includes(parsedEntity)) {
                  parser.entity = "";
                  parser.state = returnState;
                  if ((parser.entityCount += 1) > parser.opt.maxEntityCount) {
                    fatalError(
                      parser,
                      "Parsed entity count exceeds max entity count"
                    );
                  }
                  if (parser.entityDepth >= parser.opt.maxEntityDepth) {
                    fatalError(
                      parser,
                      "Parsed entity depth exceeds max entity depth"
                    );
                  }
                  parser.entityDepth += 1;
                  try {
                    parser.write(parsedEntity);
                  } finally {
                    parser.entityDepth -= 1;
                  }
                } else {
                  parser[buffer] += parsedEntity;
                  parser.entity = "";
                  parser.state = returnState;
                }
              } else if (isMatch(parser.entity.length ? entityBody : entityStart, c)) {
                parser.entity += c;
              } else {
                strictFail(parser, "Invalid character in entity name");
                parser[buffer] += "&" + parser.entity;
                if (parser.strict) {
                  parser[buffer] += c;
                } else {
                  i--;
                  reprocess = true;
                }
                parser.entity = "";
                parser.state = returnState;
              }
              continue;
            default: {
              throw new Error(parser, "Unknown state: " + parser.state);
            }
          }
        }
        parser.received += chunk.length;
        if (parser.received >= parser.bufferCheckPosition) {
          checkBufferLength(parser);
        }
        return parser;
      }
      if (!String.fromCodePoint) {
        ;
        (function() {
          var stringFromCharCode = String.fromCharCode;
          var floor = Math.floor;
          var fromCodePoint = function() {
            var MAX_SIZE = 16384;
            var codeUnits = [];
            var highSurrogate;
            var lowSurrogate;
            var index = -1;
            var length = arguments.length;
            if (!length) {
              return "";
            }
            var result = "";
            while (++index < length) {
              var codePoint = Number(arguments[index]);
              if (!isFinite(codePoint) || // `NaN`, `+Infinity`, or `-Infinity`
              codePoint < 0 || // not a valid Unicode code point
              codePoint > 1114111 || // not a valid Unicode code point
              floor(codePoint) !== codePoint) {
                throw RangeError("Invalid code point: " + codePoint);
              }
              if (codePoint <= 65535) {
                codeUnits.push(codePoint);
              } else {
                codePoint -= 65536;
                highSurrogate = (codePoint >> 10) + 55296;
                lowSurrogate = codePoint % 1024 + 56320;
                codeUnits.push(highSurrogate, lowSurrogate);
              }
              if (index + 1 === length || codeUnits.length > MAX_SIZE) {
                result += stringFromCharCode.apply(null, codeUnits);
                codeUnits.length = 0;
              }
            }
            return result;
          };
          if (Object.defineProperty) {
            Object.defineProperty(String, "fromCodePoint", {
              value: fromCodePoint,
              configurable: true,
              writable: true
            });
          } else {
            String.fromCodePoint = fromCodePoint;
          }
        })();
      }
    })(typeof exports === "undefined" ? exports.sax = {} : exports);
  }
});

// src/logs/clues.ts
var HEAD_LINES = 2e3;
var MAX_HEAD_CHARACTERS = 2e5;
var MAX_LATER_LINES = 200;
var MAX_PREFIXES = 500;
var MAX_LINE_LENGTH = 2e3;
var ClueSample = class {
  head = /* @__PURE__ */ new Set();
  headCharacters = 0;
  later = /* @__PURE__ */ new Set();
  prefixesByPlace = /* @__PURE__ */ new Map();
  get lines() {
    return [...this.head, ...this.later];
  }
  get prefixes() {
    return [...this.prefixesByPlace.values()];
  }
  addHeadLine(text) {
    if (this.headCharacters > MAX_HEAD_CHARACTERS) return;
    const line = text.slice(0, MAX_LINE_LENGTH);
    if (this.head.size < this.head.add(line).size) this.headCharacters += line.length;
    const prefix = this.prefixesByPlace.size < MAX_PREFIXES ? parseKlogPrefix(text) : null;
    if (prefix) this.prefixesByPlace.set(`${prefix.program ?? ""} ${prefix.file}:${prefix.line}`, prefix);
  }
  addFactLine(text) {
    const line = text.slice(0, MAX_LINE_LENGTH);
    this.later.delete(line);
    this.later.add(line);
    if (this.later.size > MAX_LATER_LINES) this.later.delete(this.later.values().next().value ?? line);
  }
};

// src/logs/extent.ts
var MAX_LINES = { indented: 40, report: 600, above: 80, title: 16 };
var CONTINUATION = /^(?:goroutine \d|\[signal |[\w./*()[\]-]{1,300}\(.*\)$|created by |[Cc]aused by|> (?!Task|Run |Get more)|\s+\||\s*\d+ +\||\s*--> |\s*\^|index \w+\.\.|[-+@]{2,3} )/;
var REPEATED_OPENING = /^\s*(?:npm (?:error|ERR!)|E:|remote:|ERROR:|\[error\]|\[ERROR\]|E(?= {2}|$))/;
var FILE_ALONE = /^[\w@/.-]{1,300}\.\w{1,8}$/;
var STEP_ENDS = "##[error]Process ";
function readExtent(head, { test = "" }, layout, context) {
  const { until, above, gather, nameUntil } = layout;
  const following = context.after(until || gather ? MAX_LINES.report : MAX_LINES.indented);
  const under = until ? upTo(until, following) : continuation(head, following, layout);
  const blanks = test === "" && !hasText(under[0] ?? head) ? 1 : 0;
  const title = nameUntil ? upTo(nameUntil, under.slice(blanks, MAX_LINES.title)) : [];
  const own = under.slice(blanks + title.length).filter(hasText);
  const end = under.findLast(hasText);
  return {
    title: title.filter(hasText),
    body: gather?.(test, own, context) ?? [...above ? since(above, context) : [], ...own],
    lastLine: end?.line ?? head.line,
    later: following.slice(end ? following.indexOf(end) + 1 : 0)
  };
}
function continuesMessage(head, context) {
  const opening = REPEATED_OPENING.exec(ownText(head))?.[0];
  if (opening === void 0) return false;
  const before = context.before(MAX_LINES.indented);
  const run = before.slice(before.findLastIndex((record) => !ownText(record).startsWith(opening)) + 1);
  return run.some(({ text }) => classifyLine(text)?.kind === "stated");
}
function hasText(record) {
  return ownText(record).replace(REPEATED_OPENING, "").trim() !== "";
}
function upTo(end, lines) {
  const length = lines.findIndex((record) => end.test(ownText(record)) || record.text.startsWith(STEP_ENDS));
  return length < 0 ? lines : lines.slice(0, length);
}
function since(start, context) {
  const before = context.before(MAX_LINES.above);
  const index = before.findLastIndex((record) => start.test(ownText(record)));
  return index < 0 ? [] : before.slice(index).filter(hasText);
}
function continuation(head, following, { continues, reason }) {
  const opening = REPEATED_OPENING.exec(ownText(head))?.[0];
  const indent = indentOf(ownText(head));
  const announces = (continues && !reason) === true || head.text.trimEnd().endsWith(":");
  const body = [];
  for (const record of following) {
    if (!hasText(record)) continue;
    const text = ownText(record);
    const isBoxed = head.text.startsWith("\u2502") && record.text.startsWith("\u2502");
    const isMarked = isBoxed || CONTINUATION.test(text) || opening !== void 0 && text.startsWith(opening);
    const isAnnounced = announces && (body.length === 0 || FILE_ALONE.test(text)) && text === withoutMargin(record.text);
    if (!isMarked && !isAnnounced && indentOf(text) <= indent) break;
    const kind = classifyLine(record.text)?.kind;
    if (kind === "test" || kind === "exit" && !isMarked && indentOf(text) === 0) break;
    body.push(record);
  }
  return body;
}
function indentOf(text) {
  return text.length - text.trimStart().length;
}

// src/logs/key-line.ts
var MAX_LINES2 = { message: 5, changed: 2 };
var ENOUGH_WORDS = 2;
var STACK_FRAME = /^\s*(?:at \S|❯ |File "|\.\.\. \d+ more|stack backtrace:|\d+: (?:0x\w+ - )?(?:[<\w]\S*::|rust_begin_unwind))/;
var SAYS_NO_REASON = /^\s*(?:\S+:\d+(?:: [A-Z]\w+Error)?$|In \[.*\] at: |Test: +\t|(?:> +)?\d+ *\||(?:\| *)?[~^]+$|<\*.*>: ?\{?$|\w+: (?:\{.*|".*",|\w+,)$|[{}],?$|\w+ += )/;
var COMPARED_VALUE = /^(?:\[ERROR\])?\s*(?:(?:[Ee]xpected|Received|symbol|[Aa]ctual|left|right|[Gg]ot|want|Messages|Locator)(?: [a-z ]{1,20})? ?:|Expected$|(?:not )?to (?:equal|be|have|contain|match|receive)\b|<.{1,200}>: )/;
var ANNOUNCES_DIFF = /\bdiff\b.{0,40}:$|\+\w+\):?$|^\s*(?:Error: )?expect\(|^Failed asserting that two/i;
var CHANGED_LINE = /^\s*[-+](?![-+]{2}| (?:Expected|Received|Snapshot)\b)\s*\S/;
var UNFINISHED = /:$|\d: Failure$|Test Panicked$/;
var [OPENS_JSON, MESSAGE_FIELD] = [/ \{$/, /^\s*"(?:message|error_description|detail)": "/i];
var CAUSED_BY = /^\s*(?:[Cc]aused by|\[cause\]): (?:[\w.$]+: )?(?=\S)/;
function readKey(head, body, shape) {
  const lines = body.filter((record) => !isFrame(record) && !SAYS_NO_REASON.test(ownText(record)));
  const found = findReason(lines, shape);
  const rest = found ? lines.slice(lines.indexOf(found) + 1) : lines;
  const opening = found && shape?.continues ? [head, found] : [found ?? head];
  const message = shape?.lists ? opening : finish(opening, rest, shape);
  const cause = rest.findLast((record) => CAUSED_BY.test(ownText(record)) && countTellingWords(record.text) > 2);
  const isNews = cause !== void 0 && !join(message).includes(ownText(cause).replace(CAUSED_BY, "").trim());
  return {
    record: { ...opening[0] ?? head, text: join(redactAmong(isNews ? [...message, cause] : message, body)) },
    found,
    quotedLines: [found, cause].flatMap((record) => record?.line ?? [])
  };
}
function isFrame(record) {
  return STACK_FRAME.test(ownText(record));
}
function findReason(lines, shape) {
  if (shape?.reason) return shape.reason(lines);
  if (shape?.continues || shape?.above) return lines[0];
  if (shape?.kind !== "test" || shape.lists) return void 0;
  return lines.find(({ text }) => countTellingWords(text) > 0);
}
function finish(opening, rest, shape) {
  if (ANNOUNCES_DIFF.test(ownText(opening[0])) && !COMPARED_VALUE.test(ownText(rest[0]))) {
    const changed = rest.filter((record) => CHANGED_LINE.test(ownText(record)));
    if (changed.length > 0) return [...opening, ...changed.slice(0, MAX_LINES2.changed)];
  }
  const inJson = OPENS_JSON.test(join(opening)) && rest.find((record) => MESSAGE_FIELD.test(ownText(record)));
  if (inJson) return [...opening, inJson];
  const message = [...opening];
  for (const next of rest.slice(0, MAX_LINES2.message - opening.length)) {
    const text = join(message);
    const saysTooLittle = shape !== null && !isWrapper(shape.kind) && countTellingWords(text) < ENOUGH_WORDS;
    const goesOn = UNFINISHED.test(text) || saysTooLittle && mayGoOn(opening[0], next);
    if (!goesOn && !COMPARED_VALUE.test(ownText(next))) break;
    message.push(next);
  }
  return message;
}
function redactAmong(picked, body) {
  const clean = withoutSecrets(body.slice(0, body.findLastIndex((record) => picked.includes(record)) + 1));
  return picked.map((record) => clean[body.indexOf(record)] ?? record);
}
function mayGoOn(first, next) {
  return indentOf(ownText(next)) >= indentOf(ownText(first)) && classifyLine(next.text)?.kind !== "exit";
}
function join([opening, ...rest]) {
  const parts = rest.map((record) => ownText(record).replace(REPEATED_OPENING, "").replace("##[warning]", "").trim());
  return [opening?.text.trimEnd(), ...parts].join(" ");
}

// src/logs/location.ts
var FILE_AND_LINE = /(?<![\w@/.\\-])(?:file:\/\/|webpack:\/\/\/)?((?:[A-Z]:)?[\w@/.\\-]{1,300}\.(?:go|py|rs|[cm]?[jt]sx?|java|kt|scala|groovy|rb|php|cs|exs?|c|cc|cpp|h|hpp|swift|dart|vue|rst))(?::|", line |:line )(\d+)/;
var LIBRARY_FRAME = /node_modules|node:|(?:site|dist)-packages|\/lib\/python|\/rustc\/|\/\.cargo\/|\/pkg\/mod\/|\/gems\/|\/vendor\/|\/(?:hostedtoolcache|usr\/local)\/go\/|(?:^\s*(?:internal\/)?|\/src\/)(?:runtime|testing|reflect|time|sync)\/[\w/]+\.go|^\s*testing\.go:|_testmain\.go|\bat (?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|mockito|testng)|java|jdk|sun|kotlin)\./;
var STATED_PLACE = /^\s*(?:In \[.*\] at: |--> |\S+\.py:\d+: \w+$)|panicked at /;
var LEADING_FRAME = /^\s*(?:File "|\S+\.py:\d+: in |Error Trace:)/;
var MAX_EXAMINED = 1e3;
function locate({ file, line }, lines, reason, test) {
  if (line !== void 0) return file === void 0 ? null : { file, line: Number(line) };
  const places = lines.flatMap(readPlace);
  const above = places.filter(({ at }) => at < reason.line);
  const below = places.filter(({ at, text }) => at >= reason.line && !LEADING_FRAME.test(text));
  const wordsOfTest = test?.split(/[^\w$]/) ?? [];
  const found = below.find(({ text }) => STATED_PLACE.test(text)) ?? above.findLast(({ text }) => LEADING_FRAME.test(text)) ?? below.find((place) => wordsOfTest.includes(stemOf(place.file))) ?? below[0] ?? above.at(-1) ?? places.at(-1);
  return found ? { file: found.file, line: found.line } : null;
}
function readPlace(record) {
  const text = ownText(record).slice(0, MAX_EXAMINED);
  const [, file, line] = FILE_AND_LINE.exec(text) ?? [];
  return file === void 0 || LIBRARY_FRAME.test(text) ? [] : [{ file, line: Number(line), text, at: record.line }];
}
function stemOf(file) {
  return file.replace(/^.*[/\\]|\.\w+$/g, "");
}

// src/logs/sequel.ts
var LINES_TO_OUTCOME = 3;
var LINES_OF_PROGRESS = 2;
var IGNORES = /^(?:\++ (?:true|:)|\.\.\.ignoring)$/;
var VERDICT = /^\s*(?:--- (?:PASS|FAIL)|PASSED\b|FAIL|panic: |=== RUN )/;
var RAISED_AGAIN = /During handling of the above|The above exception was the direct cause/;
var TRIES_AGAIN = /\b(?:retrying|will retry|trying (?:again|the|an?)|falling back)\b/i;
var TRACE = /^\++ (?!echo |printf |'?\[)/;
var GIVES_UP = /^\++ (?:exit|return) [1-9]/;
var COMMAND = /^\++ (?!\w+=|'?\[|(?:echo|printf|exit|return|set|local|trap|cat|test|sleep|rm|popd|cd|false)\b)/;
function readSequel(later, mayBeExpected) {
  const testPassed = mayBeExpected && later.find(({ text }) => VERDICT.test(text))?.text.includes("PASS") === true;
  return {
    outcome: testPassed ? "ignored" : getsFurther(later) ? "retried" : outcomeIn(later),
    nextCommandLine: later.find(({ text }) => COMMAND.test(text))?.line ?? null
  };
}
function getsFurther(later) {
  const retry = later.slice(0, LINES_TO_OUTCOME).findIndex(({ text }) => TRIES_AGAIN.test(text));
  const next = retry < 0 ? [] : later.slice(retry + 1, retry + 1 + LINES_OF_PROGRESS);
  return next.length === LINES_OF_PROGRESS && next.every(({ text }) => !classifyLine(text) && !complains(text));
}
function outcomeIn(later) {
  let lines = 0;
  for (const { text } of later) {
    if (IGNORES.test(text)) return "ignored";
    if (RAISED_AGAIN.test(text)) return "raised-again";
    const kind = classifyLine(text)?.kind;
    if (GIVES_UP.test(text) || kind === "exit" || kind === "relayed") return "exit";
    if (TRACE.test(text) || countTellingWords(text) > 0 && ++lines >= LINES_TO_OUTCOME) return null;
  }
  return null;
}

// src/logs/block.ts
var MAX_LINES3 = { excerpt: 10, frames: 3, leadIn: 2, toHeading: 60 };
var POINTER_TO_SOURCE = /^\s*--> \S+:\d+/;
var PYTHON_FRAME = /^\s+File "/;
var NOT_OF_NAME = /^\S+:\d+$|(?: \[\S+:\d+\])?:$/;
var NEVER_EXPECTED = /* @__PURE__ */ new Set(["test", "diagnostic", "exception"]);
function readBlock(head, context) {
  const classified = classifyLine(head.text)?.kind;
  const { shape = null, groups = {} } = (classified && findShape(head.text)) ?? {};
  const layout = shape ?? {};
  const captures = { ...readHeading(layout, context), ...groups };
  const { title, body, later, lastLine } = readExtent(head, captures, layout, context);
  const key = readKey(head, body, shape);
  const kind = classified && isReport(head, key, layout, context) ? reviseKind(classified, body, key) : "output";
  const tests = kind === "output" && !layout.passedOnRetry ? [] : nameTests(captures, title, body, layout);
  const opening = [...kind === "exception" ? lastPythonFrame(context) : [], head];
  return {
    kind,
    shape,
    head,
    key: key.record,
    quotedLines: key.quotedLines,
    reason: captures.says || (key.found || kind !== "test" && !layout.lists ? ownText(key.record).trim() : null),
    excerpt: chooseExcerpt(opening, body, key),
    lines: [...opening, ...body],
    isCut: later.length === 0,
    lastLine,
    tests,
    location: locate(captures, [...opening, ...title, ...body], key.found ?? head, tests[0]),
    ...readSequel(later, !NEVER_EXPECTED.has(kind))
  };
}
function readHeading({ heading }, context) {
  if (!heading) return {};
  const above = context.before(MAX_LINES3.toHeading).map(ownText);
  return heading.exec(above.findLast((text) => heading.test(text)) ?? "")?.groups ?? {};
}
function isReport(head, { found }, layout, context) {
  if (layout.passedOnRetry || layout.needsReason && !found) return false;
  return !layout.oneMessage || !continuesMessage(head, context);
}
function reviseKind(kind, [next], { quotedLines }) {
  if (isWrapper(kind) && quotedLines.length > 0) return "stated";
  return kind === "stated" && POINTER_TO_SOURCE.test(ownText(next)) ? "diagnostic" : kind;
}
function nameTests({ test = "" }, title, body, { lists }) {
  if (lists) return body.flatMap((record) => lists.exec(ownText(record))?.[1] ?? []);
  const parts = [test, ...title.map((record) => ownText(record).trim().replace(NOT_OF_NAME, ""))];
  const name = parts.filter(Boolean).join(" ").trim();
  return name === "" ? [] : [name];
}
function lastPythonFrame(context) {
  const before = context.before(MAX_LINES3.frames + 1);
  const frame = before.findLastIndex((record) => PYTHON_FRAME.test(ownText(record)));
  const lines = frame < 0 ? [] : before.slice(frame);
  return lines.every((record) => ownText(record).startsWith(" ")) ? lines : [];
}
function chooseExcerpt(opening, body, { found }) {
  const at = found ? body.indexOf(found) : 0;
  const leadIn = body.slice(Math.max(0, at - MAX_LINES3.leadIn), at).filter(({ line }, index, { length }) => line + length - index === found?.line);
  const shown = [...opening, ...leadIn];
  let frames = 0;
  for (const record of body.slice(at)) {
    if (shown.length >= MAX_LINES3.excerpt) break;
    const isNoise = isFrame(record) ? ++frames > MAX_LINES3.frames : classifyLine(record.text)?.kind === "exit";
    if (record === found || !isNoise) shown.push(record);
  }
  return shown.map(({ text }) => text);
}

// src/logs/dialect.ts
var PLAIN = { quoted: false, columns: false, folded: false };
var RUNNER_TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/;
var TIMESTAMP_LENGTH = 28;
var COLUMNS = /^[^\t]{0,500}\t[^\t]{0,500}\t/;
var LINES_SAMPLED = 20;
var RUNTIME_PREFIX = /^(?:\d{4}-\S{15,30} )?std(?:out|err) [FP] /;
var JSON_ENVELOPE = /^\{ ?"(?:log":"|[A-Z_]{3,40}" ?: ?"|(?:Time|ImportPath)":"[^"]*","Action":|Action":")/;
var TERMINAL_WIDTH = 80;
var DRAWN_TO_WIDTH = /(?:[=_*#─━-]{2}|%\])$/;
var STARTS_RECORD = /^(?:[IWEF]\d{4} \d\d:|[A-Z][a-z]{2} [ \d]\d \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[.Z ]|\++ |Error: |##\[|(?:FAILED|ERROR) \S+\.py\b)/;
function detectDialect(head) {
  const lines = head.split("\n").filter((line) => line.trim() !== "");
  const sample = lines.slice(0, LINES_SAMPLED);
  return {
    quoted: isQuoted(head),
    columns: sample.length > 0 && sample.every((line) => COLUMNS.test(line)) && !isTable(sample),
    folded: lines.every((line) => line.length <= TERMINAL_WIDTH) && lines.some((line, index) => isBrokenBefore(line, lines[index + 1] ?? ""))
  };
}
function isTable(sample) {
  const [first = "", second = ""] = sample;
  const timed = RUNNER_TIMESTAMP.test(first.replace(COLUMNS, ""));
  return !timed && COLUMNS.exec(first)?.[0] !== COLUMNS.exec(second)?.[0];
}
function isBrokenBefore(line, next) {
  if (next === "" || STARTS_RECORD.test(next) || DRAWN_TO_WIDTH.test(line)) return false;
  const wordDoesNotFit = line.endsWith(" ") && line.length + `${next} `.indexOf(" ") >= TERMINAL_WIDTH;
  return line.length === TERMINAL_WIDTH || line.length < TERMINAL_WIDTH && wordDoesNotFit;
}
function unfold(batch) {
  let breaks = "";
  const pieces = batch.toString().split("\n");
  const rejoined = pieces.map((piece, index) => {
    breaks += "\n";
    if (isBrokenBefore(piece, pieces[index + 1] ?? "")) return piece;
    const ended = piece + breaks;
    breaks = "";
    return ended;
  });
  batch.write(rejoined.join(""));
}
function unwrap(line, { quoted, columns }) {
  const unquoted = quoted && line.startsWith(">") ? line.slice(line[1] === " " ? 2 : 1) : line;
  return columns ? unquoted.replace(COLUMNS, "") : unquoted;
}
function toRecord(stored, line) {
  const timed = RUNNER_TIMESTAMP.test(stored);
  const text = timed ? stored.slice(TIMESTAMP_LENGTH + 1) : stored;
  const time = timed ? stored.slice(0, TIMESTAMP_LENGTH) : void 0;
  return JSON_ENVELOPE.test(text) ? { ...opened(text), line, time } : { text: text.replace(RUNTIME_PREFIX, ""), line, time };
}
function opened(envelope) {
  try {
    const { log, MESSAGE, Output, Action, Test } = JSON.parse(envelope);
    const inner = log ?? MESSAGE ?? Output ?? (Action === void 0 ? envelope : "");
    return {
      text: typeof inner === "string" ? normalizeText(inner).trimEnd().replaceAll("\n", " ") : envelope,
      test: typeof Test === "string" ? Test : void 0
    };
  } catch {
    return { text: envelope };
  }
}

// src/logs/context.ts
var NO_CONTEXT = { before: () => [], after: () => [] };
var REACH = {
  error: { before: 1024, after: 4096 },
  /** `go test -v` prints a test's output before its verdict, and other runners print much before the reason. */
  test: { before: 16384, after: 32768 },
  tail: { before: 16384, after: 0 }
};
var LF = 10;
var CopiedContext = class {
  constructor(lines, { start, end, line }, reach, dialect) {
    this.dialect = dialect;
    const from = nextLineStart(lines, start - reach.before);
    const kept = lines.subarray(from, end + 1 + reach.after);
    this.bytes = Buffer.allocUnsafeSlow(kept.length);
    this.bytes.set(kept);
    this.place = { start: start - from, end: end - from, line };
  }
  dialect;
  bytes;
  place;
  before(count) {
    const records = [];
    for (let { start } = this.place; start > 0 && records.length < count; ) {
      const end = start - 1;
      start = end === 0 ? 0 : this.bytes.lastIndexOf(LF, end - 1) + 1;
      records.push(this.decode(start, end, -1 - records.length));
    }
    return records.reverse();
  }
  after(count) {
    const records = [];
    for (let { end } = this.place; records.length < count; ) {
      const start = end + 1;
      end = this.bytes.indexOf(LF, start);
      if (end < 0) break;
      records.push(this.decode(start, end, 1 + records.length));
    }
    return records;
  }
  decode(start, end, distance) {
    return toRecord(unwrap(this.bytes.toString("utf8", start, end), this.dialect), this.place.line + distance);
  }
};
function contextAmong(records, index) {
  return {
    before: (count) => records.slice(Math.max(0, index - count), index),
    after: (count) => records.slice(index + 1, index + 1 + count)
  };
}
function nextLineStart(lines, position) {
  return position <= 0 ? 0 : lines.indexOf(LF, position - 1) + 1 || lines.length;
}

// src/logs/close-phase.ts
var TAIL_LINES = 80;
var STEPS_WITH_TAILS = 4;
var NOT_OUTPUT = new RegExp("^(?:##\\[(?!error|warning)|\\[command\\]|\\++ |travis_(?:time|fold):|\\P{L}*$)", "u");
function withFewTails(phases) {
  const steps = [...new Set(phases.flatMap(({ step, tail }) => tail ? step : []))];
  const middle = new Set(steps.slice(STEPS_WITH_TAILS, -STEPS_WITH_TAILS));
  return phases.map((phase) => middle.has(phase.step) ? { ...phase, tail: null } : phase);
}
function closePhase({ heads, tail: kept, ...stretch }, triggers) {
  const noted = [...heads.byKey.values()].map(({ record, context, matches, ...repeats }) => {
    const block = readBlock(record, context);
    const ofKey = block.key.text === record.text ? matches : triggers.match(block.key.text);
    return ofKey.length > 0 || matches.length === 0 ? { ...block, ...repeats, matches: ofKey } : { ...block, ...repeats, matches, key: record };
  });
  if (!kept) return { ...stretch, blocks: inOrder(noted), tail: null };
  const from = Math.max(stretch.step.outputLine, stretch.activity === "other" ? 0 : stretch.firstLine);
  const lines = withoutSecrets(kept.context.before(TAIL_LINES).filter(({ line }) => line >= from));
  const quiet = lines.flatMap((record, index) => {
    if (!isOutput(record) || isFrame(record) || wasNoted(record, triggers)) return [];
    const position = kept.position - Math.max(kept.line - record.line, lines.length - index);
    const repeats = { count: 1, first: position, last: position, round: stretch.lastRound };
    return [{ ...readBlock(record, contextAmong(lines, index)), ...repeats, matches: [] }];
  });
  return { ...stretch, blocks: inOrder([...noted, ...quiet]), tail: lines };
}
function isOutput({ text }) {
  return !NOT_OUTPUT.test(text);
}
function wasNoted({ text }, triggers) {
  const holdsErrorWord = triggers.topicsIn(text).error !== null;
  return holdsErrorWord && classifyLine(text) !== null || triggers.match(text).length > 0;
}
function inOrder(blocks) {
  return blocks.sort((a, b) => a.last - b.last);
}

// src/logs/waiting-lines.ts
var FLOOD_LINES = 1500;
var [FIRST_LINES, LAST_LINES, DISTINCT_LINES] = [40, 150, 150];
var [LINES_IN_ALL, REPORTS_IN_ALL] = [2500, 1500];
var MAY_START_REPORT = /FAIL|[Ff]lak[ey]|● |✖ |_ [Tt]est| stdout ----|^\s*\d+\) | error\b(?<=\d\)?:?(?: -)? error)/;
var PRINT_LENGTH = 60;
var [ZERO, NINE] = [48, 57];
var WaitingLines = class {
  constructor(list) {
    this.list = list;
  }
  list;
  lines = [];
  /** The first lines and the starts of reports, which are read whatever follows. */
  pinned = /* @__PURE__ */ new Set();
  /** How many of the lines have outlasted a flood. */
  survivors = 0;
  add(line) {
    if (this.lines.push(line) < this.survivors + FLOOD_LINES) return;
    this.dropWithPhases();
    if (this.lines.length >= this.survivors + FLOOD_LINES / 2) this.thinOut();
  }
  /** Empties itself, and gives the lines in order. */
  take() {
    this.dropWithPhases();
    if (this.survivors > 0) this.thinOut();
    const { lines } = this;
    [this.lines, this.survivors] = [[], 0];
    this.pinned.clear();
    return lines;
  }
  dropWithPhases() {
    const phases = new Set(this.list.phases);
    const isKept = ({ phase }) => phases.has(phase);
    this.survivors = this.lines.slice(0, this.survivors).filter(isKept).length;
    this.lines = this.lines.filter(isKept);
  }
  thinOut() {
    for (const line of this.lines.slice(this.survivors)) {
      if (this.pinned.size >= FIRST_LINES + REPORTS_IN_ALL) break;
      if (this.pinned.size < FIRST_LINES || MAY_START_REPORT.test(line.record.text)) this.pinned.add(line);
    }
    this.lines = this.thinnedOut();
    this.survivors = this.lines.length;
  }
  thinnedOut() {
    const kept = [];
    const knownErrors = /* @__PURE__ */ new Set();
    const laterLines = /* @__PURE__ */ new Map();
    let [phase, fromEnd, distinct] = [this.lines.at(-1)?.phase, 0, 0];
    for (const line of this.lines.toReversed()) {
      if (line.phase !== phase) {
        [phase, fromEnd, distinct] = [line.phase, 0, 0];
        laterLines.clear();
      }
      fromEnd++;
      const anchors = line.topics.entry?.reduce((hash, id) => Math.imul(hash, 31) + id, 1) ?? 0;
      const mustStay = knownErrors.size < knownErrors.add(anchors).size || this.pinned.has(line);
      const hasRoom = kept.length < LINES_IN_ALL || endsFailedStep(line.phase);
      const print = line.print ||= fingerprint(line.record.text, anchors);
      const later = laterLines.get(print);
      if (mustStay || hasRoom && (fromEnd <= LAST_LINES || !later && ++distinct <= DISTINCT_LINES)) {
        kept.push(line);
        laterLines.set(print, line);
      } else if (later) {
        later.count += line.count;
        later.first = line.first;
      }
    }
    return kept.reverse();
  }
};
function endsFailedStep({ step, tail }) {
  return step.kind !== "plain" && step.failure?.final === true && tail !== null;
}
function fingerprint(text, seed) {
  let hash = seed;
  for (let at = text.length - 1, left = PRINT_LENGTH; at >= 0 && left > 0; at--) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) continue;
    hash = Math.imul(hash, 31) + code | 0;
    left--;
  }
  return hash;
}

// src/logs/error-recorder.ts
var REGEX_ALLOWANCE = 2e6;
var MAX_TEST_HEADS = 1500;
var NUMBERS = /\d+/g;
var FAILED_PACKAGE = /^FAIL\t\S+/;
var KEY_LENGTH = 300;
var ErrorRecorder = class {
  constructor(catalog, phases, now) {
    this.catalog = catalog;
    this.phases = phases;
    this.now = now;
    this.waiting = new WaitingLines(phases);
  }
  catalog;
  phases;
  now;
  allowance = { characters: REGEX_ALLOWANCE };
  waiting;
  /** An error may come a thousand times, so its context is copied only for the last. */
  unsettled = /* @__PURE__ */ new Map();
  testHeads = 0;
  /** Whether a line that holds no trigger could still match an entry. */
  get needsEveryLine() {
    return this.catalog.needsEveryLine && this.allowance.characters >= 0;
  }
  /** Each completes "because ...". */
  get limitsMet() {
    const patterns = `the catalog's patterns met their limit of ${REGEX_ALLOWANCE / 1e6} million characters`;
    const tests = `only the first ${MAX_TEST_HEADS} lines that name a failed test are read`;
    return [...this.allowance.characters < 0 ? [patterns] : [], ...this.testHeads > MAX_TEST_HEADS ? [tests] : []];
  }
  record(record, context, topics) {
    const { position, round } = this.now;
    const line = {
      record,
      context,
      topics,
      phase: this.phases.current,
      count: 1,
      first: position,
      last: position,
      round,
      print: 0
    };
    if (this.needsEveryLine) this.read(line);
    else this.waiting.add(line);
  }
  settle() {
    for (const line of this.waiting.take()) this.read(line);
    for (const [head, [context, reach]] of this.unsettled) head.context = context(reach);
    this.unsettled.clear();
    this.phases.trim();
  }
  read(line) {
    const { record, topics } = line;
    const matches = this.catalog.match(record.text, { anchorIds: topics.entry ?? [], allowance: this.allowance });
    const [winner] = matches;
    const kind = topics.error ? classifyLine(record.text)?.kind : void 0;
    if (kind === "test" && ++this.testHeads <= MAX_TEST_HEADS) {
      this.note({ key: ` ${line.last}`, group: "test", matches }, line);
    } else if (winner) {
      this.note(known(winner, matches), line);
      for (const match of matches) if (standsApart(match, winner)) this.note(known(match, [match]), line);
    } else if (kind) {
      this.note(unknown(record.text, kind), line);
    }
  }
  note({ key, group, matches }, { record, context, phase, count, first, last, round }) {
    const head = phase.heads.recall(key) ?? { record, matches, context: NO_CONTEXT, count: 0, first, last, round };
    if (head.count === 0) {
      const dropped = phase.heads.add(key, head, group);
      if (dropped) this.unsettled.delete(dropped);
    }
    Object.assign(head, { record, matches, count: head.count + count, last, round });
    this.unsettled.set(head, [context, group === "test" ? REACH.test : REACH.error]);
  }
};
function known({ entry, captures }, matches) {
  const values = entry.distinguishedBy.map((name) => captures[name]);
  return { key: [entry.slug, ...values].join(" "), group: "specific", matches };
}
function unknown(text, kind) {
  const start = text.slice(0, KEY_LENGTH);
  const [name = ""] = FAILED_PACKAGE.exec(start) ?? [];
  return {
    // No slug starts with a space.
    key: ` ${kind === "diagnostic" ? start : name + start.replace(NUMBERS, "")}`,
    group: kind === "diagnostic" ? "specific" : "other",
    matches: []
  };
}
function standsApart(match, winner) {
  const separate = match.end <= winner.start || winner.end <= match.start;
  return separate && match.entry.role === "symptom" && winner.entry.role === "symptom";
}

// src/logs/landmarks.ts
var KOPS = String.raw`(?:^\++ |^|\] (?:⚙️ )?|^\$ )\S{0,300}kops[\w.-]{0,40}"? (?:-\S+ )*`;
var KUBETEST2 = String.raw`^(?:\++ )?kubetest2 `;
var RULES = [
  {
    landmark: "work",
    triggers: [
      " --up",
      " --test",
      " create cluster",
      " create -f ",
      " create --filename",
      " update cluster",
      " reconcile cluster",
      " validate cluster",
      " rolling-update",
      " replace -"
    ],
    shape: new RegExp(
      `${KOPS}(?:create|update|reconcile|validate|rolling-update|replace) |${KUBETEST2}.* --(?:up|test)\\b`
    )
  },
  {
    landmark: "work",
    triggers: ["Cloud Provider ID", "Validating cluster ", "Validating the cluster", "Running Suite: "],
    shape: /Cloud Provider ID|Validating (?:the )?cluster|Running Suite: /
  },
  {
    landmark: "clean-up",
    triggers: [" delete cluster", " toolbox dump", " --down", "Looking for cloud resources", "Cleaning up any leaked"],
    shape: new RegExp(
      `${KOPS}(?:delete cluster|toolbox dump(?!.*-o(?:utput)?[ =]?json))|${KUBETEST2}.* --down\\b|\\] (?:Looking for cloud resources|Cleaning up any leaked)`
    )
  },
  {
    // A script's exit trap, as `set -x` shows it, or Terraform's deletion.
    landmark: "clean-up",
    triggers: [
      "terraform destroy",
      "cleanup",
      "clean_up",
      "teardown",
      "tear_down",
      "+ finish",
      "-finish",
      "on_exit",
      "epilogue",
      "+ dump",
      "kind delete"
    ],
    shape: /^\++ (?:[\w-]*(?:clean_?up|tear_?down|finish|on_exit|epilogue)|dump)[\w-]*$|^(?:\++ )?(?:terraform destroy|kind delete cluster)/
  },
  {
    landmark: "cleaned",
    triggers: ["Deleted cluster: ", "Destroy complete! "],
    shape: /^(?:Deleted cluster: |Destroy complete! )/
  },
  {
    landmark: "success",
    triggers: [
      "Your cluster ",
      "Cluster validated",
      "Rolling update completed",
      "; 0 can run",
      "Cluster is starting",
      "Cluster changes have been"
    ],
    shape: /Your cluster \S+ is ready|\] (?:Cluster validated|Rolling update completed)|\] Tasks: (\d+) done \/ \1 total|^Cluster (?:is starting|changes have been applied)/
  },
  {
    landmark: "success",
    triggers: ["SUCCESS! -- ", "BUILD SUCCESS", "Apply complete! ", "Test Suites: ", " passed in ", "test result: ok"],
    shape: /^(?:SUCCESS! -- |(?:\[INFO\] )?BUILD SUCCESS|Apply complete! |Test Suites: \d+ passed|=+ \d+ passed in |test result: ok)/
  },
  {
    landmark: "round",
    triggers: ["(will retry): ", ", will retry in ", "] Tasks: ", "Not all resources deleted"],
    shape: /\] (?:\(will retry\): |Cluster did not [a-z ]{1,20}, will retry in |Tasks: \d+ done)|^Not all resources deleted/
  }
];
var LANDMARK_TRIGGERS = RULES.flatMap(({ triggers }) => triggers);
var RULE_OF_TRIGGER = RULES.flatMap((rule) => rule.triggers.map(() => rule));
function findLandmark(text, triggerIds) {
  const applies = (rule) => triggerIds.some((id) => RULE_OF_TRIGGER[id] === rule) && rule.shape.test(text);
  return RULES.find(applies)?.landmark ?? null;
}

// src/logs/heads.ts
var [MAX_HEADS, FIRST_HEADS] = [160, 40];
var Heads = class {
  byKey = /* @__PURE__ */ new Map();
  /** The keys that may be dropped, the least recently seen first. */
  expendable = /* @__PURE__ */ new Set();
  added = { test: 0, specific: 0, other: 0 };
  /** The head with this key, now marked as the most recent. */
  recall(key) {
    if (this.expendable.delete(key)) this.expendable.add(key);
    return this.byKey.get(key);
  }
  /** Returns the head that had to make room, if any. */
  add(key, head, group) {
    this.byKey.set(key, head);
    if (this.added[group]++ >= FIRST_HEADS && group !== "test") this.expendable.add(key);
    if (this.byKey.size - this.added.test <= MAX_HEADS) return void 0;
    const [oldest = key] = this.expendable;
    const dropped = this.byKey.get(oldest);
    this.expendable.delete(oldest);
    this.byKey.delete(oldest);
    return dropped;
  }
};

// src/logs/phases.ts
var [MAX_PHASES, FIRST_PHASES] = [100, 10];
var MAX_HEADS2 = 2500;
var PHASES_ENDING_A_STEP = 4;
var PhaseList = class {
  phases = [];
  current;
  constructor(step) {
    this.current = this.push(step, "other", { position: 1, line: 1, round: 0 });
  }
  /** Ends the current phase here, and starts the next. */
  begin(step, activity, now) {
    this.end(now);
    this.current = this.push(step, activity, now);
    if (this.phases.length > MAX_PHASES) this.dropMiddle();
  }
  end({ position, round }) {
    this.current.end = position;
    this.current.lastRound = round;
  }
  /** For after heads have been added. */
  trim() {
    if (this.phases.reduce((sum, { heads }) => sum + heads.byKey.size, 0) > MAX_HEADS2) this.dropMiddle();
  }
  push(step, activity, { position, line }) {
    const phase = {
      step,
      activity,
      succeeded: false,
      start: position,
      firstLine: line,
      end: 0,
      lastRound: 0,
      heads: new Heads(),
      tail: null
    };
    this.phases.push(phase);
    return phase;
  }
  /** Keeps the ends of the first failed steps, the start and the end. It frees a quarter, so that it runs seldom. */
  dropMiddle() {
    const endsFailedStep2 = ({ step }, index) => step.failure !== null && this.phases[index + PHASES_ENDING_A_STEP]?.step !== step;
    const failures = new Set(this.phases.filter(endsFailedStep2).slice(0, FIRST_PHASES));
    const kept = /* @__PURE__ */ new Set([this.current]);
    let heads = 0;
    const keep = (phases, share) => {
      for (const phase of phases) {
        if (kept.size >= MAX_PHASES * share || heads >= MAX_HEADS2 * share) return;
        if (!kept.has(phase)) heads += phase.heads.byKey.size;
        kept.add(phase);
      }
    };
    keep(failures, 0.25);
    keep(this.phases.slice(0, FIRST_PHASES), 0.35);
    keep(this.phases.toReversed(), 0.75);
    this.phases = this.phases.filter((phase) => kept.has(phase));
  }
};

// src/logs/steps.ts
var STEP_HEADER = "##[group]Run ";
var HEADER_END = "##[endgroup]";
var POST_STEP = "Post job cleanup.";
var JOB_END = "Cleaning up orphan processes";
var TRAVIS_COMMAND = "travis_time:start:";
var HEADER_LINES_READ = 12;
var ACTION_NAME = /^(?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/;
var HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
var LAST_WORD = /^(?:##\[error\](?:Process completed with exit code|The operation was canceled|The action .{0,300}has timed out|The runner has received a shutdown)|\+ EXIT_VALUE=[1-9]|The command ".*" (?:failed and )?exited with [1-9]|Build step '.*' marked build as failure)/;
var JOB_RESULT = /^(?:\+ EXIT_VALUE=|Done\. Your build exited with )(\d+)|^(?:\|? ?Result\s+\|? ?|Finished: )(SUCCESS|FAILURE)\b|^ERROR: Job failed/;
var SKIPPED_LINES = /^\.\.\. skipping (\d{1,9}) lines \.\.\./;
var HUNK_HEADER = /^@@ -\d+(?:,(\d{1,9}))? \+\d+(?:,(\d{1,9}))? @@/;
var STRUCTURE_TRIGGERS = [
  STEP_HEADER,
  HEADER_END,
  POST_STEP,
  JOB_END,
  TRAVIS_COMMAND,
  "##[error]",
  "+ EXIT_VALUE=",
  "... skipping ",
  "| Result | ",
  "Result	FAILURE",
  "Result	SUCCESS",
  'The command "',
  "Your build exited",
  "marked build as",
  "Finished: ",
  "Job failed",
  ...Array.from({ length: 10 }, (_, digit) => `@@ -${digit}`)
];
function plainStep() {
  return { kind: "plain", title: "", line: 1, time: void 0, outputLine: 1, failure: null };
}
function stepStartedBy({ text, line, time }, context) {
  const step = (kind, title2, outputLine = line + 1) => ({
    kind,
    title: title2,
    line,
    time,
    outputLine,
    failure: null
  });
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return step("post", text);
  if (!text.startsWith(STEP_HEADER) && !text.startsWith(TRAVIS_COMMAND)) return null;
  const following = context(REACH.error).after(HEADER_LINES_READ).map((record) => record.text.trim());
  if (text.startsWith(TRAVIS_COMMAND)) {
    const command = following[0]?.startsWith("$ ") ? following[0].slice(2) : null;
    return command === null ? null : step("command", command, line + 2);
  }
  const title = text.slice(STEP_HEADER.length).trim();
  const echoed = following.find((next) => next !== "") === title;
  const header = following.slice(0, Math.max(0, following.indexOf(HEADER_END)) || void 0);
  const isAction = header[0] === "with:" || ACTION_NAME.test(title) && !header[0]?.startsWith("shell: ");
  if (!echoed && isAction) return step("action", title);
  return echoed || header.some((next) => HEADER_FIELD.test(next)) ? step("script", title) : null;
}
function endsHeader(text) {
  return text.startsWith(HEADER_END);
}
function readFailureLine(text) {
  const final = LAST_WORD.test(text);
  return final || text.startsWith("##[error]") ? { final } : null;
}
function readEnding(text) {
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return "complete";
  const [found, status, result] = JOB_RESULT.exec(text) ?? [];
  if (!found) return null;
  return status === "0" || result === "SUCCESS" ? "passed" : "failed";
}
function countSkippedLines(text) {
  return Number(SKIPPED_LINES.exec(text)?.[1] ?? 0);
}
function measureHunk(text) {
  const [header, removed = 1, added = 1] = HUNK_HEADER.exec(text) ?? [];
  return header === void 0 ? void 0 : Number(removed) + Number(added);
}

// src/logs/digester.ts
var MAX_HEADER_LINES = 2e3;
var SHELL_TRACE = /^\++ /;
var LINE_OF_HUNK = /^[-+ @]/;
var Digester = class {
  constructor(catalog, triggers) {
    this.catalog = catalog;
    this.triggers = triggers;
    this.errors = new ErrorRecorder(catalog, this.list, this.now);
  }
  catalog;
  triggers;
  list = new PhaseList(plainStep());
  clues = new ClueSample();
  recoveries = /* @__PURE__ */ new Map();
  ending = null;
  inHeader = false;
  skippedLines = 0;
  endOfHunk = 0;
  now = { position: 0, line: 0, round: 0 };
  errors;
  unsettledTails = /* @__PURE__ */ new Map();
  wants(line) {
    return line <= HEAD_LINES || this.errors.needsEveryLine;
  }
  visit(record, context) {
    this.advanceTo(record.line);
    if (record.line <= HEAD_LINES) this.clues.addHeadLine(record.text);
    const { text } = record;
    const topics = this.triggers.topicsIn(text);
    if (this.inHeader && this.readHeader(record, topics)) return;
    if (topics.fact) this.clues.addFactLine(text);
    if (topics.structure && this.readStructure(record, context)) return;
    if (topics.landmark) this.pass(findLandmark(text, topics.landmark), context);
    if (this.quotesFile(record) || SHELL_TRACE.test(text)) return;
    if (topics.recovery) this.noteRecoveries(text, topics.recovery);
    if (topics.entry || topics.error || this.catalog.needsEveryLine) this.errors.record(record, context, topics);
  }
  settle() {
    this.errors.settle();
    for (const phase of this.list.phases) {
      const context = this.unsettledTails.get(phase);
      if (context && phase.tail) phase.tail.context = context(REACH.tail);
    }
    this.unsettledTails.clear();
  }
  finish(tail) {
    this.advanceTo(tail.before(1)[0]?.line ?? this.now.line);
    this.list.end(this.now);
    const { position, line } = this.now;
    this.list.current.tail ??= { context: tail, position: position + 1, line: line + 1 };
    return {
      phases: withFewTails(this.list.phases).map((phase) => closePhase(phase, this.triggers)),
      ending: this.ending,
      recoveries: this.recoveries,
      factLines: this.clues.lines,
      prefixes: this.clues.prefixes,
      skippedLines: this.skippedLines,
      partial: this.errors.limitsMet
    };
  }
  advanceTo(line) {
    this.now.position += Math.max(1, line - this.now.line);
    this.now.line = line;
  }
  /** A header echoes the script and its environment. That says what the step is for, but nothing in it has happened. */
  readHeader({ text, line }, topics) {
    const phase = this.list.current;
    if (text.startsWith("##[") || line >= phase.step.outputLine) {
      this.inHeader = false;
      phase.step.outputLine = Math.min(phase.step.outputLine, endsHeader(text) ? line + 1 : line);
      return false;
    }
    if (text.startsWith("  ")) {
      if (topics.fact && text.includes("KOPS_")) this.clues.addFactLine(text);
    } else if (topics.landmark && phase.activity !== "work") {
      const landmark = findLandmark(text, topics.landmark);
      if (landmark === "work" || landmark === "clean-up") phase.activity = landmark;
    }
    return true;
  }
  /** A diff shows source code, with the text of errors that nothing has printed. */
  quotesFile({ text, line }) {
    if (line <= this.endOfHunk && !LINE_OF_HUNK.test(text)) this.endOfHunk = 0;
    return line <= this.endOfHunk;
  }
  readStructure(record, context) {
    const hunkLines = measureHunk(record.text);
    if (hunkLines !== void 0) this.endOfHunk = record.line + hunkLines;
    this.skippedLines += countSkippedLines(record.text);
    const ending = readEnding(record.text);
    if (ending && (ending !== "complete" || this.ending === null)) this.ending = ending;
    const step = stepStartedBy(record, context);
    if (!step) {
      this.noteFailure(record, context);
      return false;
    }
    this.begin(step, "other");
    this.inHeader = step.kind === "script" || step.kind === "action";
    if (this.inHeader) step.outputLine += MAX_HEADER_LINES;
    return true;
  }
  pass(landmark, context) {
    const phase = this.list.current;
    if (landmark === "round") {
      this.now.round++;
    } else if (landmark === "success" || landmark === "cleaned" && phase.activity === "clean-up") {
      phase.succeeded = true;
      this.begin(phase.step, phase.activity);
    } else if (landmark === "work" && phase.activity !== "work") {
      this.begin(phase.step, "work");
    } else if (landmark !== null && landmark !== "work" && phase.activity !== "clean-up") {
      if (!phase.step.failure?.final) this.keepTail(context);
      this.begin(phase.step, "clean-up");
    }
  }
  begin(step, activity) {
    this.list.begin(step, activity, this.now);
  }
  noteRecoveries(text, anchorIds) {
    for (const { rule } of this.triggers.recoveries.match(text, { anchorIds })) {
      for (const slug of rule.slugs) this.recoveries.set(slug, this.now.position);
    }
  }
  noteFailure(record, context) {
    const { step } = this.list.current;
    const failure = step.failure?.final ? null : readFailureLine(record.text);
    if (!failure) return;
    step.failure = { record, position: this.now.position, final: failure.final };
    this.keepTail(context);
  }
  keepTail(context) {
    const { position, line } = this.now;
    this.list.current.tail = { context: NO_CONTEXT, position, line };
    this.unsettledTails.set(this.list.current, context);
  }
};

// src/logs/batches.ts
var BATCH_BYTES = 2 ** 20;
var [LF2, CR, SPACE] = [10, 13, 32];
var BatchCutter = class {
  constructor(onBatch) {
    this.onBatch = onBatch;
  }
  onBatch;
  buffer = Buffer.allocUnsafeSlow(BATCH_BYTES + 1);
  filled = 0;
  write(chunk) {
    for (let taken = 0; taken < chunk.length; ) {
      const part = chunk.subarray(taken, taken + BATCH_BYTES - this.filled);
      this.buffer.set(part, this.filled);
      this.filled += part.length;
      taken += part.length;
      if (this.filled === BATCH_BYTES) this.cut();
    }
  }
  end() {
    const rest = normalizeBytes(this.buffer.subarray(0, this.filled));
    const unterminated = rest.length > 0 && rest.at(-1) !== LF2;
    if (unterminated) this.buffer[rest.length] = LF2;
    this.onBatch(this.buffer.subarray(0, rest.length + Number(unterminated)));
  }
  cut() {
    const { buffer } = this;
    const lineEnd = this.lastLineEnd();
    const end = lineEnd > 0 ? lineEnd : this.spaceBefore(BATCH_BYTES - 2);
    const rest = Buffer.from(buffer.subarray(lineEnd > 0 ? end : this.spaceBefore(end - CUT_OVERLAP), BATCH_BYTES));
    this.onBatch(normalizeBytes(buffer.subarray(0, end)));
    buffer.set(rest);
    this.filled = rest.length;
  }
  /** A CR among the last two bytes may yet turn out to belong to a CRLF. */
  lastLineEnd() {
    return this.buffer.lastIndexOf(LF2, BATCH_BYTES - 1) + 1 || this.buffer.lastIndexOf(CR, BATCH_BYTES - 3) + 1;
  }
  spaceBefore(position) {
    const from = position - 4 * CUT_OVERLAP;
    const space = this.buffer.subarray(from, position).lastIndexOf(SPACE);
    return space < 0 ? position : from + space;
  }
};

// src/logs/reader.ts
var CARRIED = REACH.test;
var WINDOW_BYTES = 24 * BATCH_BYTES;
var DIALECT_SAMPLE_BYTES = 2 ** 14;
var LF3 = 10;
var RecordReader = class {
  constructor(triggers, visitor) {
    this.triggers = triggers;
    this.visitor = visitor;
  }
  triggers;
  visitor;
  cutter = new BatchCutter((batch) => this.take(batch));
  window = Buffer.alloc(0);
  /** The used part of the window: lines kept as context, then from `position` the lines yet to be read. */
  lines = this.window.subarray(0, 0);
  position = 0;
  line = 1;
  dialect = PLAIN;
  write(chunk) {
    this.cutter.write(chunk);
  }
  /** Reads what is left, and returns the last lines of the log. */
  end() {
    this.cutter.end();
    const { lines, dialect } = this;
    this.readUpTo(lines.length);
    this.visitor.settle();
    return new CopiedContext(lines, { start: lines.length, end: lines.length, line: this.line }, REACH.tail, dialect);
  }
  /** The last lines of a batch wait for the next one, which holds their context. */
  take(batch) {
    const isFirst = this.window.length === 0;
    if (isFirst) this.dialect = detectDialect(batch.toString("utf8", 0, DIALECT_SAMPLE_BYTES));
    if (this.dialect.folded) unfold(batch);
    if (this.lines.length + batch.length > this.window.length) this.makeRoom(isFirst ? batch.length : WINDOW_BYTES);
    this.window.set(batch, this.lines.length);
    const lines = this.lines = this.window.subarray(0, this.lines.length + batch.length);
    this.readUpTo(lines.at(-1) === LF3 ? nextLineStart(lines, lines.length - CARRIED.after) : lines.length);
  }
  /** Most logs are one batch, and get no more room than that. */
  makeRoom(size) {
    this.visitor.settle();
    const { lines } = this;
    const kept = nextLineStart(lines, this.position - CARRIED.before);
    if (size > this.window.length) this.window = Buffer.allocUnsafeSlow(size);
    this.lines = this.window.subarray(0, lines.copy(this.window, 0, kept));
    this.position -= kept;
  }
  readUpTo(limit) {
    const { lines, visitor } = this;
    const view = toDataView(lines);
    let trigger = -1;
    while (this.position < limit) {
      const start = this.position;
      const lineFeed = lines.indexOf(LF3, start);
      const end = lineFeed < 0 ? lines.length : lineFeed;
      if (trigger < start) trigger = this.triggers.next(view, start, limit);
      if (trigger < 0) trigger = limit;
      if (trigger < end || visitor.wants(this.line)) this.readLine({ start, end, line: this.line });
      this.position = lineFeed < 0 ? end : end + 1;
      if (lineFeed >= 0) this.line++;
    }
  }
  readLine(place) {
    const { lines, dialect, visitor } = this;
    const record = toRecord(unwrap(lines.toString("utf8", place.start, place.end), dialect), place.line);
    const [first = "", ...rest] = splitFlattened(record.text);
    if (rest.length === 0) {
      visitor.visit(record, (reach) => new CopiedContext(lines, place, reach, dialect));
      return;
    }
    const records = [
      { ...record, text: detached(first) },
      ...rest.map((piece) => toRecord(detached(piece), place.line))
    ];
    records.forEach((piece, index) => visitor.visit(piece, () => contextAmong(records, index)));
  }
};
function detached(piece) {
  return ` ${piece}`.slice(1);
}

// src/facts/log-facts.ts
var TEST_MERGE = /^HEAD is now at \w+ Merge [\da-f]{40} into ([\da-f]{40})$/m;
var FACT_TRIGGERS = [
  "Client version: ",
  "nodeup version ",
  "KOPS_VERSION",
  "KOPS_BASE_URL",
  "kops/releases/",
  "kops-ci/bin/",
  "Server Version: ",
  "kubernetesVersion",
  "--kubernetes-version",
  "Cloud Provider ID",
  "--cloud-provider",
  "CLOUD_PROVIDER",
  "cloudProvider: ",
  " create cluster",
  "Validating cluster ",
  "Using cluster from kubectl",
  "eksctl version",
  "kubeadm join",
  "kubeadm init",
  "HEAD is now at ",
  ...TERRAFORM_TRIGGERS
];
function factsOfLog(lines) {
  const text = lines.join("\n");
  const installer = detectInstaller(text);
  const isKops = installer === "kops";
  const kopsVersion = isKops ? printedKopsVersions(text).at(-1) ?? impliedKopsVersions(text).at(-1) ?? null : null;
  return {
    facts: {
      kopsVersion,
      kubernetesVersion: clusterVersions(text).at(-1) ?? impliedKubernetesVersions(text).at(-1) ?? null,
      cloud: declaredCloud(text) ?? likeliestCloud(text)
    },
    kopsCommit: kopsVersion === null ? null : findKopsCommit(lines, kopsVersion),
    clusterName: isKops ? findClusterName(text) : null,
    installer,
    terraform: showsTerraform(text),
    mergedInto: TEST_MERGE.exec(text)?.[1]
  };
}

// src/logs/triggers.ts
var Triggers = class _Triggers {
  constructor(catalog) {
    this.catalog = catalog;
    const slugsByFormat = /* @__PURE__ */ new Map();
    for (const { slug, recoveredBy } of catalog.entries) {
      for (const format of recoveredBy) slugsByFormat.set(format, [...slugsByFormat.get(format) ?? [], slug]);
    }
    this.recoveries = new Matcher(
      [...slugsByFormat].map(([format, slugs]) => ({ pattern: compileFormat(format), slugs }))
    );
    const groups = [
      ["structure", STRUCTURE_TRIGGERS],
      ["landmark", LANDMARK_TRIGGERS],
      ["fact", FACT_TRIGGERS],
      ["error", ERROR_WORDS],
      ["entry", catalog.anchors],
      ["recovery", this.recoveries.anchors]
    ];
    let all = [];
    for (const [topic, texts] of groups) {
      this.ranges.unshift({ topic, start: all.length });
      all = all.concat(texts);
    }
    this.finder = new LiteralFinder(all);
  }
  catalog;
  static cache = /* @__PURE__ */ new WeakMap();
  finder;
  /** The `recoveredBy` messages, each with the slugs of the entries that name it. */
  recoveries;
  /** Where each topic's triggers start in the finder's list, the last topic first. */
  ranges = [];
  static for(catalog) {
    const triggers = _Triggers.cache.get(catalog) ?? new _Triggers(catalog);
    _Triggers.cache.set(catalog, triggers);
    return triggers;
  }
  topicsIn(text) {
    const topics = { structure: null, landmark: null, fact: null, error: null, entry: null, recovery: null };
    for (const id of this.finder.idsIn(text)) {
      const range = this.ranges.find(({ start }) => start <= id);
      if (range) (topics[range.topic] ??= []).push(id - range.start);
    }
    return topics;
  }
  /** The entries that match a text, the winner first. */
  match(text) {
    return this.catalog.match(text, { anchorIds: this.topicsIn(text).entry ?? [] });
  }
};

// src/logs/scan.ts
async function scanLog(bytes, catalog, name) {
  const triggers = Triggers.for(catalog);
  const digester = new Digester(catalog, triggers);
  const reader = new RecordReader(triggers.finder, digester);
  const broken = [];
  for await (const chunk of upToBreak(utf8Stream(bytes, name), broken)) reader.write(chunk);
  const digest = digester.finish(reader.end());
  return { ...digest, partial: [...broken, ...digest.partial] };
}
async function* upToBreak(chunks, reasons) {
  let started = false;
  try {
    for await (const chunk of chunks) {
      started ||= chunk.length > 0;
      yield chunk;
    }
  } catch (error) {
    if (!started || error instanceof InputError) throw error;
    reasons.push(messageOf(error));
  }
}

// src/incident/watch-lines.ts
var NEWLINE = 10;
var MAX_CARRIED = 2 ** 16;
async function* watchLines(chunks, marks, see) {
  let unfinished = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      const text = Buffer.concat([unfinished, chunk]);
      const end = text.lastIndexOf(NEWLINE) + 1;
      markedLines(text.subarray(0, end), marks).forEach(see);
      unfinished = text.subarray(Math.max(end, text.length - MAX_CARRIED));
      yield chunk;
    }
  } finally {
    markedLines(unfinished, marks).forEach(see);
  }
}
function markedLines(text, marks) {
  const endsByStart = /* @__PURE__ */ new Map();
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; ) {
      const newline = text.indexOf(NEWLINE, at);
      const end = newline < 0 ? text.length : newline;
      endsByStart.set(text.lastIndexOf(NEWLINE, at) + 1, end);
      at = text.indexOf(mark, end);
    }
  }
  return [...endsByStart].sort(([a], [b]) => a - b).map(([start, end]) => text.toString("utf8", start, end));
}

// src/incident/complaints.ts
var ROUND_STARTS = ["VALIDATION ERRORS", "did not pass validation"];
var VALIDATED = /Your cluster \S+ is ready|Cluster validated/;
var MACHINE = /(?:machine|node|master) \\?"([^"\\]{1,300})\\?" (?:has not yet joined|(?:of role \S+ )?is not ready|is missing)/g;
var POD = /pod \\?"([^"\\]{1,300})\\?" is (?:pending|not ready|unknown phase)/g;
var MARKS = [...ROUND_STARTS, "Your cluster ", "Cluster validated", '" has not yet joined', '" is '];
var MAX_NAMES = 5e3;
var Complaints = class _Complaints {
  machines = /* @__PURE__ */ new Set();
  pods = /* @__PURE__ */ new Set();
  /** Several logs may be watched at once. Each adds its own last round when it ends. */
  async *watch(log) {
    let round = new _Complaints();
    try {
      yield* watchLines(log, MARKS, (line) => {
        if (ROUND_STARTS.some((start) => line.includes(start)) || VALIDATED.test(line)) round = new _Complaints();
        addNames(round.machines, line, MACHINE);
        addNames(round.pods, line, POD);
      });
    } finally {
      for (const machine of round.machines) this.machines.add(machine);
      for (const pod of round.pods) this.pods.add(pod);
    }
  }
};
function addNames(names, line, pattern) {
  for (const [, name = ""] of line.matchAll(pattern)) {
    if (names.size < MAX_NAMES) names.add(name.slice(name.lastIndexOf("/") + 1));
  }
}

// src/incident/condense.ts
var SMALL_RUN = 60;
var LOGS_IN_DETAIL = 10;
var ENOUGH_WITNESSES = 2;
var MAX_BLOCKS = 8e3;
var LAST_BLOCKS = 4;
var Condenser = class {
  constructor(totalLogs) {
    this.totalLogs = totalLogs;
  }
  totalLogs;
  logs = 0;
  blocks = 0;
  /** By error, the first healthy machines that print it. */
  witnesses = /* @__PURE__ */ new Map();
  condense(digest, { machine, health }) {
    if (this.totalLogs <= SMALL_RUN) return digest;
    const isRoutine = (error) => (this.witnesses.get(error)?.size ?? 0) >= ENOUGH_WITNESSES;
    const phases = digest.phases.map((phase) => {
      const telling2 = [...mergeAlike(phase.blocks)].filter(([error]) => !isRoutine(error));
      const kept = this.blocks < MAX_BLOCKS ? telling2 : telling2.slice(-LAST_BLOCKS);
      this.blocks += kept.length;
      for (const [error] of health === "healthy" ? kept : []) {
        this.witnesses.set(error, (this.witnesses.get(error) ?? /* @__PURE__ */ new Set()).add(machine));
      }
      return { ...phase, blocks: kept.map(([, block]) => block), tail: phase.tail && [] };
    });
    return { ...digest, phases, ...++this.logs > LOGS_IN_DETAIL && { factLines: [], prefixes: [] } };
  }
};
function mergeAlike(blocks) {
  const merged = /* @__PURE__ */ new Map();
  for (const block of blocks) {
    const error = `${block.matches[0]?.entry.slug ?? ""} ${wordsWithoutIds(block.key.text)}`;
    const { count = 0, first = block.first } = merged.get(error) ?? {};
    merged.delete(error);
    merged.set(error, { ...block, count: count + block.count, first: Math.min(first, block.first) });
  }
  return merged;
}

// src/incident/junit.ts
var import_sax = __toESM(require_sax(), 1);

// src/incident/failure-text.ts
var EMPTY_SUMMARY = /^(?:(?:test |collection )?(?:failed|failure|error)|failed in step .*|)$/i;
var BARE_PLACE = /^\S+\.\w{1,6}:\d+(?: \+0x[\da-f]+)?$/;
var SAYS_WHERE = /^(?:at |In \[|=== |--- (?:FAIL|PASS|SKIP)|\+ |Traceback \(|File ")/;
var OPENING = /:$|^Expected$|^Timed out after [\d.]+s\.$|^(?:Error: )?expect\(/;
var VERDICT_MARK = /^(?:\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\]|:) /;
var MAX_JOINED_LINES = 6;
var PYTEST_ERROR = /^E {3,}(\S.*)/;
var PYTHON_EXCEPTION = /^[\w.]{1,100}(?:Error|Exception)\b/;
var GOMEGA_ERROR = /(?:Unexpected error|but got an error):$/;
var GOMEGA_MESSAGE = /^ {4}([^\s<{}].*)/;
var GO_TEST_LINE = /^\s+([\w.-]+\.go):(\d+): *(.*)/;
var TESTIFY_ERROR = /^\s+Error: {2,}\t?([^]*?)(?:\n\s*\n|\n\s+(?:Test|Messages|Diff):|$(?![^]))/m;
var COMPLAINT = /\b(?:fail\w*|fatal|error|want\w*|unexpected|mismatch|timed out|expected .* (?:got|but))\b/i;
var READERS = [
  function goPanic(lines) {
    return lines.find((line) => line.startsWith("panic: "));
  },
  function pytest(lines) {
    const start = lines.findLastIndex((line, at) => PYTEST_ERROR.test(line) && !lines[at - 1]?.startsWith("E"));
    return PYTEST_ERROR.exec(lines[start] ?? "")?.[1];
  },
  function pythonTraceback(lines) {
    const isTraceback = lines.some((line) => line.startsWith("Traceback ("));
    return isTraceback ? lines.findLast((line) => PYTHON_EXCEPTION.test(line)) : void 0;
  },
  function gomegaError(lines) {
    const at = lines.findIndex((line) => GOMEGA_ERROR.test(line));
    const [message] = at < 0 ? [] : lines.slice(at).flatMap((line) => GOMEGA_MESSAGE.exec(line)?.[1] ?? []);
    return message && [...telling(lines.slice(0, at)).slice(0, 1), message].join(": ");
  },
  function testify(lines) {
    return TESTIFY_ERROR.exec(lines.join("\n"))?.[1];
  },
  function goTest(lines) {
    const at = goComplaintIndex(lines);
    return at < 0 ? void 0 : firstStatement([GO_TEST_LINE.exec(lines[at] ?? "")?.[3] ?? "", ...lines.slice(at + 1)]);
  }
];
var PLACES = [
  /** Ginkgo's `In [It] at: test/e2e/a.go:41 @ 07/10/26` */
  /^In \[.{1,60}\] at: (\S+):(\d+)/,
  /** pytest's `tests/a.py:56: in test_a` */
  /^(\S+\.py):(\d+): /,
  /** Python's `File "tests/a.py", line 56, in test_a` */
  /^\s*File "(.+)", line (\d+)/,
  /** `at Object.run (src/a.test.js:10:21)`, `at a.BTest.run(BTest.java:181)`, `at src/a.js:1:2` */
  /^\s*(?:at|❯) (?:.*[( ])?([^\s()]+\.\w{1,6}):(\d+)(?::\d+)?\)?$/
];
var FOREIGN_FRAME = /node_modules|site-packages|\(node:|\(internal\/|at (?:org\.(?:junit|assertj|spockframework)|java|jdk|sun)\./;
var MAX_PLACE_LINE = 500;
function findReason2({ summary, body }) {
  const summaryLines = summary.split("\n");
  const lines = body.trim() ? body.split("\n") : summaryLines;
  const stated = EMPTY_SUMMARY.test(summary.trim()) ? void 0 : firstStatement(summaryLines);
  const reason = READERS.map((read) => read(lines)).find(Boolean) ?? stated ?? firstStatement(lines);
  return (reason ?? summary).replace(/\s+/g, " ").trim() || null;
}
function findPlace({ body }) {
  const lines = body.split("\n").filter((line2) => line2.length <= MAX_PLACE_LINE && !FOREIGN_FRAME.test(line2));
  const matches = [
    ...PLACES.map((place) => lines.map((line2) => place.exec(line2)).find(Boolean)),
    GO_TEST_LINE.exec(lines[goComplaintIndex(lines)] ?? ""),
    // Ginkgo 1 gives the place of the test first, and that of the failure last.
    /^(.+):(\d+)/.exec(lines.map((line2) => line2.trim()).findLast((line2) => BARE_PLACE.test(line2)) ?? "")
  ];
  const [, file, line] = matches.find(Boolean) ?? [];
  return file ? { file, line: Number(line) } : null;
}
function goComplaintIndex(lines) {
  const complaint2 = lines.findLastIndex((line) => COMPLAINT.test(GO_TEST_LINE.exec(line)?.[3]?.slice(0, 500) ?? ""));
  return complaint2 >= 0 ? complaint2 : lines.findLastIndex((line) => GO_TEST_LINE.test(line));
}
function firstStatement(lines) {
  const [first, ...rest] = telling(lines);
  return first && OPENING.test(first) ? [first, ...rest.slice(0, MAX_JOINED_LINES - 1)].join(" ") : first;
}
function telling(lines) {
  const trimmed = lines.map((line) => line.trim().replace(VERDICT_MARK, ""));
  return trimmed.filter((line) => line !== "" && !BARE_PLACE.test(line) && !SAYS_WHERE.test(line));
}

// src/incident/junit.ts
var KEPT_CHARACTERS = 2 ** 15;
var MAX_TAG_CHARACTERS = 2 ** 21;
var MAX_DEPTH = 100;
var MAX_CASES = 2e5;
var SUITES = ["testsuites", "testsuite"];
var FAILURES = ["failure", "error"];
var FAILED_STATUSES = ["failed", "failure", "error", "panicked", "timedout"];
var SKIPPED_STATUSES = ["skipped", "pending", "disabled", "notrun"];
var ESCAPE_REFERENCE = /&#(?:27|x1b);/gi;
async function readJunit(text, report) {
  const reader = new JunitReader(report);
  const decoder = new TextDecoder();
  for await (const chunk of text) {
    reader.write(decoder.decode(chunk, { stream: true }));
    if (reader.isOtherXml) return;
  }
  reader.end();
}
var JunitReader = class {
  constructor(report) {
    this.report = report;
    this.parser.onerror = () => this.parser.resume();
    this.parser.onopentag = ({ name, attributes }) => {
      this.enter(name, attributes);
    };
    this.parser.onclosetag = () => {
      this.leave();
    };
    this.parser.ontext = this.parser.oncdata = (text) => {
      this.lastEvent = this.parser.position;
      if (this.current?.failure?.open) this.current.failure.text.add(text);
    };
  }
  report;
  isOtherXml = false;
  parser = import_sax.default.parser(true, { strictEntities: true });
  open = [];
  current;
  lastEvent = 0;
  write(text) {
    this.parser.write(text);
    if (this.parser.position - this.lastEvent > MAX_TAG_CHARACTERS) {
      throw new LimitError("one of its tags is longer than the limit of 2 MiB");
    }
  }
  end() {
    if (this.open.length === 0) return;
    this.parser.flush();
    if (this.current?.failure) this.finishCase(this.current);
    throw new Error("its XML is cut short");
  }
  enter(tag, attributes) {
    const line = this.parser.line + 1;
    this.lastEvent = this.parser.position;
    this.isOtherXml ||= this.open.length === 0 && !SUITES.includes(tag);
    if (this.open.push({ tag, attributes }) > MAX_DEPTH && !this.isOtherXml) {
      throw new LimitError(`its XML is nested deeper than the limit of ${MAX_DEPTH}`);
    }
    if (tag === "testcase" && !this.isOtherXml) {
      this.current = { attributes, line, skipped: SKIPPED_STATUSES.includes(attributes.status ?? "") };
    } else if (this.current && this.open.at(-2)?.tag === "testcase") {
      this.current.skipped ||= tag === "skipped";
      const summary = attributes.message ?? "";
      if (FAILURES.includes(tag)) this.current.failure ??= { summary, text: new KeptText(), line, open: true };
    }
  }
  leave() {
    const tag = this.open.pop()?.tag ?? "";
    if (this.current?.failure && FAILURES.includes(tag)) this.current.failure.open = false;
    if (this.current && tag === "testcase") this.finishCase(this.current);
  }
  finishCase(open) {
    this.current = void 0;
    const { name = "", classname = "", status = "" } = open.attributes;
    const failed = open.failure !== void 0 || FAILED_STATUSES.includes(status);
    if (open.skipped && !failed) return;
    const { name: suite = "", hostname = "" } = this.open.findLast(({ tag }) => SUITES.includes(tag))?.attributes ?? {};
    const testCase = { suite, hostname, classname, name, failure: failed ? describeFailure(open) : null };
    if (this.report.cases.push(testCase) >= MAX_CASES) {
      throw new LimitError(`it has more tests than the limit of ${MAX_CASES.toLocaleString("en")}`);
    }
  }
};
function describeFailure({ attributes, failure, line }) {
  const clean = (text2 = "") => redact(normalizeText(text2.replace(ESCAPE_REFERENCE, "\x1B")));
  const text = { summary: clean(failure?.summary), body: clean(failure?.text.toString()) };
  const declared = { file: attributes.file ?? null, line: Number(attributes.line) || null };
  return { message: findReason2(text), ...findPlace(text) ?? declared, reportLine: failure?.line ?? line };
}
var KeptText = class {
  start = "";
  end = "";
  isCut = false;
  add(text) {
    const room = KEPT_CHARACTERS - this.start.length;
    this.start += text.slice(0, room);
    this.end += text.slice(room);
    this.isCut ||= this.end.length > KEPT_CHARACTERS;
    this.end = this.end.slice(-KEPT_CHARACTERS);
  }
  /** The words at the cut go too, since half a secret is not recognised as one. */
  toString() {
    if (!this.isCut) return this.start + this.end;
    const lastSpace = Math.max(this.start.lastIndexOf(" "), this.start.lastIndexOf("\n"), 0);
    return `${this.start.slice(0, lastSpace)}
${this.end.slice(this.end.indexOf("\n") + 1 || this.end.length)}`;
  }
};

// src/incident/listing.ts
import { posix } from "node:path";

// src/incident/source.ts
function gapAt(path, error) {
  const message = messageOf(error);
  const isNamed = error instanceof InputError && message.startsWith(`${path}: `);
  return { path, reason: isNamed ? message.slice(path.length + 2) : message, damaged: !(error instanceof LimitError) };
}
function isGap(listed) {
  return "reason" in listed;
}
function joinedSources(sources) {
  return {
    async *list(budget) {
      for (const source of sources) yield* source.list(budget);
    }
  };
}

// src/incident/listing.ts
var SMALL_ARCHIVE_BYTES = 2 ** 21;
var NAMED_FOR_LOGS = /(?<![a-z])logs?(?![a-z])|dump|artifact|report|result|junit|journal|cluster-info/i;
var WAY_OUT = /^(?:\.\.\/|\/)+/;
var RESOURCE_FORK = /(?:^|\/)\._[^/]*$/;
async function listRun(source, budget, onFile) {
  const listing = { files: [], gaps: [] };
  function keep(file, files) {
    try {
      if (!isEssential(file)) budget.spendLog();
      files.push(file);
      onFile?.(file);
    } catch (error) {
      listing.gaps.push(gapAt(file.path, error));
    }
  }
  async function add(listed, depth) {
    const archives = [];
    for await (const each of listed) {
      try {
        budget.spendMember();
      } catch (error) {
        listing.gaps.push(gapAt(each.path, error));
        break;
      }
      if (isGap(each)) listing.gaps.push(each);
      else if (guessArchiveFormat(each)) keep(each, archives);
      else if (mayBeRead(each)) keep(each, listing.files);
    }
    listing.loneArchive ??= archives.find(({ alone }) => alone)?.path;
    for (const archive of archives.filter(mayHoldLogs)) await add(listMembers(archive, budget, depth + 1), depth + 1);
  }
  await add(source.list(budget), 0);
  return listing;
}
function guessArchiveFormat({ format, path }) {
  if (format === void 0) return archiveFormatOfName(path);
  return format === "zip" || format === "tar" ? format : null;
}
function mayHoldLogs(archive) {
  const { remote, named, size, path } = archive;
  if (!remote || named || readsInPlace(archive)) return true;
  return (size ?? Infinity) <= SMALL_ARCHIVE_BYTES || NAMED_FOR_LOGS.test(posix.basename(path));
}
function readsInPlace(archive) {
  return archive.ranges !== void 0 && (!archive.remote || guessArchiveFormat(archive) === "zip");
}
async function* listMembers(archive, budget, depth) {
  try {
    const { nesting } = budget.limits;
    if (depth > nesting) throw new LimitError(`archives are nested deeper than the limit of ${nesting}`);
    const list = guessArchiveFormat(archive) === "zip" ? (await import("./zip-L4GGAPK2.js")).zipMembers : (await import("./tar-UBG4BLNG.js")).tarMembers;
    for await (const member of list(await openRanges(archive, budget), budget)) {
      const path = posix.normalize(member.path.replaceAll("\\", "/")).replace(WAY_OUT, "");
      if (RESOURCE_FORK.test(path)) continue;
      const remote = archive.remote && readsInPlace(archive);
      yield { ...member, path: archive.alone ? path : `${archive.path}/${path}`, remote };
    }
  } catch (error) {
    yield gapAt(archive.path, error);
  }
}
function openRanges(archive, budget) {
  return archive.ranges && readsInPlace(archive) ? archive.ranges() : hold(archive.open(), archive.size, budget);
}

// src/incident/machines.ts
var ADDRESS = /^(?:\d+(?:\.\d+){3}|[\da-f]*:[\da-f:]+)$/;
function surveyMachines(folders, inventory, complaints) {
  const [instances, nodes] = [indexByName(inventory.instances), indexByName(inventory.nodes)];
  const machines = folders.map((folder) => {
    const instance = instances.get(folder);
    const node = listAliases(folder, instance).flatMap((name) => nodes.get(name) ?? [])[0];
    const names = [...listAliases(folder, instance), ...listAliases(folder, node)];
    return { folder, instance, node, names, blamed: names.some((name) => isBlamed(name, complaints)) };
  });
  const someJoined = machines.some(({ node }) => node);
  const someBlamed = machines.some(({ blamed }) => blamed);
  function judge({ folder, instance, node, blamed }) {
    if (blamed) return "broken";
    if (node) return node.ready ? "healthy" : "broken";
    if (instance?.role === "bastion") return void 0;
    if (someJoined) return "broken";
    if (someBlamed) return instance || !ADDRESS.test(folder) ? "healthy" : void 0;
    return instance?.role === "control-plane" && ADDRESS.test(folder) ? "broken" : void 0;
  }
  const health = /* @__PURE__ */ new Map();
  for (const machine of machines) {
    const verdict = judge(machine);
    if (verdict) health.set(machine.folder, verdict);
  }
  const dumped = new Set(machines.flatMap(({ names }) => names));
  const mayHideOne = machines.some(({ folder, blamed }) => !blamed && health.get(folder) !== "healthy");
  const undumped = [...complaints.machines].filter((name) => {
    const host = instances.get(name) ?? nodes.get(name);
    return !listAliases(name, host).some((each) => dumped.has(each)) && (instances.has(name) || !mayHideOne);
  });
  return { health, undumped: folders.length + inventory.instances.length > 0 ? undumped : [] };
}
function surveyPods(pods, complaints) {
  const kindOf = (pod) => pod.slice(0, pod.lastIndexOf("-"));
  const brokenKinds = new Set([...complaints.pods].map(kindOf));
  const judged = pods.filter((pod) => brokenKinds.has(kindOf(pod)));
  return new Map(judged.map((pod) => [pod, complaints.pods.has(pod) ? "broken" : "healthy"]));
}
function isBlamed(name, { machines, pods }) {
  return machines.has(name) || [...pods].some((pod) => pod.endsWith(`-${name}`));
}
function listAliases(known2, host) {
  return host ? [known2, host.name, ...host.aliases] : [known2];
}
function indexByName(hosts) {
  return new Map(hosts.flatMap((host) => [...host.aliases, host.name].map((name) => [name, host])));
}

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/incident/reader.ts
var DOWNLOADS_AT_ONCE = 6;
var FileReader = class {
  constructor(listed, totalFiles, budget, onProgress) {
    this.budget = budget;
    this.onProgress = onProgress;
    this.position = new Map(listed.map((file, index) => [file, index]));
    this.progress = { files: 0, totalFiles, bytes: 0 };
  }
  budget;
  onProgress;
  gaps = [];
  /** The files that were read to their end. */
  whole = /* @__PURE__ */ new Set();
  position;
  progress;
  /**
   * Opens the files in their source's order, which a tarball needs, and gives the results in the order of their paths,
   * so that no answer depends on how a run was packed. Files that are `exempt` are read whatever is left of the budget.
   */
  async readEach(files, read, { exempt = false } = {}) {
    const ordered = files.toSorted((a, b) => (this.position.get(a) ?? 0) - (this.position.get(b) ?? 0));
    const results = await pLimit(files.some(({ remote }) => remote) ? DOWNLOADS_AT_ONCE : 1).map(
      ordered,
      async (file) => {
        let gap;
        const noteBreak = (error) => gap ??= gapAt(file.path, error);
        try {
          if (!exempt) this.budget.spendBytes(0);
          return [{ path: file.path, result: await read(this.openText(file, exempt, noteBreak), file) }];
        } catch (error) {
          noteBreak(error);
          return [];
        } finally {
          if (gap) this.gaps.push(gap);
          else this.whole.add(file);
          this.progress.files++;
          this.onProgress?.(this.progress);
        }
      }
    );
    const byPath = results.flat().sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
    return byPath.map(({ result }) => result);
  }
  /** After some text, a break only ends it, so that what came before still counts. */
  async *openText(file, exempt, noteBreak) {
    let started = false;
    try {
      for await (const chunk of utf8Stream(file.open(), file.path)) {
        this.progress.bytes += chunk.length;
        this.onProgress?.(this.progress);
        started = true;
        yield chunk;
        if (!exempt) this.budget.spendBytes(chunk.length);
      }
    } catch (error) {
      if (!started) throw error;
      noteBreak(error);
    }
  }
};

// src/incident/test-results.ts
import { posix as posix2 } from "node:path";
var MAX_TEXT = 500;
var RETRY_MARK = /[\s_.(-]*(?<![a-z])(?:retry|retries|rerun|attempt)(?![a-z])[\s_-]?\d*\)?/gi;
var COUNTER = /(?:[_-]\d{1,3})?\.xml(?:\.gz)?$/;
var SUITE_NODE = /^\[\w*(?:Before|After)Suite\]|^\[DeferCleanup/;
function collectResults(reports) {
  const standing = /* @__PURE__ */ new Map();
  for (const { path, cases } of reports.toSorted(inOrderOfRunning)) {
    const series = posix2.normalize(path.replace(RETRY_MARK, "")).replace(/^\//, "").replace(COUNTER, "");
    for (const testCase of cases) {
      const { suite, classname, name, failure } = testCase;
      const key = [series, suite.replace(RETRY_MARK, ""), classname, name].join("\0");
      const earlier = standing.get(key);
      const failedElsewhere = earlier?.path === path && earlier.testCase.hostname !== testCase.hostname;
      if (failure) standing.set(key, earlier ?? { testCase, failure, path });
      else if (!SUITE_NODE.test(name) && !failedElsewhere) standing.delete(key);
    }
  }
  const results = { failedTests: [], failedSteps: [] };
  const classesByName = /* @__PURE__ */ new Map();
  for (const { testCase, failure, path } of standing.values()) {
    const classes = classesByName.get(testCase.name) ?? /* @__PURE__ */ new Set();
    if (classes.has(testCase.classname)) continue;
    const name = classes.size > 0 || !testCase.name ? `${testCase.classname} ${testCase.name}`.trim() : testCase.name;
    classesByName.set(testCase.name, classes.add(testCase.classname));
    const isStep = [testCase.suite, testCase.classname].includes("kubetest2") || path.endsWith("junit_runner.xml");
    results[isStep ? "failedSteps" : "failedTests"].push({
      test: toTest(name, failure),
      path,
      line: failure.reportLine
    });
  }
  return results;
}
function inOrderOfRunning(a, b) {
  const isRetry2 = ({ path }) => Number(path.search(RETRY_MARK) >= 0);
  return isRetry2(a) - isRetry2(b) || a.path.localeCompare(b.path, "en", { numeric: true });
}
function toTest(name, { message, file, line }) {
  return {
    name: quote(name),
    message: message && quote(message),
    file: file && quote(file),
    line,
    classification: "unknown"
  };
}
function quote(text) {
  const clean = redact(text);
  const half = MAX_TEXT / 2;
  return clean.length <= MAX_TEXT ? clean : Buffer.from(`${clean.slice(0, half - 1)}\u2026${clean.slice(-half)}`).toString();
}

// src/incident/incident.ts
var MAX_RECORDS = 16;
var NOTHING = { failedTests: [], failedSteps: [], failed: void 0, undumped: [], gaps: [] };
async function readIncident(source, catalog, options) {
  const { name, jobLog } = options;
  const complaints = new Complaints();
  const scan = async (text, path, place) => {
    const digest = await scanLog(place.origin === "job" ? complaints.watch(text) : text, catalog, path);
    return { path, digest, ...place };
  };
  const logs = jobLog ? [{ ...await scan(utf8Stream(jobLog, name), name, { origin: "job" }), path: null }] : [];
  const budget = new ReadingBudget({ ...RUN_LIMITS, ...options.limits });
  const found = { files: 0, totalFiles: null, bytes: 0 };
  const listing = await listRun(source, budget, ({ size, alone }) => {
    found.files++;
    found.bytes += size ?? 0;
    if (!alone) options.onProgress?.(found);
  });
  const lone = listing.files.find(({ alone, format }) => alone && format === "text");
  if (lone) {
    const digest = await scanLog(lone.open(), catalog, lone.path);
    return { ...NOTHING, logs: [{ path: null, digest, origin: "job" }] };
  }
  const layout = layOut(listing.files, jobLog !== void 0);
  const reader = new FileReader(listing.files, countFiles(layout), budget, options.onProgress);
  const passed = jobLog ? void 0 : await readVerdict(layout);
  const scanJobLog = (text, { path }) => scan(text, path, { origin: "job" });
  logs.push(
    ...await reader.readEach(layout.jobLogs, scanJobLog, { exempt: layout.jobLogs.every(({ named }) => named) })
  );
  if (passed === true) return { ...NOTHING, logs, failed: false };
  const { places, undumped } = await placeLogs(layout, complaints);
  const condenser = new Condenser(places.size);
  const scanWhere = (wanted) => {
    const files = [...places.keys()].filter((file) => places.get(file)?.health === wanted);
    return reader.readEach(files, async (text, file) => {
      const log = await scan(text, file.path, places.get(file) ?? { origin: "other" });
      return { ...log, digest: condenser.condense(log.digest, log) };
    });
  };
  const suspects = await scanWhere("broken");
  const results = collectResults(await readTestReports(layout, reader));
  const baseline = await scanWhere("healthy");
  const rest = await scanWhere(void 0);
  const gaps = [...listing.gaps, ...reader.gaps];
  if (!jobLog) refuseIfUnusable(name, listing, layout, reader, results);
  const hasFailed = passed === false || results.failedSteps.length + results.failedTests.length > 0;
  return {
    ...results,
    logs: [...logs, ...suspects, ...baseline, ...rest],
    failed: hasFailed && !jobLog ? true : void 0,
    undumped: listing.gaps.length === 0 ? undumped : [],
    gaps
  };
}
async function readVerdict({ records }) {
  const results = (await readRecords(records.finished, (text) => [parseProwResult(jsonOrNull(text))])).filter(Boolean);
  return results.length === 0 ? void 0 : results.every((result) => result === "success" || result === "aborted");
}
async function placeLogs({ machineLogs, podLogs, otherLogs, records }, complaints) {
  const { health, undumped } = surveyMachines([...machineLogs.keys()], await readInventory(records), complaints);
  const places = new Map(otherLogs.map((file) => [file, { origin: "other" }]));
  for (const [machine, files] of machineLogs) {
    for (const file of files) places.set(file, { origin: "machine", machine, health: health.get(machine) });
  }
  const podHealth = surveyPods([...podLogs.keys()], complaints);
  for (const [pod, files] of podLogs) {
    for (const file of files) places.set(file, { origin: "pod", machine: pod, health: podHealth.get(pod) });
  }
  return { places, undumped };
}
async function readTestReports({ testReports }, reader) {
  const reports = [];
  await reader.readEach(testReports, (text, { path }) => {
    const report = { path, cases: [] };
    reports.push(report);
    return readJunit(text, report);
  });
  return reports;
}
function refuseIfUnusable(name, listing, layout, reader, results) {
  const gaps = [...listing.gaps, ...reader.gaps];
  const hasJobLog = layout.jobLogs.some((file) => reader.whole.has(file));
  const hasAnything = reader.whole.size + results.failedTests.length > 0 || gaps.some(({ damaged }) => !damaged);
  const inArchive = listing.loneArchive === void 0 || hasJobLog ? [] : reader.gaps;
  const fatal = [...listing.gaps.filter(({ path }) => path === listing.loneArchive), ...inArchive];
  const gap = hasAnything ? fatal.find(({ damaged }) => damaged) : gaps[0];
  if (gap)
    throw new InputError(`${[.../* @__PURE__ */ new Set([listing.loneArchive ?? gap.path, gap.path])].join(": ")}: ${gap.reason}`);
  if (!hasAnything) throw new InputError(`${name}: it holds no log or test report`);
}
function countFiles({ jobLogs, machineLogs, podLogs, otherLogs, testReports }) {
  return [jobLogs, ...machineLogs.values(), ...podLogs.values(), otherLogs, testReports].flat().length;
}
async function readInventory({ instances, nodes }) {
  if (instances.length + nodes.length === 0) return { instances: [], nodes: [] };
  const { parseInstances, parseNodes } = await import("./inventory-3IJMRIDF.js");
  return { instances: await readRecords(instances, parseInstances), nodes: await readRecords(nodes, parseNodes) };
}
async function readRecords(files, parse) {
  const items = [];
  for (const file of files.slice(0, MAX_RECORDS))
    items.push(await readText(file.open(), file.path).then(parse, () => []));
  return items.flat();
}

// src/logs/test-name.ts
var DECORATION = /\[(?:It|\w+Each|[^\]]*, [^\]]*)\] ?|^\S+\.\w{1,4}::|\([\w, ]*\)(?:\[\d+\])?$/g;
var METHOD_BEFORE_CLASS = /^(?:[\w.$]+\.)?(\w+) ?\((\w+\.[\w.$]+?)(?:\.\1)?\)/;
var ROUND_OF_RERUN = /\(re-run (\d+)\)/;
var SEPARATOR = /::|[.\s>›]+/g;
function comparableName(name) {
  return ` ${name.replace(METHOD_BEFORE_CLASS, "$2.$1").replace(DECORATION, "").replace(SEPARATOR, " ").trim()}`;
}
function namesAgree(a, b) {
  return a.endsWith(b) || b.endsWith(a);
}
function listPassedOnRetry(blocks) {
  const declared = blocks.flatMap(({ shape, tests }) => shape?.passedOnRetry ? tests : []);
  const passed = [...declared, ...listAbsentFromLastRound(blocks)].map(comparableName);
  const hasPassed = (name) => passed.some((other) => namesAgree(other, name));
  return new Set(blocks.filter(({ tests }) => tests.length > 0 && tests.map(comparableName).every(hasPassed)));
}
function listAbsentFromLastRound(blocks) {
  const failures = blocks.filter(({ shape, kind }) => shape?.tool === "gotestsum" && kind === "test");
  const readRound = ({ head }) => Number(ROUND_OF_RERUN.exec(head.text)?.[1] ?? 0);
  const last = Math.max(0, ...failures.map(readRound));
  const standing = new Set(failures.flatMap((block) => readRound(block) === last ? block.tests : []));
  return failures.flatMap(({ tests }) => tests.filter((name) => !standing.has(name)));
}

// src/diagnose/log/candidates.ts
var PROMISES_RETRY = /will retry|remaining to succeed|retrying|trying again/i;
var ROUNDS_TO_RECOVER = 2;
var SUMMARY_LINES = 8;
var AREAS_OF_ANY_JOB = /* @__PURE__ */ new Set(["checks", "dependencies", "runner", null]);
function listCandidates(file, failed, audience) {
  const { phases, recoveries } = file.digest;
  const recoveryLines = new Set(recoveries.values());
  const wasRestarted = file.health !== "broken" && file.origin === "pod" && file.path?.endsWith(".previous.log") === true;
  return phases.flatMap((phase, index) => {
    if (phase.step.kind === "post" && phase.step !== failed?.step) return [];
    const isOver = wasGoneBeyond(phase, phases.slice(index + 1));
    const succeeded = phase.succeeded && !phase.blocks.some(({ kind, shape }) => kind === "test" || shape?.final);
    const passedOnRetry = listPassedOnRetry(phase.blocks);
    return withoutEchoes(phase.blocks).map((block) => {
      const match = block.matches.find((each) => inScope(each.entry, audience)) ?? null;
      const entry = match?.entry ?? null;
      const declared = entry !== null && (recoveries.get(entry.slug) ?? 0) > block.last;
      const isGoodNews = entry === null && block.kind === "output" && recoveryLines.has(block.last);
      const loopMovedOn = (isRetried({ ...block, entry }) || entry?.role === "symptom") && phase.lastRound - block.round >= ROUNDS_TO_RECOVER;
      return {
        ...block,
        kind: block.matches.length > 0 && !entry && block.kind === "output" ? "logged" : block.kind,
        match,
        file,
        phase,
        entry,
        inFailedStep: failed !== null && isInStep(block, phase, failed),
        recovered: wasRestarted || succeeded && !isInSummary(block, phase) || isOver && block.kind !== "test" && block.kind !== "diagnostic" || declared || isGoodNews || loopMovedOn || passedOnRetry.has(block) || block.outcome === "ignored" || block.outcome === "retried" && entry?.infrastructure === true,
        words: countTellingWords(block.key.text),
        identity: entry?.transient ? entry.slug : wordsWithoutIds(block.key.text)
      };
    });
  });
}
function isInSummary({ kind, last }, { activity, end }) {
  return activity === "other" && kind === "stated" && end - last <= SUMMARY_LINES;
}
function wasGoneBeyond({ step, activity }, later) {
  const work = later.filter((phase) => phase.activity === "work");
  if (activity === "clean-up" && step.failure === null) return work.length > 0;
  return work.some((phase) => phase.step === step && (activity !== "work" || phase.succeeded));
}
function withoutEchoes(blocks) {
  const reports = blocks.filter(
    ({ kind, head, lastLine }) => lastLine > head.line && kind !== "output" && !isWrapper(kind)
  );
  const keys = new Set(blocks.flatMap(({ quotedLines }) => quotedLines));
  const isInReport = (line) => reports.some(({ head, lastLine }) => head.line < line && line <= lastLine);
  return blocks.filter(
    ({ head, kind, matches }) => kind === "test" || !(keys.has(head.line) || kind === "output" && matches.length === 0 && isInReport(head.line))
  );
}
function isInStep({ first }, { step }, failed) {
  if (step !== failed.step) return step === failed.behindGate;
  return !step.failure?.final || first <= step.failure.position;
}
function isRetried({ key, entry }) {
  return entry?.transient === true || promisesRetry({ key });
}
function promisesRetry({ key }) {
  return PROMISES_RETRY.test(key.text);
}
function isLive({ recovered: recovered2, entry }) {
  return !recovered2 && entry?.role !== "harmless";
}
function isEmpty({ entry, kind, words }) {
  return entry === null && kind !== "test" && kind !== "diagnostic" && kind !== "timeout" && (isWrapper(kind) || words === 0);
}
function isTelling(candidate) {
  return candidate.entry !== null || candidate.kind !== "output" && !isEmpty(candidate);
}
function breaksAnyJob({ entry }) {
  return entry?.role === "cause" && AREAS_OF_ANY_JOB.has(entry.area);
}
function isSymptom({ entry, kind }) {
  return entry ? entry.role === "symptom" : kind === "timeout";
}

// src/diagnose/log/failed-step.ts
var LAST_LINES2 = 12;
var BUILDS_CLUSTER = / (?:create|update|reconcile) cluster| --up\b/;
var GATE_SCRIPT = /["' ]failure["' ]|\bexit 1\b|^echo .*fail/i;
function findFailedStep({ phases, ending }, job) {
  const steps = [...new Set(phases.map(({ step: step2 }) => step2))];
  const last = steps.findLast(({ kind }) => kind !== "post");
  const knownToFail = job.failed === true || job.timedOut === true || ending === "failed";
  if (job.failed === false || ending === "passed" && !knownToFail) return null;
  const marked = steps.filter(({ kind, failure }) => failure && (failure.final || kind !== "script"));
  const step = stepNamedByApi(steps, job) ?? marked.find((candidate) => candidate.kind !== "post" && !wasAllowedToFail(candidate, phases)) ?? steps.find((candidate) => endsOnAnnotation(candidate, phases)) ?? crashedAction(steps, phases) ?? (knownToFail ? marked[0] ?? steps.find(({ failure }) => failure) : void 0);
  if (step)
    return { step, certain: true, behindGate: isGate(step, phases) ? lastStepWithError(step, phases) : void 0 };
  return last && (knownToFail || ending !== "complete") ? { step: last, certain: knownToFail } : null;
}
function stepNamedByApi(steps, { failedStep }) {
  if (!failedStep?.startedAt || !failedStep.completedAt) return void 0;
  const [from, to] = [Date.parse(failedStep.startedAt), Date.parse(failedStep.completedAt) + 999];
  const failedThen = steps.filter(({ failure }) => {
    const time = Date.parse(failure?.record.time ?? "");
    return time >= from && time <= to;
  });
  return failedThen.find(({ failure }) => failure?.final) ?? failedThen[0];
}
function wasAllowedToFail(step, phases) {
  const laterWork = phases.filter((phase) => phase.step.line > step.line && phase.activity === "work");
  const onlyCleaned = phases.every((phase) => phase.step !== step || phase.activity === "clean-up");
  const retried = phases.some(({ step: later }) => later.line > step.line && isRetry(step, later));
  return retried || laterWork.some((phase) => onlyCleaned || BUILDS_CLUSTER.test(phase.step.title));
}
function isRetry(step, later) {
  return later.title === step.title && later.failure === null && step.title.startsWith("kops ");
}
function endsOnAnnotation(step, phases) {
  const { kind, failure } = step;
  if (kind !== "script" || !failure || failure.final || classifyLine(failure.record.text)?.kind === "diagnostic")
    return false;
  return (phases.findLast((phase) => phase.step === step)?.end ?? 0) - failure.position <= LAST_LINES2;
}
function crashedAction(steps, phases) {
  const afterScripts = steps.slice(steps.findLastIndex(({ kind }) => kind === "script") + 1);
  return afterScripts.find((step) => {
    const phase = phases.findLast((candidate) => candidate.step === step);
    return step.kind === "action" && phase?.blocks.some(({ head, last }) => phase.end - last <= LAST_LINES2 && isSpecific(head.text));
  });
}
function isGate(step, phases) {
  const own = phases.filter((phase) => phase.step === step);
  const printsLittle = own.flatMap(({ tail }) => tail?.filter(isOutput) ?? []).length <= 1;
  const knowsNoError = own.every(({ blocks }) => blocks.every(({ matches }) => matches.length === 0));
  return step.kind === "script" && printsLittle && knowsNoError && GATE_SCRIPT.test(step.title);
}
function lastStepWithError(gate, phases) {
  return phases.findLast(
    ({ step, activity, succeeded, blocks }) => step.line < gate.line && activity !== "clean-up" && !succeeded && blocks.some(({ head, matches: [match] }) => match ? match.entry.role !== "harmless" : isSpecific(head.text))
  )?.step;
}
function isSpecific(text) {
  return classifyLine(text)?.strength === 3;
}

// src/diagnose/log/go-packages.ts
var PACKAGE_VERDICT = /^FAIL\t(\S+)/;
var BUILD_FAILED = /\[(?:build|setup) failed\]$/;
function hasUnbuiltPackage(candidates) {
  return candidates.some((each) => isVerdict(each) && BUILD_FAILED.test(each.head.text));
}
function opensGoTest({ kind }, neighbours) {
  return kind === "diagnostic" && hasUnbuiltPackage(neighbours);
}
function listDeadPackages(candidates) {
  const own = candidates.filter((each) => each.inFailedStep && isLive(each)).sort((a, b) => a.first - b.first);
  const tests = own.filter(({ kind }) => kind === "test");
  if (tests.length === 0 || tests.some(({ head }) => head.test !== void 0)) return [];
  const verdicts = own.filter(isVerdict);
  const hasDiagnostics = own.some(({ kind }) => kind === "diagnostic");
  return verdicts.flatMap((verdict, index) => {
    const isOwn = (position) => position > (verdicts[index - 1]?.first ?? -1) && position < verdict.first;
    const isTold = BUILD_FAILED.test(verdict.head.text) && hasDiagnostics;
    if (isTold || tests.some(({ first, last }) => isOwn(first) || isOwn(last))) return [];
    return own.find(({ kind, first }) => kind === "exception" && isOwn(first)) ?? verdict;
  });
}
function packageFinder(candidates) {
  const verdicts = candidates.filter(isVerdict).sort((a, b) => a.first - b.first);
  return ({ shape, head, file, first }) => {
    if (shape?.tool !== "go" || head.test !== void 0) return void 0;
    const verdict = verdicts.find((other) => other.file === file && other.first > first);
    return PACKAGE_VERDICT.exec(verdict?.head.text ?? "")?.[1];
  };
}
function isVerdict({ head, inFailedStep }) {
  return inFailedStep && PACKAGE_VERDICT.test(head.text);
}

// src/report/report.ts
var UNREAD_REST = "(and more)";

// src/diagnose/log/particulars.ts
var MAX_REPEATS = 50;
var HUNK_CONTEXT = 11;
var CHANGED_LINE2 = /^(?:E\s+)?[-+](?![-+]{2}| +(?:where|and) )\s*\S/;
var STATED_VALUE = /^(?:(?:expected|received|actual|left|right|got|want) *:|Error: +\t|E\s+[^\s+]|[\w@/.-]{1,300}\.[a-z]{1,8}$)/i;
var [COMPARES, FIELD] = [/^\s*to equal$/, /^(?:\w+: |").*,$/];
var GO_MESSAGE = /^[\w.-]+\.go:\d+: /;
var GOT = /\bgot\b/i;
var WAITS = /\b(?:retry|retrying|waiting|attempt)\b/i;
var PLACE_IN_CONFIGURATION = /^\s*on \S+ line \d+/;
function listErrorReports(candidates, findings, toLead) {
  const failures = findings.filter(isFailure);
  const isBehind = ({ entry, key, file, inFailedStep }, { slug, evidence }) => slug === (entry?.slug ?? null) && (slug !== null && inFailedStep || key.line === evidence.line && file.path === (evidence.file ?? null));
  return candidates.filter((candidate) => isLive(candidate) && failures.some((finding) => isBehind(candidate, finding))).map((candidate) => ({
    slug: candidate.entry?.slug ?? null,
    line: candidate.key.line,
    text: abridge(redact(ownText(candidate.key))),
    particulars: listParticulars(candidate),
    asLead: toLead(candidate)
  }));
}
function listParticulars(candidate) {
  const { isCut, lines } = candidate;
  const endsInDiff = isCut && lines.slice(-HUNK_CONTEXT - 1).some((record) => CHANGED_LINE2.test(ownText(record).trim()));
  return [...quoteParticulars(candidate), ...endsInDiff ? [UNREAD_REST] : []];
}
function quoteParticulars(candidate) {
  const { kind, entry, key, lines } = candidate;
  const isLasting = kind !== "test" && (entry?.deterministic === true || lines.some((record) => PLACE_IN_CONFIGURATION.test(ownText(record))));
  if (isLasting) return [...quoteLines(lines, () => true), ...listRepeats(candidate)];
  if (kind !== "test" && !mayCompareWords(candidate)) return [];
  const start = candidate.shape?.tool.startsWith("go") ? 0 : key.line;
  const showsFields = lines.some((record) => COMPARES.test(ownText(record)));
  return [
    ...entry && kind !== "test" ? [redact(ownText(key)).trim()] : [],
    ...namePlace(candidate),
    ...quoteLines(
      lines,
      (text, { line }) => line >= start && (statesFailure(text) || showsFields && FIELD.test(text))
    )
  ];
}
function mayCompareWords(candidate) {
  const { entry, file } = candidate;
  if (!entry) return true;
  return entry.role === "cause" && entry.distinguishedBy.length === 0 && file.origin === "job" && !isRetried(candidate);
}
function statesFailure(text) {
  if (GO_MESSAGE.test(text)) return (complains(text) || GOT.test(text)) && !WAITS.test(text);
  return CHANGED_LINE2.test(text) || STATED_VALUE.test(text);
}
function namePlace({ location, lines }) {
  if (!location) return [];
  const frame = lines.find((record) => isFrame(record) && record.text.includes(location.file));
  return [redact(frame ? ownText(frame).trim() : location.file)];
}
function quoteLines(lines, counts) {
  const texts = lines.map((record) => ownText(record).trim());
  const counted = lines.map((record, index) => counts(texts[index] ?? "", record));
  if (!counted.includes(true)) return [];
  const times = /* @__PURE__ */ new Map();
  return redact(texts.join("\n")).split("\n").filter((_, index) => counted[index]).map((text) => {
    const time = CHANGED_LINE2.test(text) ? (times.get(text) ?? 0) + 1 : 1;
    times.set(text, time);
    return time > 1 ? repeated(text, time) : text;
  });
}
function listRepeats(candidate) {
  const { count, key, file, entry } = candidate;
  if (file.origin !== "job" || isRetried(candidate) || entry && candidate.phase.lastRound > 0) return [];
  const text = redact(ownText(key)).trim();
  return Array.from({ length: Math.min(count, MAX_REPEATS) - 1 }, (_, index) => repeated(text, index + 2));
}
function repeated(text, time) {
  return `${text} (${time} times)`;
}

// src/diagnose/log/failed-tests.ts
var MAX_DIAGNOSTICS = 50;
var BEFORE_REASON = /^(?:[\w.-]+\.go:\d+: |\S+:\d+: Failure |\[(?:FAILED|PANICKED|TIMEDOUT)\] |E\s+|Error: +\t|note: |thread '.*? panicked at \S+:\d+: )/;
var PACKAGE_IN_HEAD = /=== FAIL: (\S+) /;
function listFailedTests(candidates, reported) {
  const own = candidates.filter((each) => each.inFailedStep && !each.recovered).sort((a, b) => a.first - b.first);
  const exceptions = own.filter(({ kind }) => kind === "exception");
  const findPackage = packageFinder(own);
  const logged = withoutSuites(own).flatMap(
    (each) => each.tests.map((name) => {
      const report = explain(name, each, exceptions);
      const test = toFailedTest(name, report, findPackage(each));
      const inHead = PACKAGE_IN_HEAD.exec(each.head.text)?.[1];
      const details = [readMessage(report), inHead && redact(inHead)].flatMap((text) => text ?? []);
      const particulars = [...listParticulars(report), ...details];
      return { shape: each.shape, test, goPackage: test.package ?? inHead, particulars };
    })
  );
  const mentions = [...logged, ...reported.map((test) => ({ shape: null, test, particulars: [] }))];
  const tests = groupByTest(mentions.map((mention) => ({ ...mention, key: comparableName(mention.test.name) })));
  return withoutParents(
    tests.map((group) => ({
      test: group.map(({ test }) => test).reduce(combine),
      particulars: [...new Set(group.flatMap(({ particulars }) => particulars))]
    }))
  );
}
function withoutSuites(candidates) {
  return candidates.filter(({ tests }) => tests.length > 0).filter(
    ({ shape, reason }, index, named) => !(shape?.tool === "go" && reason === null && named[index - 1]?.shape?.tool === "ginkgo")
  );
}
function explain(name, verdict, exceptions) {
  if (verdict.reason !== null) return verdict;
  return exceptions.find(({ head }) => head.text.includes(`thread '${name}'`)) ?? verdict;
}
function readMessage({ reason }) {
  return reason === null ? null : redact(reason.replace(BEFORE_REASON, "").replace(/\s+/g, " "));
}
function toFailedTest(name, report, goPackage) {
  const { location, entry } = report;
  const message = readMessage(report);
  return {
    name: abridge(redact(name)),
    message: message && abridge(message),
    file: location?.file ?? null,
    line: location?.line ?? null,
    ...goPackage !== void 0 && { package: abridge(redact(goPackage)) },
    classification: entry?.infrastructure ? "infrastructure" : "unknown",
    ...entry?.deterministic && { deterministic: true }
  };
}
function groupByTest(mentions) {
  const groups = [];
  const byLastWord = /* @__PURE__ */ new Map();
  for (const mention of mentions) {
    const lastWord = mention.key.slice(mention.key.lastIndexOf(" "));
    const alike = byLastWord.get(lastWord) ?? [];
    const group = findSameTest(mention, alike);
    if (group) {
      group.push(mention);
    } else {
      const own = [mention];
      groups.push(own);
      byLastWord.set(lastWord, [...alike, own]);
    }
  }
  return groups;
}
function findSameTest({ shape, key, test, goPackage }, groups) {
  const repeats = (other) => other.shape === shape && other.test.name === test.name && other.goPackage === goPackage && (other.test.file === test.file || other.test.file === null || test.file === null);
  const open = groups.filter((group) => group.every((other) => other.shape !== shape));
  const inItsFile = ({ test: { file } }) => file !== null && (file === test.file || test.name.includes(file));
  return groups.find((group) => group.some(repeats)) ?? open.find((group) => group.some((other) => other.key === key && inItsFile(other))) ?? open.find((group) => group.some((other) => other.key === key)) ?? open.find((group) => group.some((other) => namesAgree(other.key, key)));
}
function combine(earlier, later) {
  const [telling2, other] = earlier.message === null ? [later, earlier] : [earlier, later];
  const placed = telling2.file === null ? other : telling2;
  return {
    ...telling2,
    name: later.name.length >= earlier.name.length ? later.name : earlier.name,
    file: placed.file,
    line: placed.line
  };
}
function withoutParents(tests) {
  const inPackage = (test, name) => `${test.package ?? ""} ${name}`;
  const inherited = /* @__PURE__ */ new Map();
  for (const { test } of tests) {
    for (const { index } of test.name.matchAll(/\//g)) {
      const parent = inPackage(test, test.name.slice(0, index));
      inherited.set(parent, (inherited.get(parent) ?? /* @__PURE__ */ new Set([null])).add(test.message));
    }
  }
  return tests.filter(({ test }) => !inherited.get(inPackage(test, test.name))?.has(test.message));
}
function listDiagnostics(candidates, lead) {
  if (lead?.kind !== "diagnostic" && lead?.kind !== "task" && !hasUnbuiltPackage(candidates)) return [];
  const found = candidates.filter((candidate) => candidate.kind === "diagnostic" && candidate.inFailedStep && isLive(candidate)).sort((a, b) => a.first - b.first).flatMap(({ location, reason }) => location ? { ...location, message: abridge(redact(reason ?? "")) } : []);
  return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()].slice(0, MAX_DIAGNOSTICS);
}

// src/diagnose/log/features/content.ts
var MANY_WORDS = 6;
var ENOUGH_WORDS2 = 3;
var NAME_ALONE = 0.7;
var MAY_SAY_LITTLE = /* @__PURE__ */ new Set(["stated", "logged", "task"]);
var PEER_IS_DOWN = /connection refused|i\/o timeout|deadline exceeded|no route to host|connection reset|\bEOF\b|Client\.Timeout|no such host|handshake/i;
function shapedAs(...kinds) {
  return (candidate) => {
    if (!kinds.includes(candidate.kind) || isEmpty(candidate)) return 0;
    return candidate.reason === null ? NAME_ALONE : fullness(candidate);
  };
}
function fullness({ kind, words, entry }) {
  return !entry && MAY_SAY_LITTLE.has(kind) ? Math.min(words, ENOUGH_WORDS2) / ENOUGH_WORDS2 : 1;
}
function substance({ words }) {
  return Math.min(words, MANY_WORDS) / MANY_WORDS;
}
function complaint({ kind, key, words, entry }) {
  return !entry && (kind === "output" || kind === "summary") && words > 0 && complains(key.text);
}
function blamesPeer({ file, key, entry }) {
  return file.origin !== "job" && entry?.role !== "cause" && PEER_IS_DOWN.test(key.text);
}

// src/diagnose/log/features/fate.ts
var fate_exports = {};
__export(fate_exports, {
  ceasedEarly: () => ceasedEarly,
  raisedAgain: () => raisedAgain,
  recovered: () => recovered,
  routine: () => routine,
  scriptWentOn: () => scriptWentOn,
  stillRepeating: () => stillRepeating
});

// src/diagnose/log/scene.ts
var LINES_IN_A_ROUND = 80;
var MACHINE_NAME = /[a-z][a-z\d]*(?:-[a-z\d]+)+/g;
var POLLS = 3;
function surveyScene(candidates, { outcome, isAboutCluster }) {
  const bySteps = groupBy(candidates, ({ phase }) => phase.step);
  const byPhase = groupBy(candidates, ({ phase }) => phase);
  const ends = /* @__PURE__ */ new Map();
  const endOfWork = ({ phase, file }) => {
    const end = ends.get(phase) ?? findEndOfWork(phase, file, byPhase);
    ends.set(phase, end);
    return end;
  };
  const work = candidates.filter((each) => each.inFailedStep && each.phase.activity !== "clean-up" && isLive(each));
  const own = work.filter(isTelling);
  const symptoms = finalSymptoms(own);
  const files = [...new Set(candidates.map(({ file }) => file))];
  const hasJobLog = files.some(({ origin }) => origin === "job");
  const isSilent = own.length === 0 && (outcome === "failed" || !hasJobLog);
  const allIsWell = files.some(({ health }) => health === "healthy") && files.every(({ health }) => health !== "broken");
  return {
    outcome,
    isAboutCluster,
    hasJobLog,
    neighbours: ({ phase }) => bySteps.get(phase.step) ?? [],
    endOfWork,
    isRoutine: routineTest(candidates, files),
    symptoms,
    gaveUpAt: work.map(({ head }) => readClock(head)).findLast((clock) => clock !== void 0),
    workShowsFailure: work.some(
      (each) => isTelling(each) || each.outcome === "exit" || each.words > 0 && complains(each.key.text) && partsOfRecord(each.key.text).level !== "I"
    ),
    isUnexplained: symptoms.length > 0 || isSilent && !allIsWell
  };
}
function mayExplain(candidate, scene) {
  return scene.isUnexplained && isLive(candidate) && isTelling(candidate) && !scene.isRoutine(candidate);
}
function isInPassing(candidate, { isAboutCluster }) {
  const { entry, kind } = candidate;
  if (entry?.role !== "cause" || isAboutCluster) return false;
  return (kind === "logged" || kind === "output") && !breaksAnyJob(candidate);
}
function findEndOfWork(phase, { digest }, byPhase) {
  const onward = digest.phases.filter(({ step, start }) => step === phase.step && start >= phase.start);
  const ending = onward.find(({ tail }) => tail !== null) ?? onward.at(-1) ?? phase;
  const { failure } = phase.step;
  const limit = failure?.final && failure.position >= ending.start ? failure.position : ending.end;
  const last = byPhase.get(ending)?.findLast((candidate) => candidate.last <= limit && !isEmpty(candidate) && isLive(candidate));
  return ending.tail && last ? last.last : limit;
}
function routineTest(candidates, files) {
  const failedFrom = candidates.find(({ inFailedStep }) => inFailedStep)?.phase.step.line ?? 0;
  const wentWell = ({ file, phase: { step } }) => file.origin === "job" ? step.line < failedFrom && !step.failure : file.health === "healthy";
  const baseline = groupBy(candidates.filter(wentWell), ({ identity }) => identity);
  const everywhere = groupBy(candidates, ({ identity }) => identity);
  const healthOf = new Map(
    files.flatMap(({ origin, machine, health }) => origin === "machine" ? [[machine, health]] : [])
  );
  return ({ identity, file, phase, key }) => {
    const isElsewhere = (other) => other.file.origin === "job" ? other.file === file && other.phase.step !== phase.step : other.file.machine !== file.machine;
    const named = file.origin === "pod" ? (key.text.match(MACHINE_NAME) ?? []).flatMap((name) => healthOf.get(name) ?? []) : [];
    const isAboutHealthy = file.health !== "broken" && named.length > 0 && !named.includes("broken");
    return isAboutHealthy || ((file.health === "healthy" ? everywhere : baseline).get(identity)?.some(isElsewhere) ?? false);
  };
}
function isWaitedOn(candidate) {
  return isSymptom(candidate) || !candidate.entry && candidate.kind === "stated" && candidate.count >= POLLS;
}
function finalSymptoms(own) {
  const last = own.at(-1);
  const final = own.filter((each) => last !== void 0 && last.last - each.last <= LINES_IN_A_ROUND);
  const namesCause = final.some(
    (each) => each.kind === "test" || each === last && !isWaitedOn(each) && each.kind !== "logged"
  );
  return namesCause ? [] : final.filter(isWaitedOn);
}

// src/diagnose/log/features/fate.ts
var QUIET_SECONDS = 330;
var DAY_SECONDS = 86400;
var LAST_LINES3 = 3;
function recovered(candidate) {
  return !isLive(candidate);
}
function scriptWentOn(candidate, scene) {
  const { nextCommandLine, head, last } = candidate;
  return nextCommandLine !== null && nextCommandLine - head.line < scene.endOfWork(candidate) - last;
}
function raisedAgain({ outcome }) {
  return outcome === "raised-again";
}
function stillRepeating(candidate, scene) {
  const reach = isRetried(candidate) || candidate.entry && !isInPassing(candidate, scene) ? LINES_IN_A_ROUND : LAST_LINES3;
  const isAtEnd = scene.endOfWork(candidate) - candidate.last <= reach;
  return candidate.count > 1 && isAtEnd && !scriptWentOn(candidate, scene) && isLive(candidate) && isTelling(candidate);
}
function ceasedEarly({ file, head, entry, kind }, { gaveUpAt }) {
  const clock = readClock(head);
  const wouldRepeat = entry ? entry.transient || entry.role === "symptom" : kind === "logged";
  if (file.origin === "job" || !wouldRepeat || clock === void 0 || gaveUpAt === void 0) return false;
  const seconds = (gaveUpAt - clock + DAY_SECONDS) % DAY_SECONDS;
  return seconds > QUIET_SECONDS && seconds < DAY_SECONDS / 2;
}
function routine(candidate, scene) {
  return scene.isRoutine(candidate);
}

// src/diagnose/log/features/place.ts
var place_exports = {};
__export(place_exports, {
  beforeExit: () => beforeExit,
  inOtherStep: () => inOtherStep,
  inTeardown: () => inTeardown,
  lastError: () => lastError,
  nearEnd: () => nearEnd,
  onBrokenMachine: () => onBrokenMachine
});

// src/diagnose/log/features/role.ts
var role_exports = {};
__export(role_exports, {
  explainsSymptom: () => explainsSymptom,
  knownCause: () => knownCause,
  knownSymptom: () => knownSymptom,
  vagueSymptom: () => vagueSymptom
});
var AREAS_THAT_BREAK_CLUSTERS = /* @__PURE__ */ new Set([
  "addons",
  "cloud",
  "control-plane",
  "dns",
  "etcd",
  "kops-controller",
  "networking",
  "node",
  "nodeup",
  "quota"
]);
var [SURELY, PERHAPS] = [1, 0.5];
var MIN_NAME = 8;
function knownCause(candidate, scene) {
  const { entry, kind, inFailedStep } = candidate;
  if (entry?.role !== "cause" || kind === "test" || !(inFailedStep || explainsSymptom(candidate, scene))) return 0;
  if (scene.isAboutCluster) return SURELY;
  return isInPassing(candidate, scene) ? 0 : PERHAPS;
}
function knownSymptom({ entry, file }) {
  return file.origin === "job" && entry?.role === "symptom";
}
function vagueSymptom(candidate) {
  return knownSymptom(candidate) && (candidate.entry?.generic === true || !candidate.entry?.transient);
}
function explainsSymptom(candidate, scene) {
  if (!mayExplain(candidate, scene) || candidate.phase.activity === "clean-up" || blamesPeer(candidate)) return 0;
  return candidate.file.origin === "job" ? explainsFromJobLog(candidate, scene) : explainsFromArtifact(candidate, scene);
}
function explainsFromJobLog(candidate, { symptoms, isAboutCluster }) {
  const { entry, kind, key, first, inFailedStep } = candidate;
  if (entry) {
    const isNamed = symptoms.some((symptom) => symptom.entry?.symptomOf.includes(entry.slug));
    if (entry.role !== "cause" || !(isNamed || AREAS_THAT_BREAK_CLUSTERS.has(entry.area))) return 0;
    return entry.transient ? PERHAPS : SURELY;
  }
  if (inFailedStep && promisesRetry(candidate)) return SURELY;
  if (symptoms.some(({ last }) => last >= first)) return 0;
  if (symptoms.length === 0 && !isAboutCluster) return 0;
  return kind === "logged" ? PERHAPS : Number(identifyPrinter(key.text) !== "shell");
}
function explainsFromArtifact(candidate, { symptoms }) {
  const { entry, kind, file, key } = candidate;
  if (entry?.role === "cause") return entry.transient ? PERHAPS : SURELY;
  if (kind === "stated" || kind === "exception" || promisesRetry(candidate)) return SURELY;
  const culprits = symptoms.flatMap(({ match }) => Object.values(match?.captures ?? {}));
  const namesCulprit = culprits.some((name) => name.length >= MIN_NAME && key.text.includes(name));
  return file.health === "broken" || namesCulprit ? PERHAPS : 0;
}

// src/diagnose/log/features/place.ts
var FAR_LINES = 3e3;
var LINES_TO_MOVE_ON = 30;
var COMES_IN_SERIES = /* @__PURE__ */ new Set(["test", "diagnostic", "task", "exception"]);
var OUTWEIGHS = {
  test: ["logged", "stated", "exception", "task"],
  diagnostic: ["logged", "stated", "task"],
  task: ["logged"],
  exception: ["logged"]
};
function inOtherStep(candidate, scene) {
  return candidate.file.origin === "job" && !candidate.inFailedStep && explainsSymptom(candidate, scene) === 0;
}
function nearEnd(candidate, scene) {
  const lines = scene.endOfWork(candidate) - endOfSeries(candidate, scene);
  return 1 - Math.min(1, Math.log1p(Math.max(0, lines)) / Math.log1p(FAR_LINES));
}
function lastError(candidate, scene) {
  const [from, to] = [endOfSeries(candidate, scene), scene.endOfWork(candidate)];
  if (candidate.kind === "logged" && !candidate.entry && to - from > LINES_TO_MOVE_ON) return 0;
  const later = scene.neighbours(candidate).filter((other) => other.last > from && other.last <= to && isLive(other) && !outweighs(candidate, other));
  const rival = Math.max(0, ...later.map((other) => stoppingPower(other, scene)));
  return stoppingPower(candidate, scene) * (1 - rival);
}
function beforeExit(candidate, scene) {
  return !isEmpty(candidate) && listSeries(candidate, scene).some(({ outcome }) => outcome === "exit");
}
function inTeardown(candidate, { workShowsFailure }) {
  return candidate.phase.activity === "clean-up" && workShowsFailure && !endsStep(candidate);
}
function onBrokenMachine({ file }) {
  return file.health === "broken";
}
function endsStep(candidate) {
  return candidate.last === candidate.phase.step.failure?.position && isTelling(candidate);
}
function outweighs(earlier, { kind, entry }) {
  const mayFollowFromIt = earlier.kind === "stated" && breaksAnyJob(earlier) && entry === null;
  return OUTWEIGHS[earlier.kind]?.includes(kind) === true || mayFollowFromIt && (kind === "stated" || kind === "logged");
}
function stoppingPower(candidate, scene) {
  const isMereMention = candidate.kind === "output" && isInPassing(candidate, scene);
  const wasSurvived = candidate.kind === "logged" && scriptWentOn(candidate, scene);
  return isTelling(candidate) && !isMereMention && !wasSurvived ? fullness(candidate) : 0;
}
function endOfSeries(candidate, scene) {
  return Math.max(...listSeries(candidate, scene).map(({ last, lastLine, head }) => last + lastLine - head.line));
}
function listSeries(candidate, scene) {
  const { kind, last } = candidate;
  const others = COMES_IN_SERIES.has(kind) ? scene.neighbours(candidate) : [];
  const takesAll = opensGoTest(candidate, others);
  const isAlike = (other) => other.kind === kind && (kind !== "exception" || Math.abs(other.last - last) < LINES_IN_A_ROUND);
  return [candidate, ...others.filter((other) => isLive(other) && (takesAll || isAlike(other)))];
}

// src/diagnose/log/features.ts
var FEATURES = {
  ...place_exports,
  ...fate_exports,
  ...role_exports,
  failedTest: shapedAs("test"),
  diagnostic: shapedAs("diagnostic"),
  exception: shapedAs("exception"),
  stated: shapedAs("stated", "timeout"),
  logged: shapedAs("logged"),
  substance,
  complaint,
  blamesPeer
};
var FEATURE_NAMES = Object.keys(FEATURES).sort();
function measure(candidate, scene) {
  const features = FEATURES;
  const values = FEATURE_NAMES.map((name) => [name, Number(features[name](candidate, scene))]);
  return Object.fromEntries(values);
}

// src/diagnose/log/weights.ts
var WEIGHTS = {
  beforeExit: 0.5,
  blamesPeer: -2,
  ceasedEarly: -5,
  complaint: 1.8,
  diagnostic: 4.4,
  exception: 2,
  explainsSymptom: 5.5,
  failedTest: 4.5,
  inOtherStep: -4.4,
  inTeardown: -12,
  knownCause: 4,
  knownSymptom: 2.8,
  lastError: 3.8,
  logged: 0.7,
  nearEnd: 1.6,
  onBrokenMachine: 0.7,
  raisedAgain: 2.1,
  recovered: -12,
  routine: -2,
  scriptWentOn: -0.9,
  stated: 1.3,
  stillRepeating: 2.3,
  substance: 2,
  vagueSymptom: -3.2
};

// src/diagnose/log/rank.ts
function measureAll(candidates, scene) {
  return candidates.filter((candidate) => isInTheRunning(candidate, scene) && !isToldEarlier(candidate, scene)).map((candidate) => ({ candidate, features: measure(candidate, scene) }));
}
function isInTheRunning(candidate, scene) {
  if (candidate.file.origin === "job") return true;
  return scene.hasJobLog ? explainsSymptom(candidate, scene) > 0 : mayExplain(candidate, scene);
}
function isToldEarlier(candidate, scene) {
  const { kind, shape, reason, first, phase } = candidate;
  if (kind !== "test" && kind !== "diagnostic") return false;
  const isEarlier = (other) => other.shape === shape && other.first < first;
  const standsForIt = (other) => other.reason === null ? reason === null && isEarlier(other) : reason === null || isEarlier(other);
  const others = scene.neighbours(candidate).filter((other) => other.phase === phase && isLive(other));
  const compilerError = others.find((other) => other.kind === "diagnostic" && other.first < first);
  if (kind === "test" && compilerError && opensGoTest(compilerError, others)) return true;
  return others.some(
    (other) => other.kind === kind && !isMereParent(other, candidate) && (isMereParent(candidate, other) || standsForIt(other))
  );
}
function isMereParent({ tests: [name], reason }, other) {
  return reason === null && name !== void 0 && other.tests[0]?.startsWith(`${name}/`) === true;
}
function weigh(features, weights) {
  return FEATURE_NAMES.reduce((sum, name) => sum + weights[name] * features[name], 0);
}
function rank(measured, weights = WEIGHTS) {
  const ranked = measured.map((each) => ({ ...each, score: weigh(each.features, weights) })).sort((a, b) => b.score - a.score);
  const chain = ranked.slice(0, 1);
  for (let [symptom] = chain; symptom; ) {
    const explained = symptom.candidate;
    symptom = ranked.find((other) => explains(other, explained) && !chain.includes(other));
    if (symptom) chain.unshift(symptom);
  }
  return [...chain, ...ranked.filter((each) => !chain.includes(each))];
}
function chooseLead(ranked, { outcome }) {
  if (outcome === "passed") return void 0;
  const showsFailure = ({ candidate }) => (candidate.inFailedStep || candidate.file.origin !== "job") && isLive(candidate) && (isTelling(candidate) || reportsStatus(candidate));
  return outcome === "failed" || ranked.some(showsFailure) ? ranked.find(({ candidate }) => isLive(candidate)) : void 0;
}
function reportsStatus({ kind, shape, phase }) {
  return kind === "relayed" || kind === "exit" && shape?.tool === "make" && phase.tail !== null;
}
function explains({ candidate, features }, symptom) {
  const { entry, phase } = candidate;
  if (!entry || !symptom.entry?.symptomOf.includes(entry.slug) || !isLive(candidate) || !isTelling(candidate))
    return false;
  return phase === symptom.phase || entry.role === "cause" && !entry.transient && features.explainsSymptom > 0;
}

// src/diagnose/log/stated-fix.ts
var SAYS_WHAT_TO_RUN = /\b(?:[Pp]lease|[Tt]ry|[Tt]o (?:fix|update|regenerate|resolve|correct|apply)\b.{0,80}?|forg[eo]t to|should|must|need to) (?:re-?)?run(?:ning)?\b|\b[Rr]un:? ['"`][\w./][^'"`]{2,200}['"`]|(?:^|\. )[Rr]un \S.{0,100} to (?:fix|update|apply|format)|\bto (?:update|add) it: \S|`[^`]{3,100}` to (?:fix|update)/;
var BOILERPLATE = /--(?:help|verbose|stacktrace|scan|trace|debug)\b|BACKTRACE|more (?:info|detail)|for (?:usage|details)|to see |npm (?:audit|fund|help)|--explain|-X switch|upgrade pip|run with/i;
var LINES_BEFORE = 10;
function findStatedFix({ key, excerpt, head, phase }) {
  const nearby = (phase.tail ?? []).filter(
    ({ line, text }) => line >= head.line - LINES_BEFORE && !text.startsWith("+")
  );
  const lines = [key.text, ...excerpt, ...nearby.map(({ text }) => text)].map((text) => ownWords(text).replace("##[warning]", "")).filter(Boolean);
  return lines.map(
    (line, index) => line.endsWith(":") ? `${line} ${lines.slice(index + 1).find((next) => next !== line) ?? ""}`.trim() : line
  ).find((line) => SAYS_WHAT_TO_RUN.test(line) && !BOILERPLATE.test(line));
}

// src/diagnose/log/findings.ts
var MAX_FINDINGS = 25;
var MAX_STEP_TITLE = 300;
var ROLE_ORDER = ["cause", "symptom", "recovered", "harmless"];
var LAST_OUTPUT = { before: 3, after: 8 };
var CLOSE_SCORES = 1;
function listFindings({ candidates, ranked, lead, symptoms, failedJobs }, audience) {
  const explained = lead && !lead.candidate.inFailedStep ? rank(ranked.filter(({ candidate }) => symptoms.includes(candidate)))[0]?.candidate : void 0;
  const rival = lead && ranked.find((other) => isRival(other, lead))?.candidate;
  const failure = explained ?? lead?.candidate;
  const otherJobs = failedJobs.length > 1 ? failedJobs.filter((file) => file !== failure?.file) : [];
  const otherLeads = otherJobs.flatMap(
    (file) => ranked.find(({ candidate }) => candidate.file === file && isLive(candidate))?.candidate ?? []
  );
  const groups = /* @__PURE__ */ new Map();
  for (const candidate of candidates.filter(({ file }) => file.origin === "job").sort((a, b) => a.last - b.last)) {
    if (!candidate.entry || candidate.entry === lead?.candidate.entry || otherJobs.includes(candidate.file)) continue;
    const role = roleBeside(failure, candidate);
    const key = `${role} ${candidate.entry.slug}`;
    groups.set(key, {
      role,
      candidate: { ...candidate, count: candidate.count + (groups.get(key)?.candidate.count ?? 0) }
    });
  }
  const dead = listDeadPackages(candidates).filter((each) => !each.entry && each !== lead?.candidate && each !== rival);
  const others = [...groups.values()].sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role));
  return [
    ...lead ? [describeLead(lead.candidate, candidates, explained, audience)] : [],
    ...rival ? [describe(rival, "cause", audience)] : [],
    ...otherLeads.map((each) => ({ ...describe(each, roleAsLead(each), audience), otherJob: true })),
    ...dead.map((each) => describe(each, "cause", audience, each.excerpt)),
    ...others.map(({ role, candidate }) => describe(withOtherCaptures(candidate, candidates), role, audience))
  ].slice(0, MAX_FINDINGS);
}
function describeAlternative(candidate, lead, candidates, audience) {
  const hasValues = ({ entry, inFailedStep }) => inFailedStep && Boolean(entry?.distinguishedBy.length);
  const isAkin = lead && candidate !== lead && candidate.entry?.area === lead.entry?.area;
  return isAkin && hasValues(lead) && hasValues(candidate) ? describeLead(candidate, candidates, void 0, audience) : void 0;
}
function isRival({ candidate: other, score }, { candidate: lead, score: best }) {
  const isElsewhere = other.kind !== lead.kind && (other.head.line < lead.head.line || other.head.line > lead.lastLine);
  const isNews = other.reason !== null && lead.reason !== null && !other.key.text.includes(lead.reason) && !lead.key.text.includes(other.reason);
  return !lead.entry && !other.entry && other.inFailedStep && other.file === lead.file && best - score < CLOSE_SCORES && isElsewhere && isNews && isLive(other) && isTelling(other);
}
function describeLead(lead, candidates, explained, audience) {
  const isWeak = !isTelling(lead);
  const finding = describe(
    withOtherCaptures(lead, candidates),
    roleAsLead(lead),
    audience,
    isWeak ? outputAround(lead) : lead.excerpt
  );
  const alsoIn = filesThatFailAlike(lead, candidates);
  const statedFix = findStatedFix(lead);
  const symptom = explained && describe(explained, "symptom", audience);
  return {
    ...finding,
    evidence: { ...finding.evidence, ...alsoIn.length > 0 && { alsoIn } },
    ...isWeak && { lastOutput: true },
    ...(lead.kind === "diagnostic" || lead.entry?.deterministic) && !lead.entry?.infrastructure && { deterministic: true },
    ...statedFix !== void 0 && { statedFix: abridge(redact(statedFix)) },
    ...symptom && { explains: { slug: symptom.slug, title: symptom.title } }
  };
}
function roleAsLead(candidate) {
  return isTelling(candidate) && !isSymptom(candidate) ? "cause" : "symptom";
}
function withOtherCaptures(candidate, candidates) {
  const { match, entry, phase, round } = candidate;
  if (!match) return candidate;
  const alike = candidates.filter(
    (other) => other.entry === entry && other.phase === phase && other.round === round && other.recovered === candidate.recovered
  );
  const others = Object.entries(match.captures).map(([name, own]) => {
    const values = alike.flatMap((other) => [
      other.match?.captures[name] ?? own,
      ...other.match?.otherCaptures[name] ?? []
    ]);
    return [name, [...new Set(values)].filter((value) => value !== own)];
  });
  return { ...candidate, match: { ...match, otherCaptures: Object.fromEntries(others) } };
}
function outputAround({ head, phase, excerpt }) {
  const output = (phase.tail ?? []).filter(isOutput);
  const before = output.filter(({ line }) => line < head.line).slice(-LAST_OUTPUT.before);
  const after = (phase.tail ?? []).filter((record) => record.line > head.line && (isOutput(record) || record.text.startsWith("+"))).slice(0, LAST_OUTPUT.after);
  return output.length > 0 ? [...before, head, ...after].map(({ text }) => text) : excerpt;
}
function filesThatFailAlike(lead, candidates) {
  const owner = ({ file }) => file.machine ?? file.path?.replace(/(?:\.previous)?\.log$/, "") ?? null;
  const alike = candidates.filter(
    (other) => other.identity === lead.identity && other.file.origin === lead.file.origin && owner(other) !== owner(lead) && isLive(other)
  );
  return lead.file.origin === "job" ? [] : [...new Map(alike.toReversed().map((other) => [owner(other), other.file.path ?? ""])).values()].sort();
}
function roleBeside(failure, candidate) {
  if (candidate.entry?.role === "harmless") return "harmless";
  const isByProduct = failure?.kind === "test" && candidate.kind !== "test";
  if (isLive(candidate) && candidate.phase === failure?.phase && !isByProduct)
    return isSymptom(candidate) ? "symptom" : "cause";
  return candidate.recovered || !failure || candidate.last < failure.last ? "recovered" : "harmless";
}
function describe(candidate, role, audience, excerpt) {
  const { key, match, count, phase, file } = candidate;
  const printer = file.origin === "machine" || file.origin === "pod" ? file.origin : identifyPrinter(key.text);
  const finding = toFinding({ match, text: key.text, line: key.line, count, excerpt }, role, { ...audience, printer });
  const { kind, title, line } = phase.step;
  const step = kind === "plain" ? void 0 : { title: redact(title).slice(0, MAX_STEP_TITLE), line };
  return {
    ...finding,
    evidence: {
      ...finding.evidence,
      ...key.time && { time: key.time },
      ...step && { step },
      ...file.path !== null && { file: file.path }
    }
  };
}

// src/diagnose/log/gate-job.ts
var GATE_TOOL = /alls-green@|needed_jobs_status|^jq .*\.result\b/;
var IDLE_STEP = /^(?:actions\/checkout@|step-security\/harden-runner@|echo [^$`|;&]*$)/;
var GATE_NAME = /\b(?:alls?[ _-](?:\w+[ _-])?(?:checks|green|good|ok|done|pass\w*)|jobs?|needs)\b|(?:^|\/ )(?:(?:ci|checks?|tests?|build|merge|required|final)[ _-])*(?:ok|pass(?:ed)?|success|required|status|results?|summary|gate|conclusion|done|complete)(?:[ _-]checks?)?$/i;
var ABOUT_JOBS = /\bjobs?\b|\b(?:required|needed|upstream) checks?\b|["']failure["']|\.result\b|[:=] ?failure$/i;
var RESULT_OF_JOB = [
  /^\W*([\w-]+)(?: job)?(?: result| status)?(?::|=| →| ->)\W*(?:success|failure|cancelled|skipped)\b/i,
  /\bjob ["'`]?([\w-]+)["'`]? (?:failed|did not|was|has)\b/i,
  /^\W*([\w-]+) job (?:failed|did not|was|has)\b/i
];
var GATE_WORDS = new Set(
  `a above all allowed an and any are at be been build cancelled canceled check checks ci code completed dependencies
dependency dependent details did error exit fail failed failing failure failures false following for has have job jobs
least logs more needed not of one or pass passed previous process required result results see skipped some status statuses
succeed succeeded success successful successfully test tests the to true upstream was were with workflow`.split(/\s+/)
);
var WORD = new RegExp("\\p{L}+", "gu");
var SIGNS_NEEDED = 2;
function isGateJob({ phases, partial, skippedLines }, failed, job) {
  const own = phases.filter(({ step }) => step === failed);
  const isWhole = partial.length === 0 && skippedLines === 0 && own.some(({ tail }) => tail !== null);
  if (!isWhole || job.timedOut || !phases.every((phase) => phase.step === failed || isIdle(phase))) return false;
  const printed = own.flatMap(listPrinted);
  const signs = [
    GATE_SCRIPT.test(failed.title) || GATE_TOOL.test(failed.title),
    [failed.title, ...printed].some((text) => ABOUT_JOBS.test(text)),
    [job.jobName, job.failedStep?.name].some((name) => GATE_NAME.test(name ?? ""))
  ];
  return printed.every(tellsOnlyResults) && signs.filter(Boolean).length >= SIGNS_NEEDED;
}
function isIdle({ step, blocks }) {
  const doesNoWork = step.kind === "plain" || step.kind === "post" || IDLE_STEP.test(step.title) || GATE_TOOL.test(step.title);
  const printsNoError = blocks.every(({ kind, head }) => kind === "output" || tellsOnlyResults(head.text));
  return doesNoWork && printsNoError && step.failure === null;
}
function listPrinted({ tail, blocks }) {
  return [...tail ?? [], ...blocks.map(({ head }) => head)].filter((record) => isOutput(record) && !record.text.startsWith("##[warning]")).map(({ text }) => text.replace("##[error]", ""));
}
function tellsOnlyResults(line) {
  const name = RESULT_OF_JOB.map((pattern) => pattern.exec(line)?.[1]).find(Boolean) ?? "";
  return (line.replace(name, "").toLowerCase().match(WORD) ?? []).every((word) => GATE_WORDS.has(word));
}

// src/diagnose/log/neighbours.ts
var LINES_BEFORE2 = 10;
var LINES_OF_HELP = 10;
var SUCCEEDS = /\b(?:succeeded|successfully|Downloaded newer image)\b/i;
var MAX_NEIGHBOURS = 5;
var MAX_REPORTS = 50;
var REASONS = /* @__PURE__ */ new Set(["stated", "exception", "diagnostic"]);
var LONG_NAME = /[\w@.:/-]{15,}\w/g;
function listNeighbouringErrors(candidates, lead) {
  if (!lead) return [];
  const live = candidates.filter(isLive).sort((a, b) => a.last - b.last);
  const describe2 = (candidate, place) => {
    const { key, tests } = candidate;
    const text = [...tests.filter((name) => !key.text.includes(name)), key.text.trim()].join(": ");
    return { text: abridge(redact(text)), place, particulars: listParticulars(candidate) };
  };
  return [
    ...[...reasonsBeside(lead, live), ...outputPastOutage(lead, live)].map((other) => describe2(other, "beside-lead")),
    ...reportsOfLaterSteps(live).map((other) => describe2(other, "later-step"))
  ];
}
function reasonsBeside(lead, candidates) {
  const names = lead.key.text.match(LONG_NAME) ?? [];
  const restatesLead = ({ identity, key }) => identity === lead.identity || names.some((name) => key.text.includes(name));
  return candidates.filter((other) => other.phase === lead.phase && other.inFailedStep && other.last >= lead.last - LINES_BEFORE2).filter((other) => isUnknownReason(other, lead) && !restatesLead(other)).slice(-MAX_NEIGHBOURS);
}
function outputPastOutage(lead, candidates) {
  if (!lead.entry?.infrastructure) return [];
  const output = candidates.filter(
    ({ phase, kind, words, head, inFailedStep }) => phase === lead.phase && inFailedStep && kind === "output" && words > 0 && head.line > lead.lastLine
  );
  const wentOn = output.length > LINES_OF_HELP || output.slice(0, -1).some(({ key }) => SUCCEEDS.test(key.text));
  return wentOn ? output.slice(-1) : [];
}
function reportsOfLaterSteps(candidates) {
  const failed = candidates.filter(({ inFailedStep }) => inFailedStep);
  const end = failed.at(-1);
  const told = new Set(failed.flatMap(({ tests }) => tests));
  const isNews = ({ kind, tests }) => kind === "diagnostic" || kind === "test" && tests.some((name) => !told.has(name));
  return candidates.filter(({ file, phase: { step } }) => file === end?.file && step.line > end.phase.step.line && step.failure?.final).filter(isNews).slice(0, MAX_REPORTS);
}
function isUnknownReason(candidate, lead) {
  const isReason = REASONS.has(candidate.kind) || candidate.kind === "logged" && lead.entry?.infrastructure === true;
  return isReason && !candidate.entry && isTelling(candidate) && !isRetried(candidate);
}

// src/diagnose/log/timeout.ts
var STOPPED = /^##\[error\](?:The operation was canceled|The action .{0,300}has timed out)|Process did not finish before \S+ timeout/;
var OUT_OF_TIME = /(?:exit code |exited with |EXIT_VALUE=)124\b/;
var TIMED_COMMAND = /^\++ timeout (?:-\S+ )*\S+ (?:\S*\/)?(.+)/;
var MAX_QUOTED = 300;
function timeoutNotes({ phases }, step) {
  const own = phases.filter((phase) => phase.step === step);
  const stop = own.flatMap(({ blocks }) => blocks).find(({ head }) => STOPPED.test(head.text))?.head;
  const timedOut = stop === void 0 && OUT_OF_TIME.test(step.failure?.record.text ?? "");
  if (!stop && !timedOut) return [];
  const ending = own.findLast(({ tail: tail2, activity }) => tail2 && activity !== "clean-up") ?? own.at(-1);
  const tail = (ending?.tail ?? []).filter(({ line }) => !stop || line < stop.line);
  const last = tail.findLast(isOutput);
  const command = timedOut ? tail.map(({ text }) => TIMED_COMMAND.exec(text)?.[1]).findLast(Boolean) : void 0;
  const silence = (Date.parse(stop?.time ?? "") - Date.parse(last?.time ?? step.time ?? "")) / 1e3;
  const quoted = (text) => redact(text).trim().slice(0, MAX_QUOTED);
  return [
    {
      type: "timeout",
      step: step.kind === "plain" ? null : quoted(step.title),
      lastOutput: last ? quoted(messageOfRecord(last.text)) : null,
      silentSeconds: Number.isNaN(silence) ? null : Math.round(silence),
      ...command !== void 0 && { command: quoted(command) }
    }
  ];
}

// src/diagnose/log/diagnose.ts
var CANDIDATES_EXPLAINED = 30;
var MAX_FILES_WITH_FACTS = 10;
function surveyRun(files, job = {}) {
  const jobLogs = files.filter(({ origin }) => origin === "job");
  const facts = readFacts(jobLogs.length > 0 ? jobLogs : files);
  const audience = {
    subject: "log",
    facts: facts.facts,
    installer: facts.installer,
    clusterName: facts.clusterName,
    terraform: facts.terraform
  };
  const found = jobLogs.flatMap((file) => {
    const failed = findFailedStep(file.digest, job);
    return failed ? [[file, failed]] : [];
  });
  const certain = found.filter(([, failed]) => failed.certain);
  const failedSteps = new Map(certain.length > 0 ? certain : found);
  const candidates = files.flatMap((file) => listCandidates(file, failedSteps.get(file) ?? null, audience));
  const passed = job.failed === false || jobLogs.length > 0 && found.length === 0;
  const hasFailed = certain.length > 0 || job.failed === true;
  const scene = surveyScene(candidates, {
    outcome: passed ? "passed" : hasFailed ? "failed" : "unknown",
    isAboutCluster: facts.installer !== null || files.some(({ origin }) => origin !== "job")
  });
  return { facts, audience, failedSteps, scene, candidates, measured: measureAll(candidates, scene) };
}
function diagnoseFiles(files, { job = {}, reportedTests = [] } = {}) {
  const { facts, audience, failedSteps, scene, candidates, measured } = surveyRun(files, job);
  const ranked = rank(measured);
  const lead = chooseLead(ranked, scene);
  const tests = scene.outcome === "passed" ? [] : listFailedTests(candidates, reportedTests);
  const failedTests = tests.map(({ test }) => test);
  const timeouts = [...failedSteps].flatMap(([{ digest }, { step }]) => timeoutNotes(digest, step));
  const failedJobs = [...failedSteps].flatMap(([file, { certain }]) => certain ? file : []);
  const findings = listFindings({ candidates, ranked, lead, symptoms: scene.symptoms, failedJobs }, audience);
  const neighbours = listNeighbouringErrors(candidates, lead?.candidate);
  const outages = new Set(candidates.flatMap(({ entry }) => entry?.infrastructure ? entry.slug : []));
  const ownCauses = findings.filter(({ role, slug }) => role === "cause" && !outages.has(slug ?? ""));
  const gates = [...failedSteps].map(([{ digest }, { step, certain }]) => certain && isGateJob(digest, step, job));
  return {
    subject: "log",
    findings,
    facts: facts.facts,
    missing: [],
    followUps: [],
    notes: [...timeouts.slice(0, 1), ...readingNotes(files)],
    related: [],
    failedTests,
    diagnostics: listDiagnostics(candidates, lead?.candidate),
    classification: classifyOffline(lead?.candidate, [...ownCauses, ...neighbours], failedTests),
    clues: {
      kopsCommit: facts.kopsCommit,
      clusterName: facts.clusterName,
      mergedInto: facts.mergedInto,
      neighbours,
      errorReports: listErrorReports(
        candidates,
        findings,
        (each) => describeAlternative(each, lead?.candidate, candidates, audience)
      ),
      testParticulars: tests.map(({ particulars }) => particulars),
      isGate: gates.length > 0 && gates.every(Boolean) && failedTests.length === 0,
      prefixes: (lead?.candidate.file ?? files[0])?.digest.prefixes ?? [],
      ranking: ranked.slice(0, CANDIDATES_EXPLAINED).map((each) => explainScore(each, each === lead))
    }
  };
}
function readFacts(files) {
  const known2 = ({ digest }) => digest.phases.flatMap(({ blocks }) => blocks.flatMap(({ matches, key }) => matches.length > 0 ? key.text : []));
  return factsOfLog(files.slice(0, MAX_FILES_WITH_FACTS).flatMap((file) => [...file.digest.factLines, ...known2(file)]));
}
function readingNotes(files) {
  const count = files.reduce((sum, { digest }) => sum + digest.skippedLines, 0);
  const reasons = files.flatMap(
    ({ path, digest }) => digest.partial.map((reason) => files.length > 1 ? `in ${path ?? "a log"}, ${reason}` : reason)
  );
  return [
    ...count > 0 ? [{ type: "skipped-lines", count }] : [],
    ...reasons.map((reason) => ({ type: "partial", reason }))
  ];
}
function classifyOffline(lead, others, tests) {
  const classes = [
    ...tests.map(({ classification }) => classification),
    ...lead ? [lead.entry?.infrastructure && others.length === 0 ? "infrastructure" : "unknown"] : []
  ];
  return CLASSIFICATIONS.find((each) => classes.includes(each)) ?? null;
}
function explainScore({ candidate: { key, file, entry, kind }, features, score }, leads) {
  const round = (value) => Math.round(value * 100) / 100;
  const parts = FEATURE_NAMES.filter((name) => features[name] !== 0).map(
    (name) => [name, round(features[name] * WEIGHTS[name])]
  );
  return {
    leads,
    score: round(score),
    file: file.path,
    line: key.line,
    kind,
    slug: entry?.slug ?? null,
    text: abridge(redact(key.text)),
    features: Object.fromEntries(parts)
  };
}

// src/diagnose/incident.ts
var MAX_GAP_NOTES = 5;
async function diagnoseIncident(source, catalog, { name = "the run", jobLog, limits, onProgress, ...job } = {}) {
  const incident = await readIncident(source, catalog, { name, jobLog, limits, onProgress });
  const failed = job.failed ?? incident.failed;
  const reportedTests = failed === false ? [] : incident.failedTests.map(({ test }) => test);
  const files = incident.logs.map((log, place) => jobLog && place === 0 ? { ...log, path: null } : log);
  const ranked = diagnoseFiles(files, { job: { ...job, failed }, reportedTests });
  const diagnosis = failed === false ? ranked : withReportedLead(ranked, incident);
  const undumped = incident.undumped.map((machine) => redact(machine));
  const notes = [...diagnosis.notes, ...gapNotes(incident.gaps)];
  return { ...diagnosis, notes, ...undumped.length > 0 && { undumped } };
}
function withReportedLead(diagnosis, { failedTests, failedSteps }) {
  const lead = leadOf(diagnosis);
  const reported = failedTests[0] ?? (lead ? void 0 : failedSteps[0]);
  if (!reported || lead && !lead.lastOutput) return diagnosis;
  const others = diagnosis.findings.filter((finding) => finding !== lead);
  const classification = diagnosis.classification ?? "unknown";
  return { ...diagnosis, classification, findings: [reportedFinding(reported, diagnosis), ...others] };
}
function reportedFinding({ test, path, line }, { facts }) {
  const occurrence = { match: null, text: test.message ?? `${test.name} failed`, line, count: 1 };
  const finding = toFinding(occurrence, "cause", { subject: "log", facts, installer: null, clusterName: null });
  return { ...finding, evidence: { ...finding.evidence, file: redact(path) } };
}
function gapNotes(gaps) {
  const reasons = [...new Set(gaps.map(({ reason }) => reason))].sort().slice(0, MAX_GAP_NOTES);
  return reasons.map((reason) => {
    const [first = "", ...more] = gaps.flatMap((gap) => gap.reason === reason ? gap.path : []).sort();
    return { type: "partial", reason: redact(reason), file: redact(first), moreFiles: more.length };
  });
}

export {
  scanLog,
  watchLines,
  gapAt,
  joinedSources,
  pLimit,
  UNREAD_REST,
  diagnoseFiles,
  diagnoseIncident
};
/*! Bundled license information:

sax/lib/sax.js:
  (*! http://mths.be/fromcodepoint v0.1.0 by @mathias *)
*/
