import {
  Disposable,
  EventEmitter,
  type Memento,
  type Tab,
  TabInputText,
  TabInputTextDiff,
  type TextDocument,
  type TextDocumentChangeEvent,
  window,
  workspace,
} from 'vscode';
import type { Span } from '../../core/read/problem';
import { Overrides } from './overrides';
import { follow } from './region';
import { Session } from './session';

function urisOf({ input }: Tab): string[] {
  if (input instanceof TabInputTextDiff) return [input.original.toString(), input.modified.toString()];
  return input instanceof TabInputText ? [input.uri.toString()] : [];
}

/** A session for each `maze` document, and for any other that a command has been run on. */
export class Sessions {
  private readonly sessions = new Map<TextDocument, Session>();
  private readonly changes = new EventEmitter<Session>();
  private readonly listeners: Disposable;
  /** A session shows something new, has ended, or has become the current one. */
  readonly onDidChange = this.changes.event;
  /** The maze that was last in the active editor. It stays so while a panel or another file has the focus. */
  current?: Session;

  constructor(private readonly store: Memento) {
    this.listeners = Disposable.from(
      this.changes,
      workspace.onDidOpenTextDocument((document) => this.opened(document)),
      // A change of language closes and opens a document too, and then it is not `isClosed`.
      workspace.onDidCloseTextDocument((document) => document.isClosed && this.end(document)),
      workspace.onDidChangeTextDocument((event) => this.edited(event)),
      workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('maze.solver') && this.solveAgain(),
      ),
      // By the time a rename is done, the new document has been opened and read.
      workspace.onWillRenameFiles(({ files }) =>
        files.forEach(({ oldUri, newUri }) => Overrides.move(store, oldUri, newUri)),
      ),
      workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => Overrides.move(store, uri))),
      window.tabGroups.onDidChangeTabs(({ closed }) => this.tabsClosed(closed)),
      window.onDidChangeVisibleTextEditors((editors) =>
        editors.forEach(({ document }) => this.adopt(document)),
      ),
      window.onDidChangeActiveTextEditor((editor) => this.focus(editor && this.adopt(editor.document))),
    );
  }

  /** Takes up the documents that are open already. The views must be listening by now. */
  start(): void {
    for (const document of workspace.textDocuments) this.adopt(document);
  }

  /** The maze in the active editor; the current one while a panel has the focus. */
  get active(): Session | undefined {
    return window.activeTextEditor ? this.of(window.activeTextEditor.document) : this.current;
  }

  /** Calls back whenever the active maze, or what it shows, may have changed. */
  watchActive(listener: (session?: Session) => void): Disposable {
    const tell = (): void => listener(this.active);
    return Disposable.from(this.onDidChange(tell), window.onDidChangeActiveTextEditor(tell));
  }

  of(document: TextDocument | undefined): Session | undefined {
    return document && this.sessions.get(document);
  }

  open(document: TextDocument, region?: Span): Session {
    const known = this.of(document);
    if (known) return known;
    const session = new Session(document, this.store, (changed) => this.changes.fire(changed), region);
    this.sessions.set(document, session);
    if (document === window.activeTextEditor?.document) this.current = session;
    void session.show();
    return session;
  }

  focus(session: Session | undefined): void {
    if (session && !session.ended) this.changes.fire((this.current = session));
  }

  end(document: TextDocument): void {
    const session = this.of(document);
    if (!session) return;
    session.dispose();
    this.sessions.delete(document);
    if (this.current === session) this.current = undefined;
    this.changes.fire(session);
  }

  dispose(): void {
    for (const session of this.sessions.values()) session.dispose();
    this.listeners.dispose();
  }

  private adopt(document: TextDocument): Session | undefined {
    return document.languageId === 'maze' ? this.open(document) : this.of(document);
  }

  private opened(document: TextDocument): void {
    if (document.languageId === 'maze') this.open(document);
    else this.end(document);
  }

  private edited(event: TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    const session = this.of(document);
    if (!session || contentChanges.length === 0) return;
    const region = session.region && follow(session.region, contentChanges);
    // Other text is the user's to go on with in peace, once its maze has gone or if it never had one.
    const hasNoMaze = (session.shown.reading && !session.everDrawn) || (session.region && !region);
    if (hasNoMaze && document.languageId !== 'maze') this.end(document);
    else session.edited(region, event.reason !== undefined);
  }

  /** The editor may keep a document for minutes after its last tab has gone. */
  private tabsClosed(closed: readonly Tab[]): void {
    const remaining = new Set(window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(urisOf)));
    const gone = new Set(closed.flatMap(urisOf).filter((uri) => !remaining.has(uri)));
    for (const document of this.sessions.keys()) if (gone.has(document.uri.toString())) this.end(document);
  }

  private solveAgain(): void {
    for (const session of this.sessions.values()) if (session.mode.kind !== 'replay') void session.show();
  }
}
