// One term: its aliases, its place in the hierarchy and its sign-off, and the forms that edit them.
import { dropdown, fill, folded, h, jumpTo } from "../shared/dom.js";
import { inParts, t } from "../shared/words.js";
import { addressOf, redraw, remember, termAddress } from "./address.js";
import { button, language, notice, requestJson } from "./api.js";
import { addEdit, authorInput, draft, dropEdit, editInWords, namesOf } from "./draft.js";
import { complain, form, input } from "./forms.js";
import { kept } from "./kept.js";

export const TABLES = [
  "actions",
  "findings",
  "goals",
  "body_parts",
  "name_parts",
  "intensity",
  "units",
  "cues",
  "harmless",
];
const RELATIONS = ["ancestors", "children", "progresses_from", "progresses_to"];
// What has been typed into each term's forms, and is not in the draft yet.
const [unsent, keepUnsent] = kept("terms", {});

const termLink = (summary) =>
  h("a.tag", { href: termAddress(summary.term) }, namesOf(summary)[0] ?? summary.term);
const formOf = async (table) => (await requestJson("tables", { query: language() }))[table];

/** `text` with each item that `from` has replaced by the one at that place in `to`. Each is used once. */
function reworded(text, from, to, isList) {
  const itemsOf = (cell) => (isList ? cell.split(/[|｜\n,，;；、]/) : [cell]).map((item) => item.trim());
  const [left, right] = [itemsOf(from), itemsOf(to)];
  const swap = (item) => {
    const place = left.indexOf(item);
    if (place < 0) return item;
    left[place] = null;
    return right[place];
  };
  return itemsOf(text).map(swap).join("|");
}

/**
 * A form for a term's cells. `done` gets those that differ from `cells`, and the form; `drafted` already do.
 * A cell is shown as in `shown`, and what is left of that goes back to its stored words.
 */
function cellsForm(key, columns, cells, caption, done, drafted, shown = {}) {
  const typed = { ...cells, ...drafted, ...unsent[key] };
  const differing = () =>
    Object.fromEntries(Object.entries(typed).filter(([name, text]) => text !== (cells[name] ?? "")));
  const changed = () => {
    unsent[key] = differing();
    keepUnsent();
  };
  const field = ({ name, title, hint, choices, holds }) => {
    const choose = (value) => changed((typed[name] = value));
    const swap = (text, from, to) => (shown[name] ? reworded(text, from, to, holds === "list") : text);
    const box = { [name]: swap(typed[name], cells[name], shown[name]) };
    const retyped = () => choose(swap(box[name], shown[name], cells[name]));
    const control = choices.length
      ? dropdown(name, title, [["", ""], ...choices], typed[name] ?? "", choose)
      : input(box, name, title, { changed: retyped, maxlength: 2000, rows: holds === "label" ? null : 2 });
    if (hint && !["en", "zh"].includes(name)) control.append(h("small.muted", hint));
    return control;
  };
  const submit = () => {
    if (done(differing(), element) === false) return;
    delete unsent[key];
    keepUnsent();
  };
  const element = form(
    "form.stacked",
    submit,
    h("div.cells", columns.map(field)),
    h("div.actions", h("button.button", caption)),
  );
  return element;
}

/** Takes a new term out of the draft and back into its form, to be mended. */
export async function reopen(edit) {
  const tables = await requestJson("tables");
  unsent[edit.term] = edit.cells;
  keepUnsent();
  dropEdit(edit);
  location.hash = addressOf("ontology", {
    new: TABLES.find((one) => `${tables[one].prefix}:` === edit.term),
  });
}

export async function newTermView(asked, name) {
  const table = TABLES.find((one) => one === asked) ?? "actions";
  const { prefix, columns } = await formOf(table);
  const key = `${prefix}:${name}`;
  if (name) unsent[key] ??= { [/^[ -~]*$/.test(name) ? "en" : "zh"]: name };
  const add = (cells, { elements }) => {
    if (!cells.en?.trim() && !cells.zh?.trim()) {
      complain(elements[document.documentElement.lang], t("name_the_term"));
      return false;
    }
    const edit = { operation: "write", cells };
    addEdit({ term: `${prefix}:`, ...cells }, edit);
    jumpTo(fill(card, notice("supported", t("in_the_draft", { edit: editInWords(draft.edits.at(-1)) }))));
  };
  const choose = (other) => {
    remember(addressOf("ontology", { new: other, name }));
    redraw();
  };
  const kinds = TABLES.filter((one) => one !== "cues").map((one) => [one, t(`table_${one}`)]);
  const card = h(
    "section.card.stacked.term",
    h("h2", t("new_term")),
    h("div.controls", dropdown("table", t("column_kind"), kinds, table, choose)),
    cellsForm(
      key,
      columns.filter((column) => column.name !== "replaced_by"),
      {},
      t("add_to_draft"),
      add,
    ),
  );
  return card;
}

export async function termView(setup, id) {
  const term = await requestJson("term", { query: { term: id, ...language() } });
  const { columns } = await formOf(term.summary.table);
  const [name, other] = namesOf(term.summary);
  const [facts, pending] = [h("dl"), h("div.stacked.pending", { role: "status" })];
  const own = () => draft.edits.filter((edit) => edit.term === id);
  const valuesOf = (operation) =>
    own()
      .filter((edit) => edit.operation === operation)
      .map((edit) => edit.value);
  const unsigned = term.sign_off?.unsigned ?? [];
  const shown = { origin: inParts(term.cells.origin, "; "), ...term.glosses };

  function edit(operation, rest) {
    addEdit(term.summary, { operation, ...rest });
    draw();
  }

  function aliasChip(alias) {
    const remove = () => {
      edit("remove_alias", { value: alias });
      pending.querySelector("p:last-child button").focus();
    };
    if (valuesOf("remove_alias").includes(alias)) return h("del.tag", alias);
    const isUnsigned = unsigned.some(([, value]) => value === alias);
    const cross = h(
      "button.remove",
      { type: "button", "aria-label": t("remove_alias", { alias }), onclick: remove },
      "×",
    );
    return h(
      "span.tag",
      { "data-tone": isUnsigned ? "note" : null },
      alias,
      isUnsigned && h("small", t("unsigned")),
      cross,
    );
  }

  function signOffView() {
    if (!term.sign_off) return t("not_signed_off");
    const titleOf = (column) => columns.find((one) => one.name === column).title;
    const later = unsigned.map(([column, value]) => `${titleOf(column)} “${value}”`).join("; ");
    return [
      term.sign_off.reviewer,
      later && h("p.warning", { "data-tone": "note" }, t("not_covered", { later })),
    ];
  }

  function draw() {
    const chips = (items) => items.length > 0 && h("span.chips", items);
    const described = columns.filter(({ holds }) =>
      ["choice", "list", "site", "number", "text"].includes(holds),
    );
    const cell = ({ name, choices }) =>
      new Map(choices).get(term.cells[name]) ?? shown[name] ?? term.cells[name];
    const rows = [
      ...["aliases_en", "aliases_zh"].map((key) => [t(`term_${key}`), chips(term[key].map(aliasChip))]),
      ...RELATIONS.map((key) => [t(`term_${key}`), chips(term[key].map(termLink))]),
      [t("term_replaced_by"), term.replaced_by && termLink(term.replaced_by)],
      ...described.map((column) => [column.title, cell(column)]),
      [t("term_reviewer"), signOffView()],
    ];
    fill(
      facts,
      rows.filter(([, view]) => view).map(([title, view]) => [h("dt", title), h("dd", view)]),
    );
    const undo = (one) => () => {
      dropEdit(one);
      draw();
      jumpTo(card, { scroll: false });
    };
    fill(
      pending,
      own().map((one) =>
        h("p.actions", t("in_the_draft", { edit: editInWords(one) }), button(t("undo"), undo(one), "link")),
      ),
    );
  }

  const typed = { alias: unsent[`${id} alias`] };
  const keepAlias = () => keepUnsent((unsent[`${id} alias`] = typed.alias));
  const addAlias = () => {
    edit("add_alias", { value: typed.alias.trim() });
    aliasForm.elements.alias.value = typed.alias = "";
    keepAlias();
  };
  const aliasForm = form(
    "form.controls",
    addAlias,
    input(typed, "alias", t("another_name"), { required: "", maxlength: 200, changed: keepAlias }),
    h("button.button.level", t("add_alias")),
  );
  const written = () => own().find(({ operation }) => operation === "write");
  const write = (cells) => {
    dropEdit(written());
    if (Object.keys(cells).length) addEdit(term.summary, { operation: "write", cells });
    draw();
  };
  const editable = columns.filter((column) => column.holds !== "phrases");
  const signForm = form(
    "form.controls",
    () => edit("sign", { value: term.covers }),
    authorInput(setup),
    h(setup.name ? "button.button" : "button.button.level", t("sign_off")),
  );
  draw();
  const card = h(
    "section.card.stacked.term",
    h("div.actions", h("h2", name), h("span", other), h("code.muted.aside", id)),
    facts,
    pending,
    aliasForm,
    h("p.muted", t("alias_means_the_same")),
    folded(t("edit_term"), () =>
      cellsForm(id, editable, term.cells, t("add_to_draft"), write, written()?.cells, shown),
    ),
    (!term.sign_off || unsigned.length > 0) && [h("p.muted.divided", t("sign_off_about")), signForm],
  );
  return card;
}
