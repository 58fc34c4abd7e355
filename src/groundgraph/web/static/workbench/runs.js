// Runs: search the store, open a run, follow its proof.
import { debounced, dropdown, fill, h, jumpTo } from "../shared/dom.js";
import { entryList, markEntry } from "../shared/list.js";
import { runEntry, runView } from "../shared/run.js";
import { codesOf, label, localTime, showMore, t } from "../shared/words.js";
import { addressOf, amend, remember } from "./address.js";
import { button, load, notice, requestJson, show } from "./api.js";
import { DATE, form, input, isFilledIn } from "./forms.js";
import { proofView } from "./proof.js";
import { wordingButton } from "./ruling.js";

const FILTERS = ["search", "subject", "verdict", "reason", "from", "to"];
const RUNS_AT_A_TIME = 50;
const MOST_RUNS = 2000;
const DROPPED = ["stop_condition_missing", "warning_omitted", "warning_uncertain", "scope_omitted"];

function fetchRuns({ from, to, search, subject, ...rest }, limit) {
  const moment = (day, time) => day && new Date(`${day}T${time}`).toJSON();
  const days = { since: moment(from, "00:00"), until: moment(to, "23:59:59.999") };
  return requestJson("runs", {
    query: { ...rest, ...days, search: search.trim(), subject: subject.trim(), limit },
  });
}

export function runsPage(setup, parameters) {
  const filters = Object.fromEntries(FILTERS.map((name) => [name, parameters.get(name) ?? ""]));
  const [found, detail] = [h("div.stacked"), h("div.detail.stacked")];
  const list = entryList(t("runs"));
  let opened = { id: parameters.get("id"), decision: parameters.get("decision") };
  const address = () => addressOf("runs", { ...filters, ...opened });

  function drawRun() {
    const { id, decision } = opened;
    markEntry(list, id);
    return load(detail, async (isWanted) => {
      const run = await requestJson("run", { query: { run_id: id, number: decision } });
      if (isWanted()) {
        // So a shared link still shows this decision once there is a later one.
        opened.decision = run.number;
        amend(address());
      }
      return decisionView(
        setup,
        run,
        async (number) => (await open(id, number)) && detail.querySelector("select")?.focus(),
      );
    });
  }

  function open(id, decision) {
    opened = { id, decision };
    remember(address());
    return drawRun();
  }

  function entryOf({ run_id: id, verdict, titles, subject_id: subject, recorded_at: recorded }) {
    const entry = runEntry(id, [verdict], titles.filter(Boolean).join(" · "), {
      value: id,
      onclick: () => open(id),
    });
    entry.append(h("span.line.about", h("span.gist", subject), localTime(recorded)));
    return entry;
  }

  // The whole list is asked for again, since runs that have arrived would shift a second page.
  async function more(shown) {
    const last = shown.at(-1).run_id;
    await search(shown.length + RUNS_AT_A_TIME);
    [...list.children].find((entry) => entry.value === last)?.nextSibling?.focus();
  }

  function search(limit = RUNS_AT_A_TIME) {
    return load(found, async (isWanted) => {
      const { total, entries, person, is_unknown_person: isUnknown } = await fetchRuns(filters, limit);
      if (!isWanted()) return null;
      const left = total - entries.length;
      const rest =
        limit < MOST_RUNS ? button(showMore(left), () => more(entries), "more") : h("p.more", t("narrow"));
      fill(list, entries.map(entryOf), left > 0 && rest);
      opened.id ||= entries[0]?.run_id;
      if (opened.id) drawRun();
      else
        show(detail, h("p.empty", t(Object.values(filters).some(Boolean) ? "no_match" : "store_is_empty")));
      const count = t(person ? "runs_of_person" : "runs_found", { count: total, person });
      return [
        isUnknown
          ? notice("degraded", t("unknown_subject", { value: person }))
          : h("p.muted", { role: "status" }, count),
        h("div.split", list, detail),
      ];
    });
  }

  function filtered(kind) {
    if (!controls.isConnected) return;
    if (!isFilledIn(controls, { focus: false })) return show(found);
    opened = {};
    show(detail);
    remember(address(), kind);
    search();
  }

  const choice = (name, options) =>
    dropdown(name, t(`by_${name}`), [["", t("all")], ...options], filters[name], (value) => {
      filters[name] = value;
      filtered();
    });
  const named = (group, codes = codesOf(group)) => codes.map((code) => [code, label(group, code)]);
  const typed = (name, caption, attributes) =>
    input(filters, name, caption, { changed: debounced(() => filtered(name)), ...attributes });
  // A date that was begun and left fires no other event.
  const onblur = ({ target }) => target.validity.badInput && filtered();
  const controls = form(
    "form.controls",
    filtered,
    typed("search", t("search"), { type: "search", maxlength: 200, placeholder: t("search_store") }),
    typed("subject", t("param_subject"), { maxlength: 200, placeholder: t("subject_hint") }),
    choice("verdict", named("verdict")),
    choice("reason", [...named("reason", setup.reasons), ...named("note")]),
    ["from", "to"].map((name) => typed(name, t(`recorded_${name}`), { ...DATE, onblur })),
    h("button", { hidden: "" }),
  );
  const isLinkedTo = opened.id;
  search().then(() => isLinkedTo && detail.isConnected && jumpTo(detail));
  return [controls, found];
}

/** The buttons to rule on a field, or on each sentence of the evidence that the claim may have dropped. */
function rulingControl(setup, view) {
  return (claim, { field, claimed, reason, note, quotes, instead = [] }) => {
    const { cites } = view.given.find(({ id }) => id === claim.claim_id);
    const evidence = view.evidence.filter(({ id }) => cites.includes(id));
    const about = { run_id: view.report.run_id, claim_id: claim.claim_id, evidence };
    if (claimed) return wordingButton(setup, { ...about, field, claimed, quote: quotes[0] ?? instead[0] });
    const warnings = DROPPED.includes(note ?? reason) ? quotes : [];
    return warnings.map((quote) => {
      const control = wordingButton(setup, { ...about, field: "warning", claimed: quote.text, quote });
      return control && warnings.length > 1 ? h("p.actions", h("q.grow", quote.text), control) : control;
    });
  };
}

function decisionView(setup, { view, number, decisions, proof, sentences, terms }, open) {
  const latest = Math.max(...decisions.map((entry) => entry.number));
  const options = decisions.map((entry) => [
    entry.number,
    `${entry.number} · ${localTime(entry.recorded_at)} · ${label("verdict", entry.verdict)}`,
  ]);
  const superseded = h(
    "div.actions",
    h("b.grow", t("superseded_by", { number, latest })),
    button(t("open_latest"), () => open(latest)),
  );
  return [
    decisions.length > 1 && dropdown("decision", t("decision"), options, number, open),
    number < latest && notice("degraded", superseded),
    // What to look at first is advice for whoever builds the planner.
    runView(
      setup.rights.includes("audit") ? view : { ...view, attributions: [] },
      null,
      rulingControl(setup, view),
    ),
    h("section.card.proof", h("h2", t("proof")), proofView(proof, { sentences, terms })),
  ];
}
