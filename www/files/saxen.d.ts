declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      handle: (tag: string, attributes: () => Record<string, string>, decode: (text: string) => string) => void,
    ): void;
    on(event: "text", handle: () => void): void;
    parse(xml: string): void;
  }
}
