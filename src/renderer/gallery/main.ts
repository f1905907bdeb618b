// All the art on one page, for those who draw it: `npm run gallery`. It is no part of the app.
import { createApp, h, type Component } from 'vue';
import './gallery.css';

const files = import.meta.glob<Component>('./sections/*.vue', { eager: true, import: 'default' });
const wanted = new URLSearchParams(location.search).get('sections')?.toLowerCase() ?? '';

const sections = Object.entries(files)
  .map(([path, section]) => ({ name: path.replace(/^.*\/|\.vue$/g, ''), section }))
  .filter(({ name }) => !wanted || wanted.split(',').includes(name.toLowerCase()));

createApp(() =>
  sections.map(({ name, section }) => h('section', [h('h2', name), h(section)])),
).mount(document.body);
