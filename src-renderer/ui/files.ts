/** A save dialog may be open for a while before the bytes are read. */
const KEEP_URL_MS = 10 * 60_000;

/** The player can still cancel, so nothing here may claim that the file was saved. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([typeof content === 'string' ? content : content.slice()], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** With `folder`, the player picks a folder and all the files under it are given. */
export function chooseFiles(onChosen: (files: File[]) => Promise<void>, folder = false): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: folder,
  });
  input.addEventListener('change', () => void onChosen([...(input.files ?? [])]));
  input.click();
}
