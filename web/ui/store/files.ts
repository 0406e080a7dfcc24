// The data files that a reader has asked to keep. They are too large for `localStorage`, so they go in IndexedDB.

import { type Trouble, troubleOf } from "./store.js";

/** The number is the version of the format. */
const DATABASE = "lookback.files.1";
const TABLE = "files";

/** Resolves to why the files could not be kept. */
export async function putFiles(name: string, files: File[]): Promise<Trouble | undefined> {
  try {
    // A browser may store a picked file as a mere path, which stops working when the file changes or moves.
    const copies = await Promise.all(
      files.map(async (file) => {
        const { type, lastModified } = file;
        return new File([await new Response(file.stream()).blob()], file.name, { type, lastModified });
      }),
    );
    await transact("readwrite", (table) => table.put(copies, name));
    return undefined;
  } catch (error) {
    return troubleOf(error);
  }
}

/** Nothing, where storage is blocked or has lost them: the reader is then asked for them again. */
export async function getFiles(name: string): Promise<File[] | undefined> {
  const files: unknown = await transact("readonly", (table) => table.get(name)).catch(() => undefined);
  return Array.isArray(files) && files.every((file) => file instanceof File) ? files : undefined;
}

/** Where storage is blocked, there is nothing to delete. */
export async function deleteFiles(names: string | IDBKeyRange): Promise<void> {
  await transact("readwrite", (table) => table.delete(names)).catch(() => undefined);
}

async function transact<Result>(
  mode: IDBTransactionMode,
  act: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const request = act(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
