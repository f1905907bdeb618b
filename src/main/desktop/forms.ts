import type * as z from 'zod';
import { FORMS, type Forms } from '#shared/contract';
import { ok, type Result } from '#shared/result';
import { publish } from './messages';
import { changeSettings, settings } from './settings';

const SCHEMAS = new Map<string, z.ZodType<object>>(Object.entries(FORMS));

/** What its schema keeps of a form, or nothing if the form does not fit it. */
function checked(name: string, form: unknown): object | undefined {
  return SCHEMAS.get(name)?.safeParse(form).data;
}

export function publishForms(): void {
  const forms = Object.entries(settings().forms).map(([name, form]) => [name, checked(name, form)]);
  publish('shell.forms', Object.fromEntries(forms) as Partial<Forms>);
}

export function rememberForm({ name, form }: { name: string; form: unknown }): Result {
  const kept = checked(name, form);
  if (kept) changeSettings({ forms: { ...settings().forms, [name]: kept } });
  return ok(publishForms());
}
