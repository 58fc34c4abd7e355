// A repair's edits, as a diff above the repaired run.
import { h, inBatches } from "./dom.js";
import { label, showMore } from "./words.js";

export function editsView(edits) {
  return h(
    "section.edits",
    h("h3", label("word", "edits"), label("word", "colon"), String(edits.length)),
    inBatches(edits, 50, editView, showMore),
  );
}

function editView(edit) {
  const place = [edit.claim_id, label("field", label("part", edit.field))].filter(Boolean).join(" ");
  return h(
    "div.edit",
    h("p", h("b", place), label("word", "colon"), label("note", label("reason", edit.reason))),
    edit.before && h("del", { dir: "auto", "data-tone": "rejected" }, edit.before),
    edit.after && h("ins", { dir: "auto", "data-tone": "supported" }, edit.after),
    edit.quotes.map((quote) => h("p.muted", { dir: "auto" }, `[${quote.evidence_id}] “${quote.text}”`)),
    edit.drops_caution && h("p.reason", { "data-tone": "note" }, "! ", label("word", "drops_caution")),
  );
}
