import { l10n } from 'vscode';
import type { Translate } from '../core/words/translate';

export const t: Translate = (message, ...args) => l10n.t(message, ...args);
