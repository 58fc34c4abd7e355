// Draws the report from the data in its own file.
import { fill, folded, h, inBatches, jumpTo, switchOf } from "../shared/dom.js";
import { runView } from "../shared/run.js";
import { languageSwitch, say, setLanguage, showMore, t, translated } from "../shared/words.js";
import { explorer } from "./explorer.js";
import { facetsOf } from "./facets.js";
import { facetChart, supportView, verdictsView } from "./overview.js";
import { headlineView, tablesView } from "./tables.js";

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const page = embedded("page");
const allRuns = embedded("runs");
const SIDES = ["report", "other"];
const isComparison = page.sides && allRuns.every((view) => view.other);
// What the reader has chosen. It outlives a change of language.
const choices = {
  chosen: new Map(),
  search: "",
  open: null,
  table: 0,
  side: isComparison ? "other" : "report",
};

function sideSwitch() {
  const choose = (side) => {
    choices.side = side;
    drawReport();
    document.querySelector(".sides [aria-pressed=true]").focus();
  };
  const options = SIDES.map((side, index) => [side, page.sides[index]]);
  return h("div.actions.sides", h("span.muted", t("charts_follow")), switchOf(options, choices.side, choose));
}

function headlinesView(choose) {
  return (
    page.headlines.length > 0 &&
    h(
      "div.headlines",
      page.headlines.map((one) => headlineView(one, choose)),
    )
  );
}

function batchView() {
  const facets = facetsOf(allRuns, choices.side);
  const { element, choose } = explorer(allRuns, facets, page.sides, choices);
  const verdicts = (side, index) =>
    verdictsView(
      allRuns.map((view) => view[side].verdict),
      page.sides?.[index],
      side === choices.side && choose,
    );
  const counted = facets.filter(({ counts }) => counts.length);
  const support = counted.find(({ key }) => key === "support");
  const charts = (wanted) =>
    h(
      "div.cards",
      counted.filter(wanted).map((facet) => facetChart(facet, choose)),
    );
  return [
    headlinesView(choose),
    h("div.cards", (isComparison ? SIDES : ["report"]).map(verdicts)),
    page.tables.length > 0 && tablesView(page.tables, choices, choose),
    isComparison && sideSwitch(),
    support && supportView(support, choose),
    charts(({ key }) => ["reason", "note", "cause"].includes(key)),
    charts(({ supplied, counts }) => supplied && counts.length > 1),
    element,
  ];
}

function unreadableView() {
  const lines = () => inBatches(page.errors, 50, (error) => h("p", translated(error)), showMore);
  return h(
    "div.notice",
    { "data-tone": "rejected" },
    folded(t("unreadable_records", { count: page.errors.length }), lines),
  );
}

function bodyView() {
  if (allRuns.length > 1 || (allRuns.length && page.tables.length)) return batchView();
  return [headlinesView(), allRuns.length ? runView(allRuns[0], page.sides) : h("p.empty", t("no_runs"))];
}

function drawReport() {
  const claims = allRuns.reduce((sum, view) => sum + view.given.length, 0);
  document.title = say(page.title);
  const heading = [h("h1", say(page.title)), h("span.muted", t("totals", { runs: allRuns.length, claims }))];
  const toRuns = h(
    "button.link",
    { type: "button", onclick: () => jumpTo(document.querySelector(".explorer")) },
    t("to_runs"),
  );
  fill(
    document.getElementById("app"),
    h(
      "header.top",
      h("span.brand", "groundgraph"),
      heading,
      allRuns.length > 1 && toRuns,
      languageSwitch(() => {
        drawReport();
        document.querySelector(".top [aria-pressed=true]").focus();
      }),
    ),
    h("main", page.errors.length > 0 && unreadableView(), bodyView()),
    h("footer.bottom", t("not_safety")),
  );
}

setLanguage(page.lang, page.words);
drawReport();
