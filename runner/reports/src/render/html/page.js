"use strict";

const search = document.getElementById("search");

// A row stays if its own line matches, or else opens to those of its items that do.
function filterRow(row, query) {
  const matches = (element) => element.textContent.toLowerCase().includes(query);
  const whole = matches(row.querySelector("summary"));
  const items = [...row.querySelectorAll(".item")];
  for (const item of items) item.hidden = !whole && !matches(item);
  row.hidden = !whole && items.every((item) => item.hidden);
  row.open = !whole && !row.hidden;
}

function filter() {
  const query = search.value.trim().toLowerCase();
  const tables = [...document.querySelectorAll(".table")];
  for (const table of tables) {
    const rows = [...table.querySelectorAll(".row")];
    for (const row of rows) filterRow(row, query);
    table.hidden = rows.every((row) => row.hidden);
  }
  document.getElementById("nothing").hidden = tables.some((table) => !table.hidden);
}

function sort(button) {
  const buttons = [...button.parentElement.children];
  const column = buttons.indexOf(button);
  const rows = button.closest(".table").querySelector(".rows");
  const cell = (row) => row.querySelector("summary").children[column];
  const compare = (a, b) =>
    "sort" in a.dataset ? a.dataset.sort - b.dataset.sort : a.textContent.localeCompare(b.textContent);
  const direction = button.dataset.order === "up" ? -1 : 1;
  for (const other of buttons) delete other.dataset.order;
  button.dataset.order = direction > 0 ? "up" : "down";
  rows.append(...[...rows.children].sort((a, b) => direction * compare(cell(a), cell(b))));
}

search.addEventListener("input", filter);
for (const button of document.querySelectorAll(".columns button")) {
  button.addEventListener("click", () => sort(button));
}
