// Listing a folder that is dropped on the page. Only Chrome has handles, and from a file it cannot list entries.
import { type FileAtPath, IGNORED, IntakeError, MOST_FILES } from "./intake";

type Handle = FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

async function* filesOfHandle(handle: Handle, path: string): AsyncIterable<FileAtPath> {
  if (IGNORED.test(path)) return;
  if (handle.kind === "file") yield { path, file: await handle.getFile() };
  else for await (const inner of handle.values()) yield* filesOfHandle(inner, `${path}/${inner.name}`);
}

async function* filesOfEntry(entry: FileSystemEntry): AsyncIterable<FileAtPath> {
  const path = entry.fullPath.slice(1);
  if (IGNORED.test(path)) return;
  if (entry.isFile) {
    yield { path, file: await new Promise((done, failed) => (entry as FileSystemFileEntry).file(done, failed)) };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((done, failed) => reader.readEntries(done, failed));
  for (let entries = await readSome(); entries.length > 0; entries = await readSome()) {
    for (const inner of entries) yield* filesOfEntry(inner);
  }
}

/** The files in a folder, and in the folders that it holds. It must be called during the drop. */
export async function filesInFolder(item: DroppedItem): Promise<FileAtPath[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry) return [];
  const found: FileAtPath[] = [];
  try {
    const handle = await item.getAsFileSystemHandle?.();
    for await (const file of handle ? filesOfHandle(handle, handle.name) : filesOfEntry(entry)) {
      found.push(file);
      // One file past the limit is enough for them all to be refused.
      if (found.length > MOST_FILES) break;
    }
  } catch {
    throw new IntakeError({ badFolder: entry.name });
  }
  return found;
}
