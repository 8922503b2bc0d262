import { createComponent } from '@pocket-arcade/stage';
import { title } from './title.ts';

export const Lamps = createComponent(title);
