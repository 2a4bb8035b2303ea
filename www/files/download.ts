import { breathe } from "../steps";

export async function download(name: string, contents: string | Blob): Promise<void> {
  await breathe();
  const url = URL.createObjectURL(
    typeof contents === "string" ? new Blob([contents], { type: "application/octet-stream" }) : contents,
  );
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}
