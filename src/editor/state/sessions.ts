import {
  Disposable,
  EventEmitter,
  type Memento,
  type Tab,
  TabInputText,
  type TextDocument,
  window,
  workspace,
} from 'vscode';
import type { Span } from '../../core/read/problem';
import { Overrides } from './overrides';
import { Session } from './session';

const uriOf = ({ input }: Tab): string | undefined =>
  input instanceof TabInputText ? input.uri.toString() : undefined;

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
      workspace.onDidChangeTextDocument(
        (event) => event.contentChanges.length && this.of(event.document)?.edited(event),
      ),
      workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('maze.solver') && this.solveAgain(),
      ),
      workspace.onWillRenameFiles(({ files }) =>
        files.map(({ oldUri, newUri }) => Overrides.move(store, oldUri, newUri)),
      ),
      workspace.onDidDeleteFiles(({ files }) => files.map((uri) => Overrides.move(store, uri))),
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

  of(document: TextDocument | undefined): Session | undefined {
    return document && this.sessions.get(document);
  }

  has(session: Session): boolean {
    return this.of(session.document) === session;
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
    if (session) this.changes.fire((this.current = session));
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

  /** The editor may keep a document for minutes after its last tab has gone. */
  private tabsClosed(closed: readonly Tab[]): void {
    const remaining = new Set(window.tabGroups.all.flatMap(({ tabs }) => tabs.map(uriOf)));
    const gone = new Set(closed.map(uriOf).filter((uri) => !remaining.has(uri)));
    for (const document of this.sessions.keys()) if (gone.has(document.uri.toString())) this.end(document);
  }

  private solveAgain(): void {
    for (const session of this.sessions.values()) if (session.mode.kind !== 'replay') void session.show();
  }
}
