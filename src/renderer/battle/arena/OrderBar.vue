<script setup lang="ts">
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import BetweenOrders from '../command/BetweenOrders.vue';
import OrderChoice from '../command/OrderChoice.vue';
import { useOrders } from './orders';

const orders = useOrders();

useKeys({ Escape: orders.halt });
</script>

<template>
  <section class="orders" :aria-label="t.battle.command.title">
    <OrderChoice v-if="orders.turn" :turn="orders.turn" />
    <BetweenOrders v-else />
  </section>
</template>

<style scoped>
.orders {
  display: flex;
  align-items: center;
  min-width: 0;
}
</style>
