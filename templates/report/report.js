"use strict";
const PAGE = 100;
const form = document.getElementById("filters");
const more = document.getElementById("more");
const theme = document.getElementById("theme");
const bars = document.querySelectorAll("button.bar");
const rows = [...document.getElementById("transcripts").children];
const { words, verdict, rule, host, shown } = form.elements;
const texts = new Map();
let limit = PAGE;

function textOf(row) {
  if (!texts.has(row)) texts.set(row, row.textContent.replace(/<[^<>]*>/g, " ").toLowerCase());
  return texts.get(row);
}

function fits(row, wanted) {
  return (
    (!verdict.value || row.dataset.verdict === verdict.value) &&
    (!host.value || row.dataset.host === host.value) &&
    (!rule.value || row.dataset.rules.split(" ").includes(rule.value)) &&
    wanted.every((word) => textOf(row).includes(word))
  );
}

function show(newLimit) {
  limit = newLimit;
  const wanted = words.value.toLowerCase().split(/\s+/).filter(Boolean);
  let count = 0;
  for (const row of rows) row.hidden = !(fits(row, wanted) && ++count <= limit);
  for (const bar of bars) bar.setAttribute("aria-pressed", bar.value === rule.value);
  shown.value = `${count} of ${rows.length}`;
  more.hidden = count <= limit;
}

// The deferred markup was escaped with the rest of the page.
function unfold(event) {
  const deferred = event.target.querySelector("noscript");
  if (deferred) deferred.outerHTML = deferred.textContent;
}

document.addEventListener("toggle", unfold, true);
form.addEventListener("input", () => show(PAGE));
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => show(limit + 5 * PAGE));
for (const bar of bars) {
  bar.addEventListener("click", () => {
    rule.value = rule.value === bar.value ? "" : bar.value;
    show(PAGE);
  });
}
theme.addEventListener("click", () => {
  const style = document.documentElement.style;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
});
form.hidden = theme.hidden = false;
show(PAGE);
