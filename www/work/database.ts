// Work in IndexedDB. Every function here rejects if storage is blocked, and `write` also if it is full.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Entry, Label, Stamp } from "./entry";

/** Browsers keep storage apart only by host, and GitHub Pages puts all of a person's sites on one. */
export const SITE = `backprop-playground:${location.pathname.replace(/[^/]*$/, "")}`;

interface Schema extends DBSchema {
  labels: { key: string; value: Label; indexes: { parts: string } };
  documents: { key: string; value: string };
  parts: { key: string; value: string };
}

const STORES = ["labels", "documents", "parts"] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

const connect = () =>
  openDB<Schema>(SITE, 1, {
    upgrade(database) {
      database.createObjectStore("labels", { keyPath: "id" }).createIndex("parts", "parts", { multiEntry: true });
      database.createObjectStore("documents");
      database.createObjectStore("parts");
    },
    blocking: disconnect,
  });

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

const underWay = new Set<Transaction>();
let whenShown = Promise.resolve();

// Safari freezes a page that was left, for Back. A transaction frozen with it would lock every other page out.
addEventListener("pagehide", () => {
  whenShown = new Promise((resolve) => addEventListener("pageshow", () => resolve(), { once: true }));
  for (const transaction of underWay) abort(transaction);
});

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended by itself.
  }
}

/** Does all of the steps or none. */
async function transact<Result>(steps: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  let transaction: Transaction | undefined;
  const visit = whenShown;
  try {
    connection ??= connect();
    const database = await connection;
    await whenShown;
    transaction = database.transaction(STORES, "readwrite");
    underWay.add(transaction);
    return (await Promise.all([steps(transaction), transaction.done]))[0];
  } catch (error) {
    if (transaction) abort(transaction);
    // Safari drops connections, and only a new one helps.
    disconnect();
    if (visit !== whenShown) return transact(steps);
    throw transaction?.error ?? error;
  } finally {
    if (transaction) underWay.delete(transaction);
  }
}

export const labels = (): Promise<Label[]> => transact((transaction) => transaction.objectStore("labels").getAll());

export const read = (id: string): Promise<Entry | undefined> =>
  transact(async (transaction) => {
    const label = await transaction.objectStore("labels").get(id);
    if (!label) return undefined;
    const parts: Entry["parts"] = {};
    for (const key of label.parts) {
      const text = await transaction.objectStore("parts").get(key);
      if (text !== undefined) parts[key] = text;
    }
    return { label, document: (await transaction.objectStore("documents").get(id)) ?? "", parts };
  });

const isSame = (one: Stamp, other?: Stamp): boolean => one.writer === other?.writer && one.serial === other.serial;

/** Returns the id under which it is now stored: a new one if another tab has changed the same piece. */
export const write = ({ label, document, parts, base }: Entry): Promise<string> =>
  transact(async (transaction) => {
    const [labels, texts] = [transaction.objectStore("labels"), transaction.objectStore("parts")];
    const { writer, serial } = label.stamp;
    const rival = (await labels.get(label.id))?.stamp;
    const id = rival && rival.writer !== writer && !isSame(rival, base) ? `${label.id}-${writer}` : label.id;
    const stored = await labels.get(id);
    if (stored?.stamp.writer === writer && stored.stamp.serial >= serial) return id;

    for (const [key, text] of Object.entries(parts)) if (!(await texts.count(key))) await texts.put(text, key);
    await transaction.objectStore("documents").put(document, id);
    await labels.put({ ...label, id, title: stored ? stored.title : label.title });
    await dropUnused(transaction, stored?.parts);
    return id;
  });

export const rename = (id: string, title: string | undefined): Promise<void> =>
  transact(async (transaction) => {
    const label = await transaction.objectStore("labels").get(id);
    if (label) await transaction.objectStore("labels").put({ ...label, title });
  });

export const remove = (ids: string[]): Promise<void> =>
  transact(async (transaction) => {
    for (const id of ids) {
      const label = await transaction.objectStore("labels").get(id);
      await transaction.objectStore("labels").delete(id);
      await transaction.objectStore("documents").delete(id);
      await dropUnused(transaction, label?.parts);
    }
  });

async function dropUnused(transaction: Transaction, keys: string[] = []): Promise<void> {
  const users = transaction.objectStore("labels").index("parts");
  for (const key of keys) if (!(await users.count(key))) await transaction.objectStore("parts").delete(key);
}
