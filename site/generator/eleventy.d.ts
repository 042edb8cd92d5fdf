/** Eleventy ships no types. This is the part that the build uses. */
declare module '@11ty/eleventy' {
  export interface Setup {
    addTemplate(path: string, content: string, data: object): void;
    addFilter(name: string, filter: (text: string) => unknown): void;
    addGlobalData(name: string, data: unknown): void;
    setIncludesDirectory(folder: string): void;
    setTemplateFormats(formats: string): void;
  }
  export default class Eleventy {
    constructor(input: string, output: string, options: { quietMode: boolean; config: (setup: Setup) => void });
    write(): Promise<unknown>;
  }
}
