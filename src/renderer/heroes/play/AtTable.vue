<script setup lang="ts">
import AppButton from '../../common/AppButton.vue';
import CompleteButton from '../character/CompleteButton.vue';
import { tc } from '../characterTexts';
import { useHeroes } from '../store';
import WelcomeCard from '../WelcomeCard.vue';
import PlayView from './PlayView.vue';
import { usePlay } from './store';
import PartyTable from './table/PartyTable.vue';

/** The two modes that are played at the table, and what each shows while there is nobody to play. */
const heroes = useHeroes();
const store = usePlay();
</script>

<template>
  <template v-if="heroes.mode === 'table'">
    <PartyTable v-if="store.view.party.length > 0" />
    <WelcomeCard v-else :title="tc.play.noParty.title" :text="tc.play.noParty.text">
      <AppButton look="primary" @click="heroes.mode = 'party'">{{
        tc.play.noParty.action
      }}</AppButton>
    </WelcomeCard>
  </template>
  <PlayView v-else-if="store.view.hero" :player="store.view.hero" />
  <WelcomeCard v-else v-bind="tc.play.noCharacter">
    <CompleteButton v-if="heroes.view.selected" :id="heroes.view.selected.id" />
    <AppButton v-else look="primary" @click="heroes.make">{{ tc.heroes.make.hero }}</AppButton>
  </WelcomeCard>
</template>
