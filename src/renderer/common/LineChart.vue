<script setup lang="ts">
import { useElementSize, usePreferredDark } from '@vueuse/core';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { shallowRef, useTemplateRef, watchPostEffect } from 'vue';

export interface Series {
  label: string;
  /** One for each `x`; `null` leaves a gap. */
  values: readonly (number | null)[];
  /** Any CSS colour, such as `var(--accent)`. */
  color: string;
  dashed?: boolean;
}

/** Fills the height that its parent gives it. The legend reads out the point under the pointer. */
const props = defineProps<{
  /** What the chart shows, for a screen reader. */
  label: string;
  x: readonly number[];
  series: readonly Series[];
  formatX: (value: number) => string;
  formatY: (value: number) => string;
  /** For the upright axis, where `formatY` is more exact than its round figures need. */
  formatTick?: (value: number) => string;
  yRange?: [number, number];
}>();

const area = useTemplateRef('area');
const { width, height } = useElementSize(area);
const dark = usePreferredDark();
const pointed = shallowRef<number>();

/** A canvas knows neither `var()` nor `light-dark()`, so an element works the colour out. */
function resolve(element: HTMLElement, color: string): string {
  element.style.color = color;
  return getComputedStyle(element).color;
}

function options(element: HTMLElement): uPlot.Options {
  const { fontSize, fontFamily } = getComputedStyle(element);
  const em = parseFloat(fontSize);
  const axis = (format: (value: number) => string): uPlot.Axis => ({
    font: `${fontSize} ${fontFamily}`,
    stroke: resolve(element, 'var(--ink-soft)'),
    grid: { stroke: resolve(element, 'var(--line)'), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => format(tick)),
  });
  const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((step) => [step, step * 2, step * 5]);
  const widest = (labels: string[] | null): number =>
    Math.max(2, ...(labels ?? []).map((text) => text.length));
  return {
    width: width.value,
    height: height.value,
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: { time: false }, y: { range: props.yRange } },
    axes: [
      {
        ...axis(props.formatX),
        size: em * 2,
        space: em * 5,
        ...(props.x.every(Number.isInteger) && { incrs: wholeSteps }),
      },
      {
        ...axis(props.formatTick ?? props.formatY),
        space: em * 2.2,
        size: (_, labels) => em * (widest(labels) * 0.62 + 1),
      },
    ],
    series: [
      {},
      ...props.series.map(({ color, dashed }) => ({
        stroke: resolve(element, color),
        width: em / 6,
        dash: dashed ? [em / 2, em / 3] : undefined,
        points: { show: props.x.length === 1 },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => (pointed.value = cursor.idx ?? undefined)] },
  };
}

watchPostEffect((onCleanup) => {
  // Read so that the chart is drawn again when the theme changes.
  void dark.value;
  if (!area.value || width.value === 0 || height.value === 0) return;
  const data = [props.x, ...props.series.map(({ values }) => values)] as uPlot.AlignedData;
  const chart = new uPlot(options(area.value), data, area.value);
  onCleanup(() => chart.destroy());
});

function readOut(values: Series['values'], format: (value: number) => string): string {
  const value = pointed.value === undefined ? undefined : values[pointed.value];
  return typeof value === 'number' ? format(value) : '';
}
</script>

<template>
  <figure class="chart small">
    <div ref="area" class="area" role="img" :aria-label="label" />
    <figcaption>
      <span v-for="line in series" :key="line.label">
        <i :style="{ borderColor: line.color, borderTopStyle: line.dashed ? 'dashed' : 'solid' }" />
        {{ line.label }} <b>{{ readOut(line.values, formatY) }}</b>
      </span>
      <span class="soft">{{ readOut(x, formatX) }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template: minmax(6rem, 1fr) auto / minmax(0, 1fr);
}
.area {
  contain: strict;
}
figcaption {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1rem;
}
i {
  display: inline-block;
  width: 1.1rem;
  border-top-width: 2px;
  vertical-align: middle;
}
</style>
