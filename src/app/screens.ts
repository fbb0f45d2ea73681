import BookOpenText from '@lucide/svelte/icons/book-open-text';
import Gauge from '@lucide/svelte/icons/gauge';
import LayoutDashboard from '@lucide/svelte/icons/layout-dashboard';
import MessagesSquare from '@lucide/svelte/icons/messages-square';
import PenLine from '@lucide/svelte/icons/pen-line';
import Presentation from '@lucide/svelte/icons/presentation';
import Repeat from '@lucide/svelte/icons/repeat';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import type { ScreenName } from './route.svelte';

interface Screen {
  name: ScreenName;
  label: string;
  icon: Component;
  load: () => Promise<{ default: Component }>;
}

const found = import.meta.glob<{ default: Component }>('../features/*/*Screen.svelte');
const screen = (name: ScreenName, label: string, icon: Component): Screen => ({
  name,
  label,
  icon,
  load: found[`../features/${name}/${name[0].toUpperCase()}${name.slice(1)}Screen.svelte`],
});

export const SCREENS: Screen[] = [
  screen('overview', 'Overview', LayoutDashboard),
  screen('question', 'Questions', MessagesSquare),
  screen('across', 'Across questions', Repeat),
  screen('marking', 'Marking', PenLine),
  screen('topics', 'Topics', BookOpenText),
  screen('students', 'Students', Users),
  screen('present', 'Present', Presentation),
  screen('accuracy', 'Accuracy', Gauge),
];
