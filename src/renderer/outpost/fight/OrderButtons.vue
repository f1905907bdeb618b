<script setup lang="ts">
import { computed } from 'vue';
import { at } from '#shared/lists';
import { ORDER_KINDS } from '#shared/outpost/raid/setup';
import type { RaidView, UnitView } from '#shared/outpost/raid/views';
import { describeAbility, describeAttack } from '#shared/outpost/texts/raid/describe';
import IconMove from '~icons/lucide/footprints';
import IconAbility from '~icons/lucide/star';
import IconAttack from '~icons/lucide/sword';
import AppButton from '../../common/AppButton.vue';
import { useKeys } from '../../common/keys';
import { notify } from '../../common/notices';
import { t } from '../../common/texts';
import { lookSeed } from '../scene/state';
import WhoPicture from '../WhoPicture.vue';
import { callingOf, kindName, nameIn } from './describe';
import type { OrderKind, Orders } from './orders';

/** The selected defender, its three orders, and what to do next. */
const { raid, unit, orders } = defineProps<{ raid: RaidView; unit: UnitView; orders: Orders }>();
const emit = defineEmits<{ choose: [kind: OrderKind, byKeyboard: boolean] }>();

const BUTTONS = {
  attack: { icon: IconAttack, key: 'A' },
  ability: { icon: IconAbility, key: 'S' },
  move: { icon: IconMove, key: 'D' },
};

const profile = computed(() => at(raid.cast, unit.id - 1));
const texts = computed(() => t.value.outpost.screen.orders);
const kinds = computed(() =>
  ORDER_KINDS.filter((kind) => kind !== 'ability' || profile.value.ability),
);

function describe(kind: OrderKind): string {
  if (kind === 'move') return texts.value.move;
  return (kind === 'attack' ? describeAttack : describeAbility)(t.value, profile.value);
}

function whyNot(kind: OrderKind): string | undefined {
  if (orders.optionsOf(kind).length > 0) return undefined;
  const isResting = kind === 'ability' && unit.restsFor > 0;
  return `${isResting ? texts.value.rests(unit.restsFor) : texts.value.noTarget} ${describe(kind)}`;
}

const prompt = computed(() => {
  const { kind, first } = orders;
  const { ability } = profile.value;
  if (first !== undefined && ability?.to) return texts.value.second[ability.to];
  if (kind === 'attack')
    return whyNot(kind)
      ? texts.value.outOfReach[profile.value.reach === 'melee' ? 'close' : 'far']
      : texts.value.attack;
  if (kind === 'ability' && ability?.aim === 'self')
    return `${describe(kind)} ${texts.value.confirm}`;
  return describe(kind);
});

function press(kind: OrderKind): void {
  const reason = whyNot(kind);
  if (!reason) emit('choose', kind, true);
  else if (kinds.value.includes(kind)) notify(reason);
}

useKeys(
  Object.fromEntries(ORDER_KINDS.map((kind) => [`Key${BUTTONS[kind].key}`, () => press(kind)])),
);
</script>

<template>
  <div class="orders" role="group" :aria-label="nameIn(raid, unit.id)">
    <WhoPicture :who="profile.who" :seed="lookSeed(raid, unit.id)" />
    <div class="buttons">
      <p class="name">
        <b>{{ nameIn(raid, unit.id) }}</b>
        <span class="small soft">{{ callingOf(profile.who) }}</span>
      </p>
      <AppButton
        v-for="kind in kinds"
        :key="kind"
        :icon="BUTTONS[kind].icon"
        :aria-pressed="orders.kind === kind && !whyNot(kind)"
        :aria-keyshortcuts="BUTTONS[kind].key"
        :hint="`${describe(kind)} (${BUTTONS[kind].key})`"
        :why-not="whyNot(kind)"
        @click="emit('choose', kind, $event.detail === 0)"
      >
        {{ kindName(profile.who, kind) }}
        <b v-if="kind === 'attack'">{{ profile.attack }}</b>
        <span v-if="kind === 'ability' && unit.restsFor > 0" class="small">{{
          texts.readyIn(unit.restsFor)
        }}</span>
      </AppButton>
    </div>
    <p class="prompt small">{{ prompt }}</p>
  </div>
</template>

<style scoped>
.orders {
  display: grid;
  grid-template: auto 1fr / auto minmax(0, 1fr);
  gap: 0.2rem 0.6rem;
}
.portrait {
  grid-row: span 2;
  width: 4.6rem;
}
.buttons {
  display: flex;
  gap: 0.35rem;
}
.name {
  display: grid;
  flex: 0 1 11rem;
  min-width: 0;
  line-height: 1.15;
}
.name > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.buttons [aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}
.prompt {
  line-height: 1.25;
}
</style>
