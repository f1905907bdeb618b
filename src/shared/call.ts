import type * as z from 'zod';
import type { Result } from './result';

/** One request from the window: the schema of its argument, and the type of its answer. */
export interface Call<Argument, Answer> {
  argument: z.ZodType<Argument>;
  /** Never set: it only carries the type. */
  answer?: Answer;
}

export function call<Argument>(
  argument: z.ZodType<Argument>,
): Call<Argument, void> & { returns<Answer>(): Call<Argument, Answer> } {
  return { argument, returns: () => ({ argument }) };
}

export type ArgumentOf<C> = C extends Call<infer Argument, unknown> ? Argument : never;
export type AnswerOf<C> = C extends Call<unknown, infer Answer> ? Answer : never;

export type Handlers<Calls> = {
  [Name in keyof Calls]: (
    argument: ArgumentOf<Calls[Name]>,
  ) => Result<AnswerOf<Calls[Name]>> | Promise<Result<AnswerOf<Calls[Name]>>>;
};
