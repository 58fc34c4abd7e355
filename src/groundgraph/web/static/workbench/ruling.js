// A reviewer's ruling, on a run's wording or on a passage's fact. It is saved only after its effect has been shown.
import { dropdown, fill, h, inBatches, jumpTo } from "../shared/dom.js";
import { label, localTime, showMore, t } from "../shared/words.js";
import { sheetAddress } from "./address.js";
import { button, load, notice, requestJson, show } from "./api.js";
import { authorInput, draft } from "./draft.js";
import { flipView } from "./flips.js";
import { form, input } from "./forms.js";
import { kept } from "./kept.js";

export const KNOWLEDGE = "../v1/knowledge/";
const FIELDS =
  "action sets repetitions duration rest intensity frequency goal progression regression contraindication stop_condition technique".split(
    " ",
  );
const MAY_NEED_NO_SOURCE = ["technique", "statement", "stop_condition"];
// What the reviewer fills in for each act.
const ASKED = {
  supported: ["quote"],
  partial: ["quote"],
  contradicted: ["quote"],
  unsupported: ["evidence_id"],
  needs_no_source: [],
  omitted: ["quote"],
  not_omitted: ["quote"],
  confirm: ["exercise"],
  correct: ["exercise", "field", "value"],
  strike: [],
  add: ["exercise", "field", "value", "quote"],
};
// What was typed about each thing, until its ruling is saved.
const [unsaved, keepUnsaved] = kept("rulings", {});

export const mayRule = (setup) => setup.has_knowledge && setup.rights.includes("publish");
const signature = (setup, reason) => ({ reviewer: setup.name ?? draft.author, reason });

/** On a claim's `field`, or with the field "warning" on the sentence of the evidence that is its `quote`. */
export function wordingButton(
  setup,
  { run_id, claim_id, field, claimed, quote, evidence },
  style = "link",
  changed,
) {
  const isWarning = field === "warning";
  const acts = isWarning
    ? ["omitted", "not_omitted"]
    : ["supported", "partial", "unsupported", "contradicted"];
  const subject = {
    title: `${isWarning ? t("maybe_a_warning") : label("field", field)}${label("word", "colon")}${claimed}`,
    acts: MAY_NEED_NO_SOURCE.includes(field) ? [...acts, "needs_no_source"] : acts,
    about: { run_id, claim_id, ...(!isWarning && { field, claimed }) },
    given: { quote: quote?.text, evidence_id: quote?.evidence_id },
    evidence,
  };
  return mayRule(setup) && button(t("rule_on_it"), () => openRuling(setup, subject, changed), style);
}

/** On a `fact` of a passage's sheet or, with none, to add one. `changed` hears of a saved ruling. */
export function factButton(setup, { passage, fact, exercise, evidence }, changed) {
  const subject = fact
    ? {
        title: fact.text,
        acts: ["confirm", "correct", "strike"],
        about: { passage, fact: fact.id },
        given: fact,
      }
    : { title: t("add_fact"), acts: ["add"], about: { passage }, given: { exercise } };
  const open = () => openRuling(setup, { ...subject, evidence }, changed);
  return mayRule(setup) && button(t(fact ? "rule_on_it" : "add_fact"), open, fact ? "link" : "button");
}

function openDialog(title, body, closed) {
  const close = button(t("close"), () => dialog.close(), "link");
  const onclose = () => {
    dialog.remove();
    closed?.();
  };
  const dialog = h(
    "dialog.card",
    { "aria-label": title, onclose },
    h("div.stacked", h("div.actions", h("h2.grow", { dir: "auto" }, title), close), body),
  );
  document.querySelector("main").append(dialog);
  dialog.showModal();
  dialog.querySelector("select, input").focus();
}

function openRuling(setup, { title, acts, about, given, evidence }, changed) {
  const key = JSON.stringify([about, given.quote]);
  const { exercise, field, value, quote, evidence_id: source } = given;
  const typed = {
    act: acts.length > 1 ? "" : acts[0],
    exercise,
    field,
    value,
    quote,
    evidence_id: source,
    ...unsaved[key],
  };
  const [asked, outcome] = [h("div.stacked"), h("div.result.stacked")];
  let isSaved = false;

  // An effect must not stand under a ruling that it was not worked out for.
  function edited() {
    unsaved[key] = typed;
    keepUnsaved();
    show(outcome);
  }

  function choice(name, caption, options, then) {
    const control = dropdown(name, t(caption), [["", ""], ...options], typed[name] ?? "", (chosen) => {
      edited((typed[name] = chosen));
      then?.();
    });
    control.lastChild.required = true;
    return control;
  }

  function quoteInput() {
    const box = input(typed, "quote", t("deciding_words"), { rows: 2, required: "", changed: edited });
    const sentenceOf = (item) => (text) => {
      const choose = () => {
        Object.assign(typed, { quote: text, evidence_id: item.id });
        box.querySelector("textarea").value = text;
        box.querySelector("textarea").dispatchEvent(new Event("input"));
        box.querySelector("textarea").focus();
      };
      return button(text, choose, "sentence");
    };
    const passage = (item) =>
      h(
        "p.sentences",
        h("b", item.id),
        item.parts.flatMap(([, text]) => sentencesOf(text)).map(sentenceOf(item)),
      );
    return [h("p.muted", t("choose_a_sentence")), h("div.passages", evidence.map(passage)), box];
  }

  function drawAsked() {
    const controls = {
      quote: quoteInput,
      evidence_id: () =>
        evidence.length > 1 &&
        choice(
          "evidence_id",
          "evidence",
          evidence.map(({ id }) => [id, id]),
        ),
      exercise: () => input(typed, "exercise", label("field", "action"), { required: "", changed: edited }),
      field: () =>
        choice(
          "field",
          "step_field",
          FIELDS.map((name) => [name, label("field", name)]),
        ),
      value: () =>
        input(typed, "value", t("fact_value"), { placeholder: t("fact_value_hint"), changed: edited }),
    };
    fill(
      asked,
      ASKED[typed.act]?.map((name) => controls[name]()),
    );
  }

  function proposal() {
    // A correction names only what was changed.
    const isSaid = (name) => typed[name] && (!about.fact || typed[name] !== given[name]);
    const said = ASKED[typed.act].filter(isSaid).map((name) => [name, typed[name]]);
    const hasWords = ({ id, parts }) =>
      id === typed.evidence_id && parts.some(([, text]) => text.includes(typed.quote));
    if (about.run_id && ASKED[typed.act].includes("quote") && evidence.some(hasWords))
      said.push(["evidence_id", typed.evidence_id]);
    return { ...Object.fromEntries(said), ...about, act: typed.act, ...signature(setup, typed.reason) };
  }

  async function preview() {
    const json = proposal();
    const save = async () => {
      await load(outcome, async () => {
        const { ruling } = await requestJson(`${KNOWLEDGE}rulings`, { json });
        isSaved = delete unsaved[key];
        keepUnsaved();
        element.remove();
        return notice("supported", t("ruling_saved", { id: ruling.id }));
      });
      jumpTo(outcome);
    };
    const arrived = await load(outcome, async () => {
      const { runs, flips } = await requestJson(`${KNOWLEDGE}rulings/preview`, { json });
      const passesFirst = flips.toSorted((one, other) => isNewPass(other) - isNewPass(one));
      return [
        notice("accent", h("b", t("ruling_effect", { runs, count: flips.length }))),
        h("ul.rows.flips", inBatches(passesFirst, 10, runFlipView, showMore)),
        h("div", button(t("save_ruling"), save, "button.primary")),
      ];
    });
    if (arrived) jumpTo(outcome);
  }

  const element = form(
    "form.stacked",
    preview,
    acts.length > 1 &&
      choice(
        "act",
        "your_ruling",
        acts.map((act) => [act, t(`act_${act}`)]),
        drawAsked,
      ),
    asked,
    h(
      "div.controls",
      input(typed, "reason", t("why"), { required: "", maxlength: 5000, changed: edited }),
      authorInput(setup, edited),
    ),
    h("div", h("button.button", t("see_effect"))),
  );
  drawAsked();
  openDialog(title, [element, outcome], () => isSaved && changed?.());
}

const sentencesOf = (text) =>
  [...new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(text)]
    .map(({ segment }) => segment.trim())
    .filter(Boolean);

const isNewPass = ({ before, after }) => after === "supported" && before !== after;

function runFlipView({ run_id: id, subject_id: subject, before, after, changes }) {
  const support = (code) => label("support", code ?? "absent");
  const lines = changes
    .filter(({ field }) => FIELDS.includes(field) || ["statement", "other"].includes(field))
    .map(
      (one) =>
        `${label("field", one.field)} ${one.claimed ?? ""}: ${support(one.before)} → ${support(one.after)}`,
    );
  return flipView("verdict", { id, title: subject, before, after, lines });
}

export function rulingList(setup, rulings, changed) {
  const row = (ruling) => {
    const { id, act, state, field, exercise, value, quote, passage, withdrawal } = ruling;
    const signed = ({ reviewer, at, reason }) =>
      `${reviewer} · ${localTime(at)}${label("word", "colon")}${reason}`;
    const name = field === "warning" ? t("maybe_a_warning") : label("field", field);
    return h(
      "li.ruling",
      h(
        "p.actions",
        h("b.grow", `${id} · ${t(`act_${act}`)}`),
        h("span.tag", { "data-tone": state === "in_force" ? "supported" : null }, t(`ruling_${state}`)),
        mayRule(setup) &&
          state === "in_force" &&
          button(t("withdraw"), () => openWithdrawal(setup, id, changed), "link"),
      ),
      h("p", { dir: "auto" }, [exercise, name, value].filter(Boolean).join(" · ")),
      quote && h("p", h("q", { dir: "auto" }, quote.text)),
      h("p.muted", signed(ruling), " ", h("a", { href: sheetAddress(passage) }, t("open_sheet"))),
      withdrawal && h("p.muted", t("ruling_withdrawn"), label("word", "colon"), signed(withdrawal)),
    );
  };
  return h("ul.rows", inBatches(rulings, 50, row, showMore));
}

function openWithdrawal(setup, id, changed) {
  const [typed, outcome] = [{}, h("div.result")];
  const withdraw = () =>
    load(outcome, async () => {
      await requestJson(`${KNOWLEDGE}withdrawals`, { json: { id, ...signature(setup, typed.reason) } });
      outcome.closest("dialog")?.close();
      changed();
    });
  const reason = input(typed, "reason", t("why"), { required: "", maxlength: 5000 });
  openDialog(
    t("withdraw_ruling", { id }),
    form(
      "form.stacked",
      withdraw,
      h("div.controls", reason, authorInput(setup)),
      h("div", h("button.button.primary", t("withdraw"))),
      outcome,
    ),
  );
}
