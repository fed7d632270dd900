// The address bar, and what the page says of the game on the board.

/** A reload is to go on with the game, and not to open a link afresh. */
export function takeQuery() {
  const query = location.search;
  if (query) history.replaceState(history.state, "", location.pathname);
  return query;
}

export function lastBookmark() {
  return history.state?.bookmark;
}

export function setLocation(line, bookmark) {
  if (line === undefined) delete document.body.dataset.game;
  else document.body.dataset.game = line;
  try {
    if (bookmark !== lastBookmark()) history.replaceState({ bookmark }, "");
  } catch {
    // Safari refuses this more than ten times a second. The next move tries again.
  }
}
