// The files that a reader drops or picks, folders included.

/** A file, with its path from what was dropped. */
export type Found = [path: string, file: File];

/** Says whether to look at a file, or into a folder. */
type Filter = (path: string, isFile: boolean) => boolean;

/** The files of a drop. Call it before the event's handler returns, since the browser then empties `transfer`. */
export async function dropped(transfer: DataTransfer, isWanted: Filter = () => true): Promise<Found[]> {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return picked(transfer.files);
  return (await Promise.all(entries.map((entry) => walk(entry, isWanted)))).flat();
}

export function picked(files: FileList | null): Found[] {
  return [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
}

async function walk(entry: FileSystemEntry, isWanted: Filter): Promise<Found[]> {
  const path = entry.fullPath.slice(1);
  if (!isWanted(path, entry.isFile)) return [];
  if (entry.isFile) {
    return [[path, await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return (await Promise.all(children.map((child) => walk(child, isWanted)))).flat();
    children.push(...batch);
  }
}
