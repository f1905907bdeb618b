<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef } from 'vue';
import { orNone } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import { haveDetails, sortEntries, type Entry } from './entries';
import { facetsFor } from './facets';
import OptionDetails from './OptionDetails.vue';
import OptionList from './OptionList.vue';
import { prepareSearch, search } from './search';
import SearchField from './SearchField.vue';

/** So few are taken in at a glance, and keep the order that the rules give them. */
const FEW = 10;

/** Every list to pick from: a search and filters over it, and beside it the entry in hand. */
const props = defineProps<{
  label: string;
  entries: readonly Entry[];
  /** For a new level's spells. */
  highestFirst?: boolean;
  /** A click on a picked entry adds another, and does not take it away. */
  adds?: boolean;
  /** So does the second half of a double click. */
  repeats?: boolean;
}>();
const emit = defineEmits<{ pick: [entry: Entry] }>();
const list = useTemplateRef('list');

const isLong = computed(() => props.entries.length > FEW);
const hasDetails = computed(() => haveDetails(tc.value, props.entries));
const terms = computed(() => props.entries.map(({ term }) => term));
const facets = computed(() => (isLong.value ? facetsFor(tc.value, terms.value) : []));
const sorted = computed(() =>
  isLong.value ? sortEntries(tc.value, props.entries, props.highestFirst) : props.entries,
);

const query = ref('');
/** The label of the filter that is on, by its facet's. */
const chosen = reactive<Record<string, string | undefined>>({});
const found = computed(() => {
  const on = facets.value.flatMap((facet) =>
    facet.filters.filter(({ label }) => label === chosen[facet.label]),
  );
  const filtered = sorted.value.filter(({ term }) => on.every(({ passes }) => passes(term)));
  return search(filtered, query.value);
});

const activeId = ref(sorted.value.find(({ count }) => count > 0)?.term.id);
const active = computed(
  () => found.value.find(({ term }) => term.id === activeId.value) ?? found.value[0],
);

if (isLong.value) prepareSearch(terms.value);
</script>

<template>
  <div class="browser" :class="{ long: isLong, bare: !hasDetails }">
    <div v-if="isLong" class="filters">
      <SearchField
        v-model="query"
        autofocus
        @input="activeId = undefined"
        @keydown.up.down.enter="list?.onKey($event)"
      />
      <SelectField
        v-for="facet in facets"
        :key="facet.label"
        v-model="chosen[facet.label]"
        :label="facet.label"
        hide-label
        :options="
          orNone(
            facet.any,
            facet.filters.map(({ label }) => ({ value: label, label })),
          )
        "
      />
    </div>
    <OptionList
      v-if="active"
      ref="list"
      :label="label"
      :entries="found"
      :active="active"
      :autofocus="!isLong"
      :adds="adds"
      :repeats="repeats"
      @point="activeId = $event.term.id"
      @pick="emit('pick', $event)"
    />
    <OptionDetails v-if="active && hasDetails" :entry="active"
      ><slot :entry="active"
    /></OptionDetails>
    <p v-if="!active" class="nothing soft" role="status">{{ tc.editor.browser.nothing }}</p>
  </div>
</template>

<style scoped>
.browser {
  display: grid;
  grid-template: 20.5rem / repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
}
.long {
  grid-template-rows: auto min(100vh - 20.5rem, 32rem);
}
.bare {
  grid-template-columns: minmax(0, 1fr);
}
.filters {
  display: flex;
  grid-column: 1 / -1;
  gap: 0.4rem;
  font-size: 0.93rem;
}
.filters > * {
  flex: 0 1 9.5rem;
}
.filters > :first-child {
  flex: 1 0 15rem;
}
.nothing {
  grid-column: 1 / -1;
  place-self: center;
}
</style>
