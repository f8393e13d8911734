// What the server puts before the scripts of `static/worker/`, when it joins them into /sw.js.

declare const worker: ServiceWorkerGlobalScope;

declare const BUILD: {
  version: string;
  /** Its markup before and after the address of its base. */
  offlinePage: [string, string];
  policy: string;
  icon: string;
  badge: string;
  unanswered: string;
};

/** A push's content. Its addresses are relative to the app's root. */
interface Pushed {
  title: string;
  body: string;
  tag: string;
  url: string;
  timestamp: number;
  isRequest: boolean;
  actions: { action: string; title: string }[];
  answerUrl: string | null;
}

interface ExtendableEvent {
  addRoutes?(routes: object[]): Promise<void>;
}
