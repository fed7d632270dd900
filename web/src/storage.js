// Keeps the store's texts in IndexedDB.
//
// The store reads and writes without waiting, so it works on a copy in memory, and only in turns.
// A turn is one transaction: it takes in what other tabs have written, lets the store work, and
// writes what that has changed. The browser runs such transactions one after another.
//
// A record is `{ path, text, revision }`. The revision counts the turns that wrote, so a tab can ask
// for what is new to it. A text that was removed stays as a record with no text. A record that was
// written again after the database had vanished also has its `firstRevision`.
//
// A tab that has written tells the others, which then take a turn.

const TEXTS = "texts";
// The pauses before a transaction is tried again on a new connection. WebKit closes the connection
// of a tab in the background, and its first read after a reload can fail.
const RETRY_MILLISECONDS = [0, 200, 800];
const FINAL_ERRORS = ["QuotaExceededError", "SecurityError", "TimeoutError"];
// An open may never be answered, as while another tab holds up a deletion.
const OPEN_MILLISECONDS = 5000;
// The texts that a player would miss.
const WORTH_KEEPING = /(^|\/)(games\/|facts\/|(friends|boards)\.json)/;
// These never change, so it does no harm if another tab misses a removal, and none is recorded.
const FACTS = /(^|\/)facts\//;

// The copy: each record by its path.
const records = new Map();
// The names of the copy's texts by their folder, so that listing one costs nothing for the others.
const folders = new Map();
// The paths that the copy has changed, and the database has not taken yet.
const unsaved = new Set();
let revision = 0;
const otherTabs = new BroadcastChannel("dropjump");

let database;
// Whether the copy has been compared with all of the database since the connection was opened.
let isCompared = false;
let wasEverRead = false;
// The name of the error that keeps the database from being read now.
let outage;
let store;
let isTurnRunning = false;
let isTurnWanted = false;
let isFailing = false;
let hasAskedToPersist = false;
let retryTimer;

export function read(path) {
  return records.get(path)?.text;
}

/** The names of the texts and the folders in `folder`. */
export function list(folder) {
  const names = new Set(folders.get(folder));
  for (const [other, texts] of folders) {
    if (other !== folder && other.startsWith(folder) && texts.size > 0) {
      names.add(other.slice(folder.length).split("/")[0]);
    }
  }
  return [...names];
}

function keep(record) {
  records.set(record.path, record);
  const split = record.path.lastIndexOf("/") + 1;
  const folder = record.path.slice(0, split);
  if (!folders.has(folder)) folders.set(folder, new Set());
  if (record.text === undefined) folders.get(folder).delete(record.path.slice(split));
  else folders.get(folder).add(record.path.slice(split));
}

function isRemovedFact({ path, text }) {
  return text === undefined && FACTS.test(path);
}

export function write(path, text) {
  keep({ path, text });
  unsaved.add(path);
}

/** While there is one, the store must not write: it could replace what it has never read. */
export function currentOutage() {
  return outage;
}

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("dropjump", 1);
    request.onupgradeneeded = () => {
      const table = request.result.createObjectStore(TEXTS, { keyPath: "path" });
      table.createIndex("revision", "revision");
    };
    const timer = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(new DOMException("The database did not open.", "TimeoutError"));
    }, OPEN_MILLISECONDS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      clearTimeout(timer);
      database = request.result;
      // Either may mean that the database is being erased.
      database.onclose = database.onversionchange = () => {
        disconnect();
        requestTurn();
      };
      resolve();
    };
  });
}

function disconnect() {
  database?.close();
  database = undefined;
  isCompared = false;
}

function takeIn(news) {
  for (const record of news) {
    if (!unsaved.has(record.path)) keep(record);
    revision = Math.max(revision, record.revision);
  }
}

/** The database may be a new one since the last connection. What it lacks is written again. */
function compareWith(all) {
  const age = (record) => record?.firstRevision ?? record?.revision ?? 0;
  const stored = new Map(all.map((record) => [record.path, record]));
  for (const [path, own] of records) {
    if (age(own) <= age(stored.get(path))) continue;
    keep({ path, text: own.text, firstRevision: age(own) });
    unsaved.add(path);
  }
  takeIn(all);
}

/** Brings the copy up to date, and calls `work` while no other tab can write. */
async function transact(mode, work) {
  if (!database) await connect();
  const transaction = database.transaction(TEXTS, mode);
  const table = transaction.objectStore(TEXTS);
  const isWhole = !isCompared;
  const news = table.index("revision").getAll(IDBKeyRange.lowerBound(isWhole ? 0 : revision, true));
  const ending = new AbortController();
  return new Promise((resolve, reject) => {
    news.onsuccess = () => {
      if (isWhole) compareWith(news.result);
      else takeIn(news.result);
      isCompared = database === transaction.db;
      outage = undefined;
      try {
        work(table);
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    // Chromium may never end a transaction that began while it was closing the connection.
    transaction.db.addEventListener("close", reject, { signal: ending.signal });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => ending.abort());
}

/** Returns the name of the last error, if every try has failed. */
async function transactWithRetries(mode, work) {
  for (let tries = 0; ; tries++) {
    let hasRead = false;
    try {
      await transact(mode, (table) => {
        hasRead = true;
        work(table);
      });
      return undefined;
    } catch (error) {
      disconnect();
      const name = error?.name ?? "AbortError";
      // A page that is closed during the retries would lose what waits.
      isFailing ||= mode === "readwrite";
      if (FINAL_ERRORS.includes(name) || tries === RETRY_MILLISECONDS.length) {
        if (!hasRead) outage = name;
        return name;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS[tries]));
    }
  }
}

export async function openStorage() {
  await transactWithRetries("readonly", () => (wasEverRead = true));
}

/**
 * `work` is called in each turn. `report` is called after it, with the name of the browser's error
 * if there is one, and says whether anything is unsaved. `reload` is called if the database is first
 * read only after the game has started. `warn` is called if the player leaves with anything unsaved.
 */
export function onTurn(work, report, reload, warn, retryMilliseconds) {
  store = { work, report, reload, retryMilliseconds };
  addEventListener("beforeunload", (event) => {
    if (!isFailing) return;
    event.preventDefault();
    warn();
  });
  document.addEventListener("visibilitychange", () => isFailing && requestTurn());
  otherTabs.onmessage = requestTurn;
}

export async function requestTurn() {
  isTurnWanted = true;
  if (isTurnRunning || !store) return;
  isTurnRunning = true;
  // The tests wait for this mark to go, since they reload sooner after a move than a person can.
  document.body.dataset.saving = "";
  while (isTurnWanted) await takeTurn();
  delete document.body.dataset.saving;
  isTurnRunning = false;
}

async function takeTurn() {
  clearTimeout(retryTimer);
  let written = [];
  const error = await transactWithRetries("readwrite", (table) => {
    isTurnWanted = false;
    store.work();
    if (!wasEverRead) store.reload();
    wasEverRead = true;
    written = [...unsaved].map((path) => ({ ...records.get(path), revision: revision + 1 }));
    for (const record of written) {
      if (isRemovedFact(record)) table.delete(record.path);
      else table.put(record);
    }
  });
  if (!error) {
    // The store works only in a turn, so none of these has changed again.
    unsaved.clear();
    takeIn(written);
    written.filter(isRemovedFact).forEach(({ path }) => records.delete(path));
    if (written.length > 0) otherTabs.postMessage(revision);
    askToPersist();
  } else {
    if (outage) {
      // The store's reads are still answered from the copy, and its writes wait.
      isTurnWanted = false;
      store.work();
    }
    retryTimer = setTimeout(requestTurn, store.retryMilliseconds);
  }
  isFailing = store.report(unsaved.size > 0 || !wasEverRead ? error : undefined);
}

// Without this a browser may erase the database whenever it is short of space.
function askToPersist() {
  if (hasAskedToPersist || ![...records.keys()].some((path) => WORTH_KEEPING.test(path))) return;
  hasAskedToPersist = true;
  // A page on plain http cannot ask.
  navigator.storage?.persist?.().catch(() => {});
}
