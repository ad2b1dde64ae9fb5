import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { commands, type ExtensionContext, Range, window } from 'vscode';
import { read } from '../src/core/read/read';
import { Shade } from '../src/core/render/shade';
import { eachShadedSpan } from '../src/core/render/stretches';
import { runScene } from '../src/core/render/views';
import { solve } from '../src/core/solve/solve';
import { finish } from '../src/core/task';
import { shadeStyle } from '../src/editor/paint/styles';

/** Wraps the built extension, and watches its host from the inside. */
export function activate(context: ExtensionContext) {
  const began = performance.now();
  createRequire(__filename)('./dist/extension.js').activate(context);
  const activation = performance.now() - began;

  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  commands.registerCommand('probe.report', () => {
    const blocked = delay.max / 1e6;
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const report = JSON.stringify({ activation, blocked, mb: (heapUsed + arrayBuffers) / 2 ** 20 });
    setTimeout(() => {
      delay.reset();
      writeFileSync(context.asAbsolutePath('report.json'), report);
    }, 50);
  });
  commands.registerCommand('probe.whole', decorateWholeDocument);
}

/** The plain way: the same run and the same styles, with ranges merged, but over all of the text. */
function decorateWholeDocument() {
  const editor = window.activeTextEditor;
  const { drawing, maze } = finish(read(editor?.document.getText() ?? ''));
  if (!editor || !drawing || !maze) return;
  const scene = runScene(drawing, finish(solve(maze, { solver: 'backtrack', seed: 1 })));
  const ranges = new Map([Shade.Wall, Shade.Backtracked, Shade.Path].map((shade) => [shade, [] as Range[]]));
  drawing.layout.strips.starts.forEach((start, line) =>
    eachShadedSpan(drawing, scene, line, (shade, from, to) =>
      ranges.get(shade)?.push(new Range(line, from - start, line, to - start)),
    ),
  );
  for (const [shade, items] of ranges)
    editor.setDecorations(window.createTextEditorDecorationType(shadeStyle(shade)), items);
}
