// One passage of evidence, with the deciding words highlighted.
import { h } from "./dom.js";
import { t, translated } from "./words.js";

// Where highlights overlap, the gravest shows.
const GRAVEST_FIRST = ["contradicted", "unsupported", "partial", "uncertain", "note", "supported", "accent"];
const CONTEXT_LENGTH = 240;

/** Each highlight is a quote with the `key`, `tone` and `name` of the field or note that it decided. */
export function passageView(item, highlights, status) {
  const version = item.source_version && t("version", { version: item.source_version });
  const codes = [item.source_type, item.status].map((code) => code && translated(code));
  const source = [item.source_id, version, ...codes].filter(Boolean).join(" · ");
  const parts = item.parts.map(([part, text]) => {
    const here = highlights.filter((quote) => (quote.in ?? "text") === part);
    const shown = h(part === "title" ? "p.part.title" : "p.part", { dir: "auto" }, highlighted(text, here));
    return [!["title", "text"].includes(part) && h("p.part-name", part), shown];
  });
  const header = h("header", h("b.id", item.id), h("span.muted", source), status);
  return h("section.passage", { "data-evidence": item.id }, header, parts);
}

function highlighted(text, highlights) {
  // Offsets count code points; a JavaScript string counts UTF-16 units.
  const points = Array.from(text);
  const edges = new Set([0, points.length, ...highlights.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const covering = highlights.filter((quote) => quote.start <= start && end <= quote.end);
    if (!covering.length) return abridged(points.slice(start, end));
    const names = new Set(covering.filter((quote) => quote.end === end).map((quote) => quote.name));
    const attributes = {
      "data-tone": GRAVEST_FIRST.find((tone) => covering.some((quote) => quote.tone === tone)),
      "data-keys": covering.map((quote) => quote.key).join(" "),
      "data-names": [...names].join(" · ") || null,
    };
    return h("mark", attributes, points.slice(start, end).join(""));
  });
}

function abridged(points) {
  if (points.length < 4 * CONTEXT_LENGTH) return points.join("");
  const middle = points.slice(CONTEXT_LENGTH, -CONTEXT_LENGTH);
  const onclick = () => gap.replaceWith(middle.join(""));
  const gap = h("button.gap", { type: "button", onclick }, t("more_text", { count: middle.length }));
  return [points.slice(0, CONTEXT_LENGTH).join(""), gap, points.slice(-CONTEXT_LENGTH).join("")];
}
