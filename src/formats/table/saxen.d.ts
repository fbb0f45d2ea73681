declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      handler: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'closeTag' | 'cdata', handler: (text: string) => void): this;
    on(event: 'text', handler: (text: string, decode: Decode) => void): this;
    write(xml: string): this;
    end(): Error | undefined;
  }
}
