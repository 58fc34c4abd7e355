// One claim: its fields on the left, the evidence that decided them on the right.
import { folded, h, inBatches } from "./dom.js";
import { passageView } from "./passage.js";
import { badge, judgeReason, label, say, showMore, sign, t, translated } from "./words.js";

const OPEN_REASONS = ["unresolved", "judge_failed"];

/**
 * `about` holds the claim as `given`, the run's `evidence` by ID, and any `expected`, `labelled`, `attribution` and
 * `side`. Its `control`, if it has one, gives what is to stand under a field or a note.
 */
export function claimView(claim, about) {
  const header = h(
    "header",
    about.side && h("span.tag.side", about.side),
    h("h3", { dir: "auto" }, claim.intervention ?? label("kind", claim.kind)),
    h(
      "span.muted",
      [claim.claim_id, claim.intervention && label("kind", claim.kind)].filter(Boolean).join(" · "),
    ),
    about.expected && expectation(claim.support, about.expected),
    badge("support", claim.support),
  );
  const explained = claim.fields.map((field) => field.reason);
  const findings = h(
    "div.findings",
    problemsView(
      claim.violations,
      claim.reasons.filter((reason) => !explained.includes(reason)),
    ),
    claim.fields.length
      ? claim.fields.map((field, index) => fieldRow(field, index, about.control?.(claim, field)))
      : about.given.said.map(saidRow),
    labelledRows(about.labelled ?? []),
    claim.notes.map((note, index) => noteRow(note, index, about.control?.(claim, note))),
    uncheckedView(claim.unchecked),
  );
  const card = h(
    "article.claim",
    { "data-tone": claim.support, "data-claim": claim.claim_id },
    header,
    h("div.beside", findings, evidenceColumn(claim, about)),
    about.attribution && attributionView(about.attribution),
  );
  for (const event of ["mouseover", "focusin"])
    card.addEventListener(event, ({ target }) => link(card, target));
  card.addEventListener("mouseleave", () => link(card, card));
  return card;
}

/** Pointing at a field picks out its words, and pointing at words picks out their fields. */
function link(card, target) {
  const keys = target.closest("[data-keys]")?.dataset.keys.split(" ") ?? [];
  for (const element of card.querySelectorAll("[data-keys]")) {
    element.classList.toggle(
      "linked",
      element.dataset.keys.split(" ").some((key) => keys.includes(key)),
    );
  }
}

function expectation(support, expected) {
  const agrees = expected === "not_supported" ? support !== "supported" : expected === support;
  const tone = agrees ? null : "contradicted";
  return h(
    "span.tag.expected",
    { "data-tone": tone },
    t("expected", { support: label("support", expected) }),
  );
}

function row(attributes, mark, name, ...body) {
  return h("div.finding", attributes, mark, h("span.name", name), h("div", body));
}

function fieldRow(field, index, control) {
  const why = judgeReason(field.detail);
  const byJudge = field.judge && [label("word", "judge"), field.judge, field.score?.toFixed(2), why];
  const byReviewer = field.reviewer && [label("word", "reviewer"), field.reviewer, field.ruling];
  const decider = (byReviewer || byJudge || [why]).filter(Boolean).join(" · ");
  const attributes = {
    "data-keys": `f${index}`,
    "data-tone": field.support,
    "data-field": field.field,
    tabindex: 0,
    title: [label("reason", field.reason), field.rule && t("by_rule", { rule: field.rule })]
      .filter(Boolean)
      .join(" · "),
  };
  const reason = h("p.reason", label("reason", field.reason));
  reason.classList.toggle("for-screen-readers", field.support === "supported");
  const claimed = field.claimed && h("p.claimed", { dir: "auto" }, field.claimed);
  return row(
    attributes,
    sign(field.support),
    label("field", field.field),
    claimed,
    reason,
    decider && h("p.muted", decider),
    insteadOf(field).map(({ text }) =>
      h("p.instead.muted", label("word", "instead"), label("word", "colon"), h("q", { dir: "auto" }, text)),
    ),
    control,
  );
}

/** What the evidence does say on a field's point, but for the words that the field quotes anyway. */
function insteadOf({ instead = [], quotes }) {
  const quoted = new Set(quotes.map((quote) => JSON.stringify(quote)));
  return instead.filter((quote) => !quoted.has(JSON.stringify(quote)));
}

/** Each field that a label names, with the label and what the checker said. */
function labelledRows(fields) {
  return fields.map(([field, expected, found]) => {
    const said = h("span.muted", t("found_as", { support: label("support", found) }));
    const name = label("field", field);
    return row(
      { "data-labelled": field },
      h("span"),
      name,
      h("p.actions", expectation(found, expected), said),
    );
  });
}

function saidRow([field, text]) {
  return row({}, h("span"), label("field", field), h("p.claimed.muted", { dir: "auto" }, text));
}

function noteRow(note, index, control) {
  const factor = note.factor ? ` (×${note.factor})` : "";
  const sources = note.evidence_ids.length && !note.quotes.length ? ` [${note.evidence_ids.join(", ")}]` : "";
  const attributes = { "data-keys": `n${index}`, "data-tone": "note", tabindex: 0, "data-note": note.note };
  const words = h("p.reason", label("note", note.note) + factor + sources);
  return row(attributes, h("span.sign", "!"), label("word", "note"), words, control);
}

export function problemsView(violations, reasons) {
  const broken = violations.map(({ reason, evidence_id: id, message }) => {
    const words = h("p.reason", label("reason", reason) + (id ? ` [${id}]` : ""));
    return row(
      { "data-tone": "rejected" },
      sign("rejected"),
      label("word", "violation"),
      words,
      h("p.muted", translated(message)),
    );
  });
  const others = reasons.filter((reason) => !violations.some((violation) => violation.reason === reason));
  const plain = (reason) => {
    const tone = OPEN_REASONS.includes(reason) ? "uncertain" : "unsupported";
    return row({ "data-tone": tone }, sign(tone), t("reason"), h("p.reason", label("reason", reason)));
  };
  return [broken, others.map(plain)];
}

export function uncheckedView(texts) {
  return texts.map((text) =>
    row({}, h("span"), label("word", "unchecked"), h("p.claimed.muted", { dir: "auto" }, text)),
  );
}

function evidenceColumn(claim, { given, evidence }) {
  const tagged = (quotes, key, tone, name) => quotes.map((quote) => ({ ...quote, key, tone, name }));
  const highlights = [
    ...claim.fields.flatMap((field, i) =>
      tagged(field.quotes, `f${i}`, field.support, label("field", field.field)),
    ),
    ...claim.fields.flatMap((field, i) =>
      tagged(insteadOf(field), `f${i}`, field.support, label("field", field.field)),
    ),
    ...claim.notes.flatMap((note, i) => tagged(note.quotes, `n${i}`, "note", label("word", "note"))),
  ];
  const quoted = new Set(highlights.map((quote) => quote.evidence_id));
  const passage = (id) => {
    if (!evidence.has(id))
      return h("section.passage", h("header", h("b.id", id), h("span.muted", t("not_in_run"))));
    const refused = claim.violations.some((violation) => violation.evidence_id === id);
    const status = refused
      ? badge("support", "invalid_provenance")
      : !given.cites.includes(id) && h("span.tag", t("not_cited"));
    return passageView(
      evidence.get(id),
      highlights.filter((quote) => quote.evidence_id === id),
      status,
    );
  };
  const silent = given.cites.filter((id) => !quoted.has(id));
  const shown = quoted.size ? [...quoted] : silent.splice(0, 2);
  return h(
    "div.evidence",
    shown.length ? inBatches(shown, 10, passage, showMore) : h("p.muted", t("nothing_cited")),
    silent.length > 0 &&
      folded(t("also_cited", { count: silent.length }), () => inBatches(silent, 10, passage, showMore)),
  );
}

function attributionView({ cause, advice, steps }) {
  const step = ({ name, passed }) => h("li", sign(passed ? "supported" : "rejected"), say(name));
  return h(
    "footer.attribution",
    h("p", h("b", say(cause)), advice && h("span", say(advice))),
    steps.length > 0 && h("ol.steps", steps.map(step)),
  );
}
