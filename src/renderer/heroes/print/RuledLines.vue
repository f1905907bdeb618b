<template>
  <div class="ruled"><i v-for="line in 44" :key="line" /></div>
</template>

<style scoped>
/* They fill what is left of a column. Those with no room wrap round, out of sight. */
.ruled {
  display: flex;
  flex: 1;
  flex-flow: column wrap;
  contain: strict;
}
i {
  width: 100%;
  height: 6.2mm;
  border-bottom: var(--rule);
}
</style>
