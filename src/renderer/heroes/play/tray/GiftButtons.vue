<script setup lang="ts">
import { computed } from 'vue';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { Player } from '#shared/heroes/play/views';
import { outcomeText } from '#shared/heroes/texts/play/entries';
import IconSelf from '~icons/lucide/user';
import IconFriends from '~icons/lucide/users';
import AppButton from '../../../common/AppButton.vue';
import AppMenu from '../../../common/AppMenu.vue';
import { notify } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { nameText } from '../../store';
import { usePlay } from '../store';

/** Hands a spell's healing or blessing to the caster, or to the party. */
const { player, gift, entry } = defineProps<{ player: Player; gift: PlayAction; entry: number }>();
const store = usePlay();

const words = computed(() => tc.value.play.tray);

async function give(players: Player[]): Promise<void> {
  // The spell stays in the tray, since it may have more targets.
  store.pinned = entry;
  if (
    !(await store.tell(
      players.map(({ id }) => id),
      gift,
    ))
  )
    return;
  // The caster's own share is in sight already.
  const lines = players
    .filter(({ id }) => id !== player.id)
    .flatMap(({ id, sheet }) => {
      const latest = sheet.vitals.status !== 'dead' && store.playerOf(id)?.latest;
      return latest ? words.value.given(nameText(sheet.name), outcomeText(tc.value, latest)) : [];
    });
  if (lines.length > 0) notify(lines.join('. '));
}

const friends = computed(() => {
  const { party } = store.view;
  const others = party.filter(({ id }) => id !== player.id);
  const each = others.map((friend) => ({
    label: nameText(friend.sheet.name),
    run: () => give([friend]),
  }));
  return others.length > 0 ? [...each, { label: words.value.toAll, run: () => give(party) }] : [];
});
</script>

<template>
  <AppButton small :icon="IconSelf" @click="give([player])">{{ words.toSelf }}</AppButton>
  <AppMenu v-if="friends.length > 0" small :icon="IconFriends" :items="friends">{{
    words.toFriend
  }}</AppMenu>
</template>
