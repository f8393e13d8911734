// What the app's page offers an extension. `docs/writing-extensions.md` explains it.

declare namespace Hermes {
  type Value = boolean | string | number;
  type Values = Record<string, Value>;

  interface Field {
    key: string;
    type: "boolean" | "string" | "number" | "integer" | "enum";
    label: string;
    description: string;
    default: Value;
    options?: { value: string; label: string }[];
  }

  interface Listed {
    id: string;
    name: string;
    storage_owned: boolean;
    settings_schema: Field[];
  }

  interface Checked {
    ok: boolean;
    values: Values;
    /** By the field's key, or under `extension` or `storage`. */
    errors: Record<string, string>;
  }

  /** Kept in this browser. Every read is live. */
  interface Settings {
    readonly extensionId: string;
    /** It was enabled when the page loaded. */
    readonly trusted: boolean;
    readonly storageOwned: boolean;
    /** It owns its storage and has a schema. */
    readonly supported: boolean;
    readonly schema: Field[];
    readonly defaults: Values;
    readonly values: Values;
    /** The values that differ from their defaults. */
    readonly overrides: Values;
    get(key: string): Value | undefined;
    /** With an object, the same as `setAll`. */
    set(key: string | Values, value?: Value): Checked;
    /** Fields that are left out go back to their defaults. Nothing is saved if one is invalid. */
    setAll(values: Values): Checked;
    validate(values: Values): Checked;
    reset(): Values;
    clear(): boolean;
  }

  /** JSON values, kept in this browser. It does nothing unless the manifest says `permissions.storage.owned`. */
  interface Storage {
    get<T>(key: string, fallback?: T): T;
    getAll(): Record<string, unknown>;
    set(key: string, value: unknown): boolean;
    remove(key: string): boolean;
    clear(): boolean;
  }

  /** Its button stays disabled until `restoreFocus` is called or the returned promise settles. */
  type Configure = (context: { opener: HTMLElement; restoreFocus(): void }) => unknown;

  interface TurnEvent {
    type: "turn:start" | "turn:complete" | "turn:error" | "turn:cancel";
    sessionId: string;
    streamId: string;
    /** In Unix seconds, as are the other two. */
    timestamp: number;
    startedAt?: number;
    endedAt?: number;
    status?: "completed" | "errored" | "cancelled" | "interrupted";
  }

  interface Extension {
    readonly id: string;
    readonly settings: Settings & {
      /** Adds a Configure button in Settings. Gives the way to remove it, or null if there is one already. */
      registerConfigure(configure: Configure): (() => boolean) | null;
    };
    readonly storage: Storage;
    readonly events: {
      /** Gives the way to stop listening, or null for an unknown type. */
      on(type: TurnEvent["type"], listener: (event: TurnEvent) => unknown): (() => boolean) | null;
    };
  }

  interface Skin {
    name: string;
    /** Its key, in place of the name. */
    value?: string;
    label?: string;
    /** Holds the page light or dark while this skin is chosen. Without it, a `--bg` decides. */
    scheme?: "light" | "dark";
    /** Accepted and unused: the picker's preview is drawn from the tokens. */
    colors?: string[];
    /** Such as `{ "--accent": "#0a7" }`. */
    tokens: Record<string, string>;
  }

  interface SpeechEngine {
    id: string;
    label?: string;
    synthesize(text: string, options: { voice: string; rate: number; pitch: number }): Promise<ArrayBuffer | Blob | ArrayBufferView<ArrayBuffer>>;
  }

  interface Message {
    role: string;
    content?: string | { type?: string; text?: string }[] | null;
  }

  /** As `GET /api/session` gives it. */
  interface Session {
    session_id: string;
    title: string;
    workspace?: string | null;
    messages?: Message[];
    [field: string]: unknown;
  }

  /** Called before a chat opens, when `{ cancel: true }` keeps it shut, and again once it has loaded. */
  type OpenHandler = (id: string, session: Session | null, phase: { preload?: true; loaded?: true }) => { cancel?: boolean } | void;

  interface Globals {
    __HERMES_EXTENSION_CONFIG__: { extensions: Listed[] };
    hermesExt: {
      /** The same handle each time, or null unless that extension was enabled when the page loaded. */
      register(id: string): Extension | null;
      settings: { forExtension(id: string): Settings };
      storage: { forExtension(id: string): Storage };
    };
    HermesExtensionSettings: { settingsForExtension(id: string): Settings; storageForExtension(id: string): Storage };
    /** False for a built-in name, or if no token is valid. */
    registerHermesSkin(skin: Skin): boolean;
    registerHermesTtsEngine(engine: SpeechEngine): boolean;
    registerHermesSessionOpenHandler(handler: OpenHandler): boolean;
    /** Fills an element with the messages, as Markdown. It waits for the server. */
    renderTranscript(element: Element, messages: Message[], options?: { skipEmpty?: boolean }): Element;

    showToast(text: string, milliseconds?: number, type?: "success" | "warning" | "error" | "info"): void;
    showConfirmDialog(question: { title?: string; message?: string; confirmLabel?: string; cancelLabel?: string; danger?: boolean }): Promise<boolean>;
    /** Fetches JSON from the app, and rejects with the server's error. */
    api(path: string, options?: RequestInit): Promise<any>;
    /** `chat`, `workspaces`, `profiles` or `settings`. False for any other. */
    switchPanel(name: string, options?: { fromRailClick?: boolean }): Promise<boolean>;
    newSession(): Promise<void>;
    loadSession(id: string): Promise<void>;
    renderSessionList(): Promise<void>;
    /** Sends what is in the message box. */
    send(): void;
    scrollToBottom(): void;
    /** Loads the whole chat, and shows its start. */
    jumpToSessionStart(): Promise<void>;
    closeMobileSidebar(): void;
    toggleMobileSidebar(): void;
    _pickSkin(key: string): void;
    _pickTheme(theme: "system" | "light" | "dark"): void;
    _applyTheme(theme: "system" | "light" | "dark"): void;
    _normalizeAppearance(theme?: string | null, skin?: string | null): { theme: string; skin: string };
    /** The scheme that the chosen skin holds the page to, or empty. */
    _activeSkinScheme(): string;
    _pickFontSize(size: "small" | "default" | "large" | "xlarge"): void;
    _isImeEnter(event: KeyboardEvent): boolean;
    _isDesktopWidth(): boolean;

    readonly S: {
      readonly busy: boolean;
      readonly activeStreamId: string | null;
      readonly activeProfile: string;
      readonly session: Session | null;
      /** The last 30. They arrive a moment after the chat opens or a turn ends. */
      readonly messages: Message[];
    };
    /** The running turns that this page has seen, by chat. */
    readonly INFLIGHT: Record<string, { streamId: string }>;
    /** As `GET /api/sessions` gives them. It fills a moment after it is first read. */
    readonly _allSessions: Session[];
    readonly _sendKey: string;
    readonly _botName: string;
  }
}

interface Window extends Hermes.Globals {}

interface WindowEventMap {
  /** An extension's settings have changed. The detail is its id. */
  "hermes:extension-settings": CustomEvent<string>;
}
