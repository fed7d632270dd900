// The page's own text field, which lies over the game's while that has the focus.

// The game's field keeps its border, and its text starts this far in.
const BORDER = 4;
const INDENT = 14;
// These end the typing, and the game decides what comes next.
const LEAVING_KEYS = ["Enter", "Escape", "Tab"];

const input = document.getElementById("field");
const canvas = document.getElementById("game");
let shownId;
let isEdited = false;

export function onEdit(callback) {
  input.addEventListener("input", () => {
    isEdited = true;
    callback(input.value);
  });
}

export function showField(json) {
  const field = JSON.parse(json);
  if (!field) {
    if (document.activeElement === input) canvas.focus();
    input.hidden = true;
    shownId = undefined;
    return;
  }
  const [left, top, width, height] = field.bounds;
  const border = BORDER * field.zoom;
  const indent = INDENT * field.zoom;
  Object.assign(input.style, {
    left: `${left + indent}px`,
    top: `${top + border}px`,
    width: `${width - 2 * indent}px`,
    height: `${height - 2 * border}px`,
    color: field.color,
    background: field.background,
  });
  input.style.setProperty("--zoom", field.zoom);
  input.setAttribute("aria-label", field.label);
  input.maxLength = field.longest;
  input.inputMode = field.isAddress ? "url" : "text";
  input.autocapitalize = field.isAddress ? "none" : "words";
  input.hidden = false;

  const isNew = field.id !== shownId;
  shownId = field.id;
  if (isNew) isEdited = false;
  // After an edit, the game's text is only a late copy of this one.
  if (!isEdited) input.value = field.text;
  if (isNew) input.focus();
}

input.addEventListener("keydown", (event) => {
  if (!LEAVING_KEYS.includes(event.key) || event.isComposing) return;
  event.preventDefault();
  canvas.focus();
  const { key, code, shiftKey } = event;
  canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code, shiftKey }));
});

// A press that leaves the focus in the game's field has moved the browser's to the canvas.
canvas.addEventListener("click", (event) => {
  const { left, right, top, bottom } = input.getBoundingClientRect();
  const isBeside = event.x > left - INDENT && event.x < right + INDENT;
  const isLevel = event.y > top - BORDER && event.y < bottom + BORDER;
  if (!input.hidden && isBeside && isLevel) input.focus();
});
