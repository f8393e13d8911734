// What our scripts share through `window`, and the parts of the vendored libraries that they use.

interface HtmxContext {
  request: { headers: Record<string, string>; body: FormData };
  response?: { status: number; headers: Headers };
  text?: string;
  confirm?: string;
  sourceEvent?: Event;
}

type HtmxEvent = CustomEvent<{ ctx: HtmxContext }>;

interface HtmxInternals {
  morph(shown: Element, next: DocumentFragment, innerOnly: boolean): void;
}

interface GlobalEventHandlersEventMap {
  "htmx:before:request": HtmxEvent;
  "htmx:response:error": HtmxEvent;
  "htmx:confirm": CustomEvent<{ ctx: HtmxContext; issueRequest(): void; dropRequest(): void }>;
}

declare const htmx: {
  ajax(method: string, url: string, options: { source: Element; values: Record<string, string> }): Promise<void>;
  process(element: Element): void;
  registerExtension(
    name: string,
    extension: {
      init(internals: HtmxInternals): void;
      htmx_before_morph_node(element: Element, nodes: { oldNode: Element; newNode: Element }): boolean;
    },
  ): void;
};

declare const mermaid: {
  initialize(options: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
};

interface Window {
  __HERMES_CONFIG__: { csrfToken: string };
  __HERMES_WORDS__: Record<string, WordsPart[]>;
  /** From `static/theme.js`. */
  hermesLook: {
    chosen: Appearance;
    addedSkins: Map<string, AddedSkin>;
    /** Takes what the server has saved, and gives the choices of this browser that it still lacks. */
    follow(saved: Record<keyof Appearance, string | null>, overrules?: boolean): Partial<Appearance>;
    choose(changes: Partial<Appearance>): void;
    drawAddedSkins(): void;
  };
}

interface Appearance {
  theme: string;
  skin: string;
  fontSize: string;
}

/** A skin that an extension has registered. */
interface AddedSkin {
  key: string;
  label: string;
  css: string;
  scheme?: "light" | "dark";
}

/** Of a message: text, a variable, or a choice between forms, of which `*` is the usual one. */
type WordsPart = string | { name: string; forms?: Record<string, WordsPart[]> };

interface Xterm {
  rows: number;
  cols: number;
  options: object;
  buffer: { active: { type: "normal" | "alternate" } };
  attachCustomKeyEventHandler(handle: (event: KeyboardEvent) => boolean): void;
  focus(): void;
  loadAddon(addon: object): void;
  onData(handle: (data: string) => void): { dispose(): void };
  onResize(handle: () => void): { dispose(): void };
  open(parent: HTMLElement): void;
  reset(): void;
  resize(columns: number, rows: number): void;
  write(text: string, done?: () => void): void;
}

interface XtermWindow extends Window {
  Terminal?: new (options: object) => Xterm;
  FitAddon: { FitAddon: new () => { proposeDimensions(): { rows: number; cols: number } | undefined } };
}
