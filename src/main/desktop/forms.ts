import type * as z from 'zod';
import type { Forms } from '#shared/contract';
import { ok, type Result } from '#shared/result';
import type { DesktopGame } from './desktopGame';
import { publish } from './messages';
import { changeSettings, settings } from './settings';

/** Of the games that have started. */
const schemas = new Map<string, z.ZodType<object>>();

export function addForms(forms: DesktopGame['forms']): void {
  for (const [name, schema] of Object.entries(forms)) schemas.set(name, schema);
  publishForms();
}

/** What its schema keeps of a form, or nothing if the form does not fit it. */
function checked(name: string, form: unknown): object | undefined {
  return schemas.get(name)?.safeParse(form).data;
}

function publishForms(): void {
  const forms = Object.entries(settings().forms).map(([name, form]) => [name, checked(name, form)]);
  publish('shell.forms', Object.fromEntries(forms) as Partial<Forms>);
}

export function rememberForm({ name, form }: { name: string; form: unknown }): Result {
  const kept = checked(name, form);
  if (kept) changeSettings({ forms: { ...settings().forms, [name]: kept } });
  return ok(publishForms());
}
