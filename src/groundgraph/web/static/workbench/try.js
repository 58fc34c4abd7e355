// Try: paste evidence and a claim, or a whole run. Nothing is recorded.
import { fill, h } from "../shared/dom.js";
import { runView } from "../shared/run.js";
import { label, t } from "../shared/words.js";
import { load, requestJson } from "./api.js";
import { form, input } from "./forms.js";

const DOSAGE = ["sets", "repetitions", "duration", "rest", "intensity", "frequency"];
const IN_THE_EXAMPLE = [
  "evidence",
  "title",
  "sets",
  "repetitions",
  "duration",
  "frequency",
  "stop_conditions",
];
const state = { typed: {}, asJson: false, view: null };

function runFromForm(typed) {
  const lines = (text = "") => text.split("\n").filter((line) => line.trim());
  const claim = {
    title: typed.title,
    goal: typed.goal,
    dosage: Object.fromEntries(DOSAGE.map((name) => [name, typed[name]])),
    progression: typed.progression,
    stop_conditions: lines(typed.stop_conditions),
    contraindications: lines(typed.contraindications),
    text: typed.text,
    evidence_ids: ["E1"],
  };
  return { id: t("trial_run"), evidence: [{ evidence_id: "E1", text: typed.evidence }], claims: [claim] };
}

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

export function tryPage() {
  const [inputs, result] = [h("div"), h("div.result", state.view && runView(state.view))];

  function send(path) {
    state.view = null;
    load(result, async () => {
      const json = state.asJson ? state.typed.json : JSON.stringify(runFromForm(state.typed));
      state.view = await requestJson(path, { json });
      return runView(state.view);
    });
  }

  const check = () => send("try");
  const repair = ({ target }) => target.form.reportValidity() && send("repair");

  // A verdict must not stand beside words that it was not given for.
  function edited() {
    state.view = null;
    load(result, async () => null);
  }

  function drawInputs() {
    const json = { changed: edited, rows: 14, required: "", spellcheck: "false" };
    fill(
      inputs,
      state.asJson ? input(state.typed, "json", t("run_json"), json) : claimInputs(state.typed, edited),
    );
    fill(mode, t(state.asJson ? "use_form" : "use_json"));
  }

  function switchMode() {
    state.asJson = !state.asJson;
    if (state.asJson && state.typed.evidence)
      state.typed.json ||= JSON.stringify(runFromForm(state.typed), null, 2);
    drawInputs();
    edited();
  }

  function showExample() {
    state.typed = Object.fromEntries(IN_THE_EXAMPLE.map((name) => [name, t(`example_${name}`)]));
    state.asJson = false;
    drawInputs();
    check();
  }

  const mode = h("button.link", { type: "button", onclick: switchMode });
  const example = h("button.button", { type: "button", onclick: showExample }, t("example"));
  const actions = h(
    "div.actions",
    h("button.button.primary", t("check")),
    h("button.button", { type: "button", onclick: repair }, t("repair")),
    example,
    mode,
    h("span.muted.aside", t("not_recorded")),
  );
  drawInputs();
  return [form("form.card.stacked", check, inputs, actions), result];
}
