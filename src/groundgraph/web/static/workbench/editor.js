// The SPARQL editor: it completes `gg:` names, warns of unknown ones, and marks where a query is broken.
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/words.js";

// Strings, IRIs and comments are matched only to be stepped over.
const NAME_OR_BRACKET = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|<[^<>\s]*>|#.*|\bgg:\w+|[{}()]/g;

/** `vocabulary` has each `gg:` name. `typed` hears of every edit, and `run` of Ctrl+Enter. */
export function queryEditor(text, vocabulary, { typed, run }) {
  const [place, warning] = [h("div.editor"), h("p.warning", { role: "status", "data-tone": "note" })];
  const editor = CodeMirror(place, {
    value: text,
    mode: "sparql",
    lineNumbers: true,
    lineWrapping: true,
    matchBrackets: true,
    viewportMargin: Infinity,
    screenReaderLabel: "SPARQL",
    extraKeys: {
      "Ctrl-Enter": run,
      "Cmd-Enter": run,
      "Ctrl-Space": complete,
      Tab: false,
      "Shift-Tab": false,
    },
  });
  const tokens = () => [...editor.getValue().matchAll(NAME_OR_BRACKET)];

  function completions() {
    const to = editor.getCursor();
    const [begun = ""] =
      editor
        .getLine(to.line)
        .slice(0, to.ch)
        .match(/\bgg:\w*$/) ?? [];
    const isLikely = (name) => begun && name.toLowerCase().startsWith(begun.toLowerCase());
    const names = Object.keys(vocabulary).filter(isLikely);
    return {
      list: String(names) === begun ? [] : names,
      from: { line: to.line, ch: to.ch - begun.length },
      to,
    };
  }

  function complete() {
    editor.showHint({ hint: completions, completeSingle: false });
  }

  function markUnknown() {
    for (const mark of editor.getAllMarks()) if (mark.className?.startsWith("is-")) mark.clear();
    const unknown = tokens().filter(
      ([token]) => token.startsWith("gg:") && !Object.hasOwn(vocabulary, token),
    );
    for (const { 0: name, index } of unknown)
      editor.markText(editor.posFromIndex(index), editor.posFromIndex(index + name.length), {
        className: "is-unknown",
      });
    const names = [...new Set(unknown.map(([name]) => name))].join(", ");
    fill(warning, names && t("unknown_names", { names }));
  }

  function likelyCause(message) {
    const count = (bracket) => tokens().filter(([token]) => token === bracket).length;
    const pair = ["{}", "()"].find(([opening, closing]) => count(opening) !== count(closing));
    if (message.includes("cannot change the store")) return t("fault_update");
    if (message.includes("Prefix not found")) return t("fault_prefix");
    return pair ? t("fault_brackets", { opening: pair[0], closing: pair[1] }) : t("fault_other");
  }

  /** Marks the line that the parser's message names, and says it in plain words; null for any other message. */
  function markFault(message) {
    const [, line, column] = message.match(/^not a valid SPARQL query.*?: error at (\d+):(\d+)/) ?? [];
    if (!line) return null;
    // The parser stops a little after the fault, so the mark goes back to the last words before that place.
    const stop = editor.indexFromPos(editor.clipPos({ line: line - 1, ch: column - 1 }));
    const to = editor.posFromIndex(editor.getValue().slice(0, stop).trimEnd().length);
    editor.markText({ line: to.line, ch: 0 }, { line: to.line }, { className: "is-broken" });
    editor.scrollIntoView(to);
    return `${t("fault_at", { line: to.line + 1 })} ${likelyCause(message)}`;
  }

  editor.on("change", (_, { origin }) => {
    markUnknown();
    if (origin !== "setValue") typed(editor.getValue());
  });
  editor.on(
    "inputRead",
    (_, { origin }) => origin === "+input" && !editor.state.completionActive && complete(),
  );
  // The editor can measure itself only once it is on the page.
  requestAnimationFrame(() => editor.refresh());
  markUnknown();
  return {
    element: [place, warning],
    markFault,
    hasFocus: () => editor.hasFocus(),
    setText(text) {
      editor.setValue(text);
      editor.clearHistory();
    },
    insert(name) {
      editor.replaceSelection(name);
      editor.focus();
    },
  };
}
