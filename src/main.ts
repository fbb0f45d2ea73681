import { mount } from 'svelte';
import App from './app/App.svelte';
import { workOffline } from './app/offline.svelte';
import './ui/tokens.css';
import './ui/base.css';

mount(App, { target: document.body });
workOffline();
