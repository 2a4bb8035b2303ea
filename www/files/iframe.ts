export function iframeFor(link: string): string {
  const address = link.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${address}" title="Backprop Playground" width="100%" height="620" style="border:0"></iframe>`;
}
