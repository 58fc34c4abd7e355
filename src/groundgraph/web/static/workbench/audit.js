// Audit: the shipped queries and the auditor's own, their parameters, and the editor.
import { debounced, fill, h, jumpTo } from "../shared/dom.js";
import { entryList, markEntry } from "../shared/list.js";
import { label, t } from "../shared/words.js";
import { addressOf, amend, remember } from "./address.js";
import { button, load, notice, show } from "./api.js";
import { queryEditor } from "./editor.js";
import { DATE, form, input, isFilledIn } from "./forms.js";
import { kept } from "./kept.js";
import { knownValues } from "./known.js";
import { resultOf } from "./results.js";
import { vocabularyView } from "./vocabulary.js";

const DECLARED_PARAMETER = /^# @param (\w+) (\w+)(?: = "([^"]*)")?: (.*)$/gm;
const [own, keepOwn] = kept("queries", { texts: [] });

const declaredIn = (text) => [...text.matchAll(DECLARED_PARAMETER)];
const firstLine = (text) => text.split("\n").find((line) => /^\s*(?!#|PREFIX)\S/i.test(line)) ?? "";

function wordsFor(code, otherwise) {
  const words = label("page", code);
  return words === code ? otherwise : words;
}

/** A shipped query, with its comments in the page's language. */
function commented({ name, text }) {
  const summary = label("query", name);
  if (summary === name) return text;
  const declaration = (line, param, type, preset, said) =>
    line.slice(0, -said.length) + wordsFor(`param_${param}_hint`, t(`param_${param}`));
  return text.replace(/^(#(?! @param).*\n)+/, `# ${summary}\n`).replace(DECLARED_PARAMETER, declaration);
}

/** The query that an address names: a shipped one by its `name`, or one's own by its `place` in the list. */
function chosenIn(parameters, queries) {
  const text = parameters.get("text");
  if (text) {
    if (!own.texts.includes(text)) own.texts.push(text);
    keepOwn();
    return { place: own.texts.indexOf(text) };
  }
  const needsNothing = ({ params }) => params.every((param) => param.default != null);
  const { name } = queries.find(({ name }) => name === parameters.get("query")) ?? queries.find(needsNothing);
  return { name };
}

export function auditPage({ queries, vocabulary }, parameters) {
  const [list, paramInputs, result] = [entryList(t("queries")), h("div.controls"), h("div.result.stacked")];
  let chosen = chosenIn(parameters, queries);
  const values = Object.fromEntries(
    [...parameters].filter(([key]) => key.startsWith("p.")).map(([key, value]) => [key.slice(2), value]),
  );
  const text = () =>
    chosen.name ? commented(queries.find(({ name }) => name === chosen.name)) : own.texts[chosen.place];
  const given = () =>
    declaredIn(text())
      .map(([, name]) => [name, values[name]?.trim()])
      .filter(([, value]) => value);
  const address = (run) =>
    addressOf("audit", {
      ...(chosen.name ? { query: chosen.name } : { text: text() }),
      ...Object.fromEntries(given().map(([name, value]) => [`p.${name}`, value])),
      run,
    });

  async function run() {
    if (!isFilledIn(element)) return;
    const asked = { query: text(), params: Object.fromEntries(given()) };
    (history.state === "editing" ? amend : remember)(address(1));
    history.replaceState(null, "");
    const arrived = await load(result, async (isWanted) => {
      try {
        return await resultOf(asked);
      } catch (error) {
        const fault = isWanted() && editor.markFault(error.message);
        if (!fault) throw error;
        return notice("rejected", fault);
      }
    });
    // In the editor, the keyboard stays where it is.
    if (arrived && !editor.hasFocus()) jumpTo(result);
  }

  // Rows must not stand under a query or a value that did not give them.
  function edited() {
    show(result);
    rememberEdit();
  }
  const rememberEdit = debounced(() => {
    if (element.isConnected && !result.hasChildNodes()) remember(address(), "editing");
  });

  function typed(edition) {
    const before = String(declaredIn(text()));
    // A shipped query stays as it is, and its copy is the auditor's own.
    if (chosen.name) chosen = { place: own.texts.length };
    own.texts[chosen.place] = edition;
    keepOwn();
    drawList();
    if (before !== String(declaredIn(edition))) drawParams();
    edited();
  }

  function drawParams() {
    const field = ([, name, type, preset, summary]) => {
      const control = input(values, name, wordsFor(`param_${name}`, name), {
        changed: edited,
        placeholder: preset || (chosen.name ? wordsFor(`param_${name}_hint`, summary) : summary),
        required: preset == null ? "" : null,
        ...(type === "date" && DATE),
      });
      control.append(knownValues(control.lastChild, values));
      return control;
    };
    fill(paramInputs, declaredIn(text()).map(field));
  }

  function choose(query) {
    chosen = query;
    editor.setText(text());
    markEntry(list, String(query.name ?? query.place));
    drawParams();
    show(result);
    remember(address());
  }

  function drawList() {
    const entry = (query, title, gist) =>
      h(
        "button.entry",
        { type: "button", value: query.name ?? query.place, onclick: () => choose(query) },
        h("span.line", h("b", title)),
        h("code.gist", gist),
      );
    fill(
      list,
      own.texts.map((text, place) =>
        entry({ place }, t("own_query", { number: place + 1 }), firstLine(text)),
      ),
      queries.map(({ name }) => entry({ name }, wordsFor(`query_${name}`, name), name)),
    );
    markEntry(list, String(chosen.name ?? chosen.place));
  }

  function startAfresh() {
    own.texts.push(
      t("blank_query") +
        "\nSELECT ?run_id ?decision\nWHERE {\n  ?run gg:runId ?run_id ; gg:decisionNumber ?decision .\n}",
    );
    keepOwn();
    drawList();
    choose({ place: own.texts.length - 1 });
    editor.insert("");
  }

  const editor = queryEditor(text(), vocabulary, { typed, run });
  const actions = h(
    "div.actions",
    h("button.button.primary", t("run_query")),
    button(t("new_query"), startAfresh),
    h("span.muted", t("query_hint")),
  );
  const element = form(
    "form.card.stacked",
    run,
    editor.element,
    paramInputs,
    actions,
    vocabularyView(vocabulary, editor.insert),
  );
  drawList();
  drawParams();
  if (parameters.has("run")) queueMicrotask(run);
  return h("div.split", list, h("div.stacked", element, result));
}
