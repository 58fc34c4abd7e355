// Try: paste evidence and a claim, or a whole run. Nothing is recorded.
import { fill, h, jumpTo } from "../shared/dom.js";
import { runView } from "../shared/run.js";
import { label, t } from "../shared/words.js";
import { button, load, notice, requestJson, show } from "./api.js";
import { complain, form, input, isFilledIn } from "./forms.js";
import { kept } from "./kept.js";
import { DOSAGE, formFromJson, hasText, runFromForm } from "./trial.js";

const IN_THE_EXAMPLE = [
  "evidence",
  "title",
  "sets",
  "repetitions",
  "duration",
  "frequency",
  "stop_conditions",
];
const MOST_SET_ASIDE = 10;

// Only `typed` is ever checked: the form's fields, or one `json`. What it replaced waits in `aside`.
const [state, keep] = kept("try", { typed: {}, aside: [] });
const asJson = () => "json" in state.typed;
const example = () => Object.fromEntries(IN_THE_EXAMPLE.map((name) => [name, t(`example_${name}`)]));
// It outlives a change of language, but not a visit to another page, where a ruling or new terms may change it.
let answer = null;
addEventListener("hashchange", () => (answer = null));

function claimInputs(typed, changed) {
  const field = (name, code = name, attributes = {}) =>
    input(typed, name, label("field", code), { changed, ...attributes });
  const lines = { rows: 2, placeholder: t("one_a_line") };
  return h(
    "div.beside.inputs",
    input(typed, "evidence", t("evidence"), {
      changed,
      rows: 8,
      required: "",
      placeholder: t("evidence_hint"),
    }),
    h(
      "div.stacked",
      h("div.controls", field("title", "action"), field("goal"), field("progression")),
      h(
        "div.controls",
        DOSAGE.map((name) => field(name)),
      ),
      h(
        "div.controls",
        field("stop_conditions", "stop_condition", lines),
        field("contraindications", "contraindication", lines),
      ),
      input(typed, "text", t("free_text"), { changed, rows: 2 }),
    ),
  );
}

function answerView(view) {
  const isOpen = view.report.claims.some(({ fields }) =>
    fields.some(({ support }) => support === "uncertain"),
  );
  const report = { ...view.report, run_id: t(view.edits ? "trial_repaired" : "trial_run") };
  return [
    view.edits?.length > 0 && notice("degraded", t("verdict_of_repair")),
    isOpen && notice("uncertain", t("what_uncertain_means")),
    runView({ ...view, report }),
  ];
}

export function tryPage({ revisions }) {
  // The terms may have been published anew since.
  if (answer?.report.revisions.ontology !== revisions.ontology) answer = null;
  const [inputs, modes, result] = [
    h("div"),
    h("span.actions"),
    h("div.result.stacked", answer && answerView(answer)),
  ];

  function isNamed() {
    const { evidence, title = "", text = "", ...others } = state.typed;
    if (asJson() || title.trim() || (text.trim() && !hasText(others))) return true;
    complain(element.elements.title, t("name_the_exercise"));
    element.elements.title.focus();
    return false;
  }

  async function send(path) {
    answer = null;
    if (!isFilledIn(element) || !isNamed()) return;
    const json = asJson() ? state.typed.json : runFromForm(state.typed);
    const arrived = await load(result, async (isWanted) => {
      const view = await requestJson(path, { json });
      if (isWanted()) answer = view;
      return answerView(view);
    });
    if (arrived) jumpTo(result);
  }

  // A verdict must not stand beside words that it was not given for.
  function edited() {
    answer = null;
    show(result);
    keep();
  }

  function replace(typed, { isSameRun = false } = {}) {
    const same = (one) => JSON.stringify(one) === JSON.stringify(state.typed);
    if (!isSameRun && hasText(state.typed) && ![example(), ...state.aside].some(same))
      state.aside = [...state.aside, state.typed].slice(-MOST_SET_ASIDE);
    state.typed = typed;
    edited();
    draw();
    inputs.querySelector("textarea").focus();
  }

  function switchMode() {
    const json = hasText(state.typed) ? JSON.stringify(runFromForm(state.typed), null, 2) : "";
    const typed = asJson() ? formFromJson(state.typed.json) : { json };
    replace(typed ?? {}, { isSameRun: Boolean(typed) });
  }

  function bringBack() {
    const [current, last] = [state.typed, state.aside.pop()];
    // What is on the page goes to the back of the queue, so that pressing again reaches each in turn.
    if (hasText(current) && JSON.stringify(current) !== JSON.stringify(example()))
      state.aside.unshift(current);
    replace(last, { isSameRun: true });
  }

  function showExample() {
    replace(example());
    send("try");
  }

  function draw() {
    const json = { changed: edited, rows: 14, required: "", spellcheck: "false" };
    fill(
      inputs,
      asJson() ? input(state.typed, "json", t("run_json"), json) : claimInputs(state.typed, edited),
    );
    fill(
      modes,
      button(t(asJson() ? "use_form" : "use_json"), switchMode, "link"),
      state.aside.length > 0 && button(t("bring_back"), bringBack, "link"),
    );
  }

  const actions = h(
    "div.actions",
    h("button.button.primary", t("check")),
    button(t("repair"), () => send("repair")),
    button(t("example"), showExample),
    modes,
    h("span.muted.aside", t("not_recorded")),
  );
  const element = form("form.card.stacked", () => send("try"), inputs, actions);
  draw();
  return [element, result];
}
