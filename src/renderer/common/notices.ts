import { shallowRef } from 'vue';
import type { Notice } from '#shared/common/contract';
import type { Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { onMessage } from './bridge';
import { t } from './texts';

const MAX_SHOWN = 3;
const SHOWN_MS = { info: 4_000, problem: 12_000 };

export const notices = shallowRef<Notice[]>([]);
export const announcement = shallowRef('');

export function notify(text: string, tone: Notice['tone'] = 'info'): Notice {
  return show({ text, tone });
}

function show(notice: Notice): Notice {
  const others = notices.value.filter(({ text }) => text !== notice.text);
  notices.value = [...others, notice].slice(-MAX_SHOWN);
  if (!notice.topic) setTimeout(() => dismiss(notice), SHOWN_MS[notice.tone]);
  return notice;
}

export function dismiss(notice: Notice | undefined): void {
  if (!notice) return;
  notices.value = notices.value.filter((shown) => shown !== notice);
}

/** Shows why, if the result is a refusal that the player did not make themselves. */
export function report(result: Result<unknown>): Notice | undefined {
  if (result.ok || result.refusal.code === 'cancelled') return undefined;
  return notify(explain(t.value, result.refusal), 'problem');
}

let announcing: ReturnType<typeof setTimeout> | undefined;

/** Tells a screen reader a result. Of several in quick succession, only the last is read. */
export function announce(text: string): void {
  clearTimeout(announcing);
  announcement.value = '';
  announcing = setTimeout(() => (announcement.value = text), 400);
}

onMessage((message) => {
  if (message.kind === 'notice') show(message.notice);
  if (message.kind === 'withdraw') dismiss(notices.value.find((n) => n.topic === message.topic));
});
