// The page's words in the chosen language.
import { h, switchOf } from "./dom.js";

const wording = { lang: "en", tables: {} };
const LANGUAGE_NAMES = { en: "English", zh: "中文" };
const SIGNS = {
  supported: "✓",
  partial: "~",
  degraded: "~",
  unsupported: "–",
  uncertain: "?",
  unavailable: "?",
};

const own = (table, code) => (table && Object.hasOwn(table, code) ? table[code] : undefined);

export function setLanguage(lang, tables = wording.tables) {
  Object.assign(wording, { lang, tables });
  document.documentElement.lang = lang;
}

/** The words for a code. One that the tables lack stands for itself. */
export function label(group, code) {
  return own(wording.tables[wording.lang][group], code) ?? code;
}

export const codesOf = (group) => Object.keys(wording.tables[wording.lang][group]);

/** A phrase of words.csv, with its `{blanks}` filled in. */
export function t(code, blanks = {}) {
  return label("page", code).replace(/\{(\w+)\}/g, (_, name) => (blanks[name] ?? "–").toLocaleString("en"));
}

const BLANK = /\{(\+?\w+)\}/g;
const LONGEST_MESSAGE = 600;

/** What stands in each blank of a template of messages.csv, if the text fits it. */
function blanksOf(template, text) {
  const escaped = (words) => words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const parts = template.split(BLANK);
  const pattern = parts.map((part, place) => (place % 2 ? "(.+?)" : escaped(part))).join("");
  const found = text.match(new RegExp(`^${pattern}$`, "s"));
  return found && new Map(found.slice(1).map((words, place) => [parts[2 * place + 1], words]));
}

/**
 * What the service said in English, in the page's language if messages.csv has it. A `{+blank}` there is
 * translated in its turn. The places that an error opens with, as in `claims[0].dosage: `, stay as they are.
 */
export function translated(text, group = "message") {
  const messages = wording.tables[wording.lang][group];
  if (!messages || text.length > LONGEST_MESSAGE) return text;
  if (own(messages, text)) return messages[text];
  const [, place, rest] = text.match(/^(\S+): (.+)$/s) ?? [];
  const problem = rest && translated(rest, group);
  if (problem !== rest) return `${place}${label("word", "colon")}${problem}`;
  for (const [template, words] of Object.entries(messages)) {
    const blanks = blanksOf(template, text);
    const filled = (_, name) => (name[0] === "+" ? translated(blanks.get(name), group) : blanks.get(name));
    if (blanks) return words.replace(BLANK, filled);
  }
  return text;
}

/** Fixed reasons have a table of their own, so that a model's prose is never taken for another message. */
export const judgeReason = (text = "") => translated(text, "judge_reason");

/** Each part of a list is put into the page's language on its own. */
export const inParts = (text, separator) =>
  text
    .split(separator)
    .map((part) => translated(part))
    .join(separator);

export const localTime = (moment) =>
  new Date(moment).toLocaleString(wording.lang, {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });

/** Text by language, or plain text. */
export const say = (words) =>
  typeof words === "string" ? words : (words?.[wording.lang] ?? words?.en ?? "");

// These facets hold our codes. Any other holds a user's names, which are shown as written.
const FACET_GROUPS = { against_label: "grade", disagreement: "direction" };

export const facetName = (name) => label("heading", name);
export const facetValue = (name, value) => label(own(FACET_GROUPS, name), value);

export const showMore = (count) => t("show_more", { count });

/** A verdict never rests on colour alone. */
export function sign(code) {
  return h("span.sign", { "data-tone": code, "aria-hidden": "true" }, own(SIGNS, code) ?? "✗");
}

export function badge(group, code) {
  return h("span.badge", { "data-tone": code }, sign(code), label(group, code));
}

export function languageSwitch(changed) {
  return switchOf(Object.entries(LANGUAGE_NAMES), wording.lang, (lang) => {
    setLanguage(lang);
    changed(lang);
  });
}
