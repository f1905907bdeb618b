import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './styles/index.css';
import { connect } from './common/bridge';
import { watchFocus } from './common/focus';
import { ignoreSecondClicks } from './common/secondClick';
import AppShell from './shell/AppShell.vue';
import { followShownGame } from './shell/screens';

// Not awaited at the top level, which would keep the bundler from merging files.
void start();

async function start(): Promise<void> {
  await connect();
  await followShownGame();
  ignoreSecondClicks();
  watchFocus();
  createApp(AppShell).use(createPinia()).mount('#app');
}
