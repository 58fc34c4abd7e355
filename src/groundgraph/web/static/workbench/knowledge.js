// Knowledge: the questions that wait for a reviewer, what is wrong with the passages, their facts, and the rulings.
import { dropdown, h, inBatches } from "../shared/dom.js";
import { passageView } from "../shared/passage.js";
import { inParts, label, showMore, t } from "../shared/words.js";
import { addressOf, redraw, remember, runAddress, sheetAddress, tabsOf } from "./address.js";
import { downloadButton, language, load, requestJson } from "./api.js";
import { KNOWLEDGE, rulingList, wordingButton } from "./ruling.js";
import { sheetsSection } from "./sheets.js";

const MOST_SHOWN = 1000;
const SECTIONS = {
  queue: queueSection,
  findings: findingsSection,
  sheets: sheetsSection,
  rulings: rulingsSection,
};

export function knowledgePage(setup, parameters) {
  if (!setup.has_knowledge) return h("p.empty", t("no_knowledge"));
  const [section, tabs] = tabsOf("knowledge", Object.keys(SECTIONS), parameters);
  const place = h("div.stacked");
  load(place, async () => SECTIONS[section](setup, parameters));
  return [tabs, place];
}

const cutShort = (shown, total) => total > shown && h("p.muted", t("first_rows", { shown }));

async function queueSection(setup) {
  const { runs, total, questions } = await requestJson(`${KNOWLEDGE}queue`, { query: { limit: 200 } });
  return [
    h("p", t("queue_about", { count: total, runs })),
    inBatches(questions, 20, (question) => questionView(setup, question), showMore),
    cutShort(questions.length, total),
  ];
}

function questionView(setup, question) {
  const { field, exercise, claimed, answer, runs, held_up: heldUp, clears, run_id: id, closest } = question;
  const evidence = question.evidence.map((item) => ({
    ...item,
    id: item.evidence_id,
    parts: Object.entries(item.parts),
  }));
  const passage = (item) => {
    const quotes = closest.filter((quote) => quote.evidence_id === item.id);
    return passageView(
      item,
      quotes.map((quote) => ({ ...quote, key: "closest", tone: "uncertain", name: t("closest") })),
    );
  };
  const name = field === "warning" ? t("maybe_a_warning") : label("field", field);
  const quote =
    field === "warning" ? (closest.find(({ text }) => text === claimed) ?? { text: claimed }) : closest[0];
  return h(
    "article.card.stacked.question-card",
    h(
      "div.actions",
      h("h2", { dir: "auto" }, claimed),
      h("span.tag", name),
      field !== "action" && h("span.muted", exercise),
    ),
    h(
      "div.halves",
      h("div", evidence.map(passage)),
      h(
        "div.stacked",
        h("p", t("question_counts", { runs, held_up: heldUp, clears })),
        answer && h("p", t("judge_said", { answer: label("page", `act_${answer}`) })),
        h(
          "div.actions",
          wordingButton(setup, { ...question, quote, evidence }, "button.primary", redraw),
          h("a", { href: runAddress(id) }, id),
        ),
      ),
    ),
  );
}

async function findingsSection(_, parameters) {
  const query = { limit: MOST_SHOWN, ...language() };
  const { counts, findings: first } = await requestJson(`${KNOWLEDGE}findings`, { query });
  const finding = Object.keys(counts).find((name) => name === parameters.get("finding"));
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  if (!total) return h("p.empty", t("no_findings"));
  const { findings } =
    finding && total > MOST_SHOWN
      ? await requestJson(`${KNOWLEDGE}findings`, { query: { finding, ...query } })
      : { findings: first.filter((one) => !finding || one.finding === finding) };
  const options = Object.entries(counts).map(([name, count]) => [name, `${t(`finding_${name}`)} (${count})`]);
  const choose = (finding) => redraw(remember(addressOf("knowledge", { show: "findings", finding })));
  return [
    dropdown(
      "finding",
      t("column_kind"),
      [["", `${t("all")} (${total})`], ...options],
      finding ?? "",
      choose,
    ),
    inBatches(findings, 50, findingView, showMore),
    cutShort(findings.length, counts[finding] ?? total),
  ];
}

function findingView({ finding, details, ...shared }) {
  const blanks = { ...shared, ...details };
  if (details.field === "amount") blanks.field = t("an_amount");
  if (finding === "fact_changed") blanks.exercise ??= label("word", "any_exercise");
  for (const name of ["field", "verdict"]) blanks[name] &&= label(name, blanks[name]);
  for (const name of ["value", "other_value", "now", "doubt", "change"])
    blanks[name] &&= inParts(String(blanks[name]), "; ");
  return h(
    "article.card.finding-card",
    h("h2", t(`finding_${finding}`)),
    h("p", { dir: "auto" }, t(`finding_${finding}_says`, blanks)),
    h(
      "p.actions",
      shared.passage && h("a", { href: sheetAddress(shared.passage) }, t("open_sheet")),
      details.other_passage && h("a", { href: sheetAddress(details.other_passage) }, t("open_other_sheet")),
      details.run_id && h("a", { href: runAddress(details.run_id) }, details.run_id),
    ),
  );
}

async function rulingsSection(setup) {
  const { rulings } = await requestJson(`${KNOWLEDGE}rulings`);
  if (!rulings.length) return h("p.empty", t("no_rulings"));
  const download = downloadButton(t("download_cases"), "cases.jsonl", `${KNOWLEDGE}cases`);
  return [
    h("div.actions", h("p.grow", t("rulings_about")), download),
    h("section.card", rulingList(setup, rulings, redraw)),
  ];
}
