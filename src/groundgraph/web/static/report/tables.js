// The tables and headline figures that an evaluation or a comparison adds.
import { fill, h, switchOf, tableOf } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { intervalBar } from "./charts.js";

const TONES = { good: "supported", bad: "rejected" };

/** `choose` takes the filters and the figure that lead to some runs, as the explorer's does. */
export function headlineView({ label: name, value, detail, tone, mark }, choose) {
  const leads = mark && choose && { type: "button", onclick: () => choose([], { mark, names: [name] }) };
  return h(
    leads ? "button.card.headline" : "div.card.headline",
    { "data-tone": TONES[tone], ...leads },
    h("span.muted", say(name)),
    h("b", say(value)),
    h("small.muted", say(detail)),
  );
}

function cellView(cell) {
  if (cell == null) return "–";
  if (typeof cell === "number") return cell.toLocaleString("en");
  return Object.hasOwn(cell, "value") ? intervalBar(cell) : say(cell);
}

/** One table at a time, so that the runs below stay within reach. `state.table` is the one shown. */
export function tablesView(tables, state, choose) {
  const card = h("section.card.tables");
  const draw = (index) => {
    state.table = index;
    fill(
      card,
      switchOf(
        tables.map(({ title }, place) => [place, say(title)]),
        index,
        (chosen) => {
          draw(chosen);
          card.querySelector("[aria-pressed=true]").focus();
        },
      ),
      tableView(tables[index], choose),
    );
  };
  draw(state.table);
  return card;
}

function tableView({ columns, rows, facet, matrix, marks }, choose) {
  const linked = (row, y, x) => {
    const [mark, isGroup] = [marks[y]?.[x], facet && typeof row[0] === "string"];
    if (row[x] == null || !(mark || (isGroup && x === 0))) return cellView(row[x]);
    const names = isGroup
      ? [columns[x]]
      : x
        ? [row[0], matrix || row[x].value != null ? columns[x] : row[x]]
        : [row[0]];
    const onclick = () => choose(isGroup ? [[`facet:${facet}`, row[0]]] : [], mark && { mark, names });
    return h("button.link", { type: "button", onclick }, cellView(row[x]));
  };
  const cells = rows.map((row, y) => row.map((_, x) => linked(row, y, x)));
  const table = tableOf(columns.map(say), cells);
  if (matrix) shade(table.querySelector("tbody"), columns, rows);
  table.classList.toggle("matrix", matrix);
  return table;
}

function shade(body, columns, rows) {
  const largest = Math.max(1, ...rows.flat().filter(Number.isFinite));
  rows.forEach((cells, y) =>
    cells.forEach((count, x) => {
      if (!Number.isFinite(count)) return;
      const cell = body.rows[y].cells[x];
      cell.dataset.tone = count === 0 ? "none" : say(columns[x]) === say(cells[0]) ? "supported" : "rejected";
      cell.style.setProperty("--share", Math.sqrt(count / largest));
    }),
  );
}
