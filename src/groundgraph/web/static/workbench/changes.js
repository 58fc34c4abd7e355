// The two ways to a review: the edits that were made in the page, and an edited workbook.
import { h, jumpTo } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { redraw, termAddress } from "./address.js";
import { button, downloadButton, language, requestJson } from "./api.js";
import { draft, dropEdit, editInWords, setEdits } from "./draft.js";
import { review } from "./review.js";
import { reopen } from "./term.js";

// The file is kept so that a change of page or language can ask again.
let workbook = null;

export function changesSection(setup) {
  if (!draft.edits.length) return h("p.empty", t("draft_is_empty"));
  const json = { edits: draft.edits, author: draft.author };
  const line = (edit) =>
    h(
      "li.actions",
      editInWords(edit),
      edit.term.endsWith(":")
        ? button(t("edit_term"), () => reopen(edit), "link")
        : h("a", { href: termAddress(edit.term) }, t("edit_term")),
      button(t("undo"), () => redraw(dropEdit(edit)), "link"),
    );
  const listed = h("section.card.stacked.draft", h("h2", t("your_edits")), h("ul", draft.edits.map(line)));
  const published = () => {
    // She may have gone on editing while it was being published.
    setEdits(draft.edits.filter((edit) => !json.edits.includes(edit)));
    listed.remove();
  };
  const ask = () => requestJson("review/draft", { json, query: language() });
  return [review(setup, ask, { published }), listed];
}

export function workbookSection(setup) {
  const result = h("div");

  function draw() {
    const ask = () =>
      requestJson("review", { file: workbook, query: { name: workbook.name, ...language() } });
    result.replaceChildren(review(setup, ask, { file: workbook.name, published: () => (workbook = null) }));
  }

  async function chosen() {
    const [file] = picker.files;
    // A copy, since the browser will not read a file again once it has been saved anew.
    workbook = new File([await file.arrayBuffer()], file.name);
    // Or the same file, edited again, could not be chosen again.
    picker.value = "";
    draw();
    jumpTo(result);
  }

  const picker = h("input", { type: "file", accept: ".xlsx,.csv", hidden: "", onchange: chosen });
  if (workbook) draw();
  return [
    h(
      "div.card.actions",
      h("p.grow", t("workbook_about")),
      downloadButton(t("download_workbook"), "terms.xlsx", "terms.xlsx"),
      picker,
      button(t("choose_file"), () => picker.click(), "button.primary"),
    ),
    result,
  ];
}
