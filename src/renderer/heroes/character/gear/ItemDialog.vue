<script setup lang="ts">
import { computed } from 'vue';
import type { CharacterEdit } from '#shared/heroes/character/edits';
import { MAX_COUNT } from '#shared/heroes/character/limits';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconUnpack from '~icons/lucide/package-open';
import IconEdit from '~icons/lucide/pencil';
import IconRemove from '~icons/lucide/trash-2';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import CheckField from '../CheckField.vue';
import { close, open } from '../dialogs';
import EditDialog from '../EditDialog.vue';
import { change, commit, type CharacterView } from '../editing';
import NumberField from '../NumberField.vue';
import ItemDetails from './ItemDetails.vue';

const { hero, id } = defineProps<{ hero: CharacterView; id: string }>();

const words = computed(() => tc.value.editor.gear);
const item = computed(() => hero.full.items.find(({ term }) => term.id === id));

function closeAnd(edit: CharacterEdit): void {
  close();
  void change(hero, edit);
}
</script>

<template>
  <EditDialog v-if="item" :title="nameOf(tc, item.term)">
    <ItemDetails v-if="item.term.kind === 'item'" :id="item.term.id" />
    <p v-else-if="item.own?.text" class="own selectable">{{ item.own.text }}</p>
    <div class="fields">
      <NumberField
        :label="words.count"
        :value="item.count"
        :min="1"
        :max="MAX_COUNT"
        :commit="(count = 1) => commit(hero, { kind: 'item', id, count })"
      />
      <CheckField
        :model-value="item.stowed"
        :label="words.stow"
        :hint="words.stowHint"
        @update:model-value="change(hero, { kind: 'stow', id, stowed: !!$event })"
      />
    </div>
    <template #actions>
      <AppButton :icon="IconRemove" @click="closeAnd({ kind: 'item', id, count: 0 })">
        {{ tc.editor.own.remove }}
      </AppButton>
      <AppButton v-if="item.contents" :icon="IconUnpack" @click="closeAnd({ kind: 'unpack', id })">
        {{ words.unpack }}
      </AppButton>
      <AppButton v-if="item.own" :icon="IconEdit" @click="open({ kind: 'ownItem', id })">
        {{ tc.editor.own.change }}
      </AppButton>
    </template>
  </EditDialog>
</template>

<style scoped>
.own {
  white-space: pre-line;
}
.fields {
  display: grid;
  grid-template-columns: 8rem auto;
  align-items: end;
  justify-content: start;
  gap: 1rem;
}
.fields > :last-child {
  height: var(--control-height);
}
</style>
