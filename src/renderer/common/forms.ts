import { reactive, watch } from 'vue';
import type { FormName, Forms } from '#shared/contract';
import { request, useView } from './bridge';
import { commitSoon } from './drafts';

/** A form that comes back as the player left it, after a restart too. Its schema says what is kept. */
export function useForm<Name extends FormName, Form extends Forms[Name]>(
  name: Name,
  defaults: Form,
): Form {
  const form = reactive(Object.assign({}, defaults, useView('shell.forms').value[name])) as Form;
  const remember = (): unknown => request('shell.remember', { name, form });
  watch(form, () => commitSoon(remember), { flush: 'sync' });
  return form;
}
