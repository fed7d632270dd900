// The address bar, and what the page says of the game on the board.

/** A reload is to go on with the game, and not to open a link afresh. */
export function takeQuery() {
  const query = location.search;
  if (query) history.replaceState(history.state, "", location.pathname);
  return query;
}

/** The secret is taken out of the address bar, where it could be seen or shared by mistake. */
export function takeFriendLink() {
  if (!/^#(join|seat)=/.test(location.hash)) return undefined;
  const link = location.href;
  history.replaceState(history.state, "", location.pathname);
  return link;
}

export function onFriendLink(open) {
  addEventListener("hashchange", () => {
    const link = takeFriendLink();
    if (link) open(link);
  });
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
