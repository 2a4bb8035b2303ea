/** Spreadsheets read CSV as UTF-8 only if it begins with this. */
export const BYTE_ORDER_MARK = "\uFEFF";

export function download(name: string, contents: string | Blob): void {
  const url = URL.createObjectURL(
    typeof contents === "string" ? new Blob([contents], { type: "application/octet-stream" }) : contents,
  );
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

/** Without the characters that a file system refuses. */
export const fileName = (...parts: string[]): string =>
  parts
    .map((part) =>
      part
        .replace(/[\\/:*?"<>|.\s]+/g, " ")
        .trim()
        .slice(0, 60),
    )
    .join(" - ");
