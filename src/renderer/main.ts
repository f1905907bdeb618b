import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './styles/index.css';
import { connect } from './common/bridge';
import AppShell from './shell/AppShell.vue';
import { warmUp } from './shell/warmUp';

await Promise.all([connect(), warmUp()]);
createApp(AppShell).use(createPinia()).mount('#app');
