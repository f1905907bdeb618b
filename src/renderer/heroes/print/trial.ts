import { render, type VNode } from 'vue';

/** Draws something only to measure it. */
export function tryOut<T>(node: VNode, measure: (drawn: HTMLElement) => T): T {
  const bench = document.body.appendChild(document.createElement('div'));
  render(node, bench);
  const measured = measure(bench);
  render(null, bench);
  bench.remove();
  return measured;
}

export function heightsIn(drawn: HTMLElement, selector: string): number[] {
  return [...drawn.querySelectorAll(selector)].map((part) => part.getBoundingClientRect().height);
}
