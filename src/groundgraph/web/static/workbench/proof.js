// A stored decision's proof: claim, field, rule, ontology step, quote, source.
import { h } from "../shared/dom.js";
import { inParts, judgeReason, label, say, sign, t, translated } from "../shared/words.js";

const LABEL_GROUPS = { field: "field", note: "note", violation: "reason" };
// The run above gives their details in words.
const RESTATED = ["run", "claim", "field"];

function titleOf({ kind, label: text }, terms) {
  if (kind === "ontology")
    return inParts(text, "; ").replace(/\b[a-z]+:\w+/g, (term) =>
      terms[term] ? `“${say(terms[term])}”` : term,
    );
  if (kind === "comparison") return translated(text);
  // A field's step is labelled `sets: 3`, and a note's or a violation's with its code.
  return text.replace(/^\w+/, (code) => label(LABEL_GROUPS[kind], code));
}

function detailOf({ kind, label: name, detail }, sentences) {
  if (kind === "rule") return say(sentences[name]) || detail;
  if (kind === "judge") return judgeReason(detail);
  if (kind === "comparison") return detail.replace(/\w+/g, (word) => label("field", translated(word)));
  return ["quote", "source"].includes(kind) ? inParts(detail, ", ") : translated(detail);
}

/** `wording` has the rules' `sentences` and the `terms`' names, each by language. */
export function proofView(step, wording) {
  const title = h(step.kind === "rule" ? "code" : "b", titleOf(step, wording.terms));
  const line = [
    step.outcome && sign(step.outcome),
    h("span.kind", t(`step_${step.kind}`)),
    step.quote ? h("q", { dir: "auto" }, step.quote.text) : title,
    step.outcome &&
      h(
        "span",
        { "data-tone": step.outcome, class: "outcome" },
        label(step.kind === "run" ? "verdict" : "support", step.outcome),
      ),
    step.detail && !RESTATED.includes(step.kind) && h("span.muted", detailOf(step, wording.sentences)),
  ];
  if (!step.steps.length) return h("p.step", line);
  // A contradiction starts open, down to its source; other fields and notes wait to be asked for.
  const open = !["field", "note"].includes(step.kind) || step.outcome === "contradicted";
  const below = step.steps.map((one) => proofView(one, wording));
  return h("details.step", { open: open ? "" : null }, h("summary", line), h("div.below", below));
}
