import {
  Disposable,
  EventEmitter,
  languages,
  type Memento,
  type Tab,
  TabInputNotebook,
  TabInputText,
  TabInputTextDiff,
  type TextDocument,
  type TextDocumentChangeEvent,
  window,
  workspace,
} from 'vscode';
import { FolderAnswers } from './answers';
import { Memory } from './memory';
import { follow, type Place } from './place';
import { Session } from './session';

/** The cells of a notebook have its tab. */
const tabUriOf = ({ uri }: TextDocument): string =>
  uri.scheme === 'vscode-notebook-cell' ? uri.path : uri.toString();

function urisOf({ input }: Tab): string[] {
  if (input instanceof TabInputNotebook) return [input.uri.path];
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
  private last?: Session;
  private readonly memory: Memory;
  private readonly answers: FolderAnswers;

  constructor(store: Memento) {
    const memory = (this.memory = new Memory(store));
    this.answers = new FolderAnswers(memory, () =>
      this.sessions.forEach((session) => void session.readAfresh()),
    );
    this.listeners = Disposable.from(
      this.changes,
      workspace.onDidOpenTextDocument((document) => this.opened(document)),
      // A change of language closes and opens a document too, and then it is not `isClosed`.
      workspace.onDidCloseTextDocument((document) => document.isClosed && this.end(document)),
      workspace.onDidChangeTextDocument((event) => this.edited(event)),
      workspace.onDidSaveTextDocument((document) => this.of(document)?.saved()),
      workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('maze.solver') && this.solveAgain(),
      ),
      // By the time a rename is done, the new document has been opened and read.
      workspace.onWillRenameFiles(({ files }) =>
        files.forEach(({ oldUri, newUri }) => memory.move(oldUri, newUri)),
      ),
      workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => memory.move(uri))),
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

  /** The maze that was last in the active editor. It stays so while a panel or another file has the focus. */
  get current(): Session | undefined {
    return this.last;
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

  /** Makes a maze of a document the current one: that at `place`, or else the one that was. */
  async take(document: TextDocument, place?: Place): Promise<Session> {
    const known = this.of(document);
    const session = known ?? this.open(document, place);
    if (known && place) session.turnTo(place);
    this.focus(session);
    if (document.languageId !== 'plaintext' || session.place.selection) return session;
    // In a maze a space is floor, which the settings for plain text would let the editor trim.
    const { drawing, fence, sheet } = await session.reading();
    if (drawing && !fence && !(sheet?.isEnclosed && /[=;]/.test(document.getText()))) {
      this.memory.set('isMaze', document.uri, true);
      await languages.setTextDocumentLanguage(document, 'maze');
    }
    return session;
  }

  focus(session: Session | undefined): void {
    if (session && !session.ended) this.changes.fire((this.last = session));
  }

  end(document: TextDocument): void {
    const session = this.of(document);
    if (!session) return;
    session.dispose(true);
    this.sessions.delete(document);
    if (this.current === session) this.last = undefined;
    this.changes.fire(session);
  }

  dispose(): void {
    for (const session of this.sessions.values()) session.dispose();
    this.listeners.dispose();
  }

  private open(document: TextDocument, place?: Place): Session {
    const session = new Session(
      document,
      this.memory,
      this.answers,
      (changed) => this.changes.fire(changed),
      place,
    );
    this.sessions.set(document, session);
    if (document === window.activeTextEditor?.document) this.last = session;
    void session.show();
    return session;
  }

  /** A `maze` document has a session at once, and so has one that had a maze when the window was last open. */
  adopt(document: TextDocument): Session | undefined {
    const { languageId, uri } = document;
    if (languageId === 'plaintext' && this.memory.get('isMaze', uri))
      void languages.setTextDocumentLanguage(document, 'maze');
    return (
      this.of(document) ??
      (languageId === 'maze' || this.memory.get('view', uri) ? this.open(document) : undefined)
    );
  }

  /** A document that has a session is opened again only when its language is changed. */
  private opened(document: TextDocument): void {
    if (!this.of(document) || document.languageId === 'maze') return void this.adopt(document);
    this.memory.set('isMaze', document.uri, undefined);
    this.end(document);
  }

  private edited(event: TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    const session = this.of(document);
    // Other text is the user's to go on with in peace, once its selected maze has gone.
    if (session && document.languageId !== 'maze' && !follow(session.place, contentChanges))
      this.end(document);
    else session?.edited(event);
  }

  /** The editor may keep a document for minutes after its last tab has gone. */
  private tabsClosed(closed: readonly Tab[]): void {
    const remaining = new Set(window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(urisOf)));
    const gone = new Set(closed.flatMap(urisOf).filter((uri) => !remaining.has(uri)));
    for (const document of this.sessions.keys()) if (gone.has(tabUriOf(document))) this.end(document);
  }

  private solveAgain(): void {
    for (const session of this.sessions.values()) if (session.mode.kind !== 'replay') void session.show();
  }
}
