// Keeps the store's texts in IndexedDB.
//
// The store reads and writes without waiting, so it works on a copy in memory, and only in turns.
// A turn is one transaction: it takes in what other tabs have written, lets the store work, and
// writes what that has changed. The browser runs such transactions one after another.
//
// A record is `{ path, text, revision }`. The revision counts the turns that wrote, so a tab can ask
// for what is new to it. A text that was removed stays as a record with no text.

const TEXTS = "texts";

const texts = new Map();
// The paths that the copy has changed, and the database has not taken yet.
const unsaved = new Set();
let revision = 0;

let database;
// Why the database could not be read at the start. Writing would then replace what was never read.
let refusal;
let store;
let isTurnDue = false;
let retryTimer;

export function read(path) {
  return texts.get(path);
}

export function list(folder) {
  const paths = [...texts.keys()].filter((path) => path.startsWith(folder));
  return paths.map((path) => path.slice(folder.length));
}

export function write(path, text) {
  setText(path, text);
  unsaved.add(path);
}

function setText(path, text) {
  if (text === undefined) texts.delete(path);
  else texts.set(path, text);
}

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("dropjump", 1);
    request.onupgradeneeded = () => {
      const records = request.result.createObjectStore(TEXTS, { keyPath: "path" });
      records.createIndex("revision", "revision");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      database = request.result;
      database.onversionchange = disconnect;
      resolve();
    };
  });
}

function disconnect() {
  database?.close();
  database = undefined;
}

/** Brings the copy up to date, and calls `work` while no other tab can write. */
async function transact(mode, work) {
  if (refusal) throw refusal;
  if (!database) await connect();
  const transaction = database.transaction(TEXTS, mode);
  const records = transaction.objectStore(TEXTS);
  const news = records.index("revision").getAll(IDBKeyRange.lowerBound(revision, true));
  return new Promise((resolve, reject) => {
    news.onsuccess = () => {
      for (const record of news.result) {
        if (!unsaved.has(record.path)) setText(record.path, record.text);
        revision = record.revision;
      }
      try {
        work(records);
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function openStorage() {
  try {
    await transact("readonly", () => {});
  } catch (error) {
    refusal = error;
  }
}

export function onTurn(work, report, retryMilliseconds) {
  store = { work, report, retryMilliseconds };
}

export function requestTurn() {
  if (!isTurnDue) takeTurn();
}

async function takeTurn() {
  isTurnDue = true;
  clearTimeout(retryTimer);
  let written;
  try {
    await transact("readwrite", (records) => {
      isTurnDue = false;
      store.work();
      written = [...unsaved];
      for (const path of written) {
        records.put({ path, text: texts.get(path), revision: revision + 1 });
      }
    });
    // The next turn's work comes only after this, so none of these has changed again.
    written.forEach((path) => unsaved.delete(path));
    store.report();
  } catch (error) {
    // Play goes on in the copy.
    if (!written) {
      isTurnDue = false;
      store.work();
    }
    store.report(error?.name ?? "AbortError");
    // Safari drops the connection of a tab that was in the background.
    disconnect();
    if (!refusal) retryTimer = setTimeout(requestTurn, store.retryMilliseconds);
  }
}
