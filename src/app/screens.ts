import BookOpenText from '@lucide/svelte/icons/book-open-text';
import Files from '@lucide/svelte/icons/files';
import Layers from '@lucide/svelte/icons/layers';
import LayoutDashboard from '@lucide/svelte/icons/layout-dashboard';
import MessagesSquare from '@lucide/svelte/icons/messages-square';
import PenLine from '@lucide/svelte/icons/pen-line';
import Presentation from '@lucide/svelte/icons/presentation';
import Repeat from '@lucide/svelte/icons/repeat';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import type { ScreenName } from '../state/route.svelte';

interface Screen {
  name: ScreenName;
  label: string;
  icon: Component;
  /** It is listed only for a quiz on paper, or only for one from a file. */
  only?: 'paper' | 'file';
  load: () => Promise<{ default: Component }>;
}

/** The steps of a teacher's week, in their order. */
export const WEEK: { title: string; screens: Screen[] }[] = [
  {
    title: 'What they thought',
    screens: [
      {
        name: 'overview',
        label: 'Overview',
        icon: LayoutDashboard,
        load: () => import('../features/overview/OverviewScreen.svelte'),
      },
      {
        name: 'sort',
        label: 'Sort',
        icon: Layers,
        only: 'file',
        load: () => import('../features/sort/SortScreen.svelte'),
      },
      {
        name: 'question',
        label: 'Questions',
        icon: MessagesSquare,
        load: () => import('../features/question/QuestionScreen.svelte'),
      },
    ],
  },
  {
    title: 'Mark',
    screens: [
      {
        name: 'papers',
        label: 'Papers',
        icon: Files,
        only: 'paper',
        load: () => import('../features/paper/PapersScreen.svelte'),
      },
      {
        name: 'marking',
        label: 'Marking',
        icon: PenLine,
        load: () => import('../features/marking/MarkingScreen.svelte'),
      },
    ],
  },
  {
    title: 'Reteach',
    screens: [
      {
        name: 'present',
        label: 'Starter',
        icon: Presentation,
        load: () => import('../features/present/PresentScreen.svelte'),
      },
      {
        name: 'students',
        label: 'Students',
        icon: Users,
        load: () => import('../features/students/StudentsScreen.svelte'),
      },
    ],
  },
  {
    title: 'Over the term',
    screens: [
      {
        name: 'across',
        label: 'Across questions',
        icon: Repeat,
        load: () => import('../features/across/AcrossScreen.svelte'),
      },
      {
        name: 'topics',
        label: 'Topics',
        icon: BookOpenText,
        load: () => import('../features/topics/TopicsScreen.svelte'),
      },
    ],
  },
];

/** No step of the week needs it, so it is listed at the foot, beside Settings. */
export const ACCURACY: Omit<Screen, 'icon'> = {
  name: 'accuracy',
  label: 'Accuracy',
  load: () => import('../features/accuracy/AccuracyScreen.svelte'),
};

export const SCREENS = [...WEEK.flatMap(({ screens }) => screens), ACCURACY];
