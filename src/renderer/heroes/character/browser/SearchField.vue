<script setup lang="ts">
import IconSearch from '~icons/lucide/search';
import { tc } from '../../characterTexts';

const query = defineModel<string>({ required: true });
defineOptions({ inheritAttrs: false });
</script>

<template>
  <div class="search">
    <IconSearch class="soft" aria-hidden="true" />
    <input
      v-model="query"
      v-bind="$attrs"
      class="input"
      type="search"
      maxlength="60"
      :aria-label="tc.editor.browser.search"
      :placeholder="tc.editor.browser.searchHint"
    />
  </div>
</template>

<style scoped>
.search {
  position: relative;
  display: grid;
  align-items: center;
}
svg {
  position: absolute;
  left: 0.55em;
}
input {
  padding-left: 2.1em;
}
</style>
