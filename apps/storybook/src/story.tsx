import type { Decorator, StoryContext } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { useOwnProfile } from './profile/own-profile.ts';
import { LISTINGS } from './titles.ts';
import { Workbench } from './workbench/workbench.tsx';

interface StoryProps {
  Story: Parameters<Decorator>[0];
  context: StoryContext;
}

/** A title's story is its workbench, opened with the story's props. Within a page it is the game alone. */
export default function ShownStory({ Story, context }: StoryProps): ReactElement {
  const { id, name, title, args, initialArgs, parameters, viewMode } = context;
  const own = useOwnProfile();
  const listing = LISTINGS.find(({ heading }) => heading === title);
  if (listing && viewMode === 'story' && parameters['workbench'] !== false)
    return <Workbench listing={listing} id={id} preset={initialArgs} caption={name} />;
  return (
    <div className="story-frame">
      <Story args={own && 'profile' in args ? { ...args, profile: own } : args} />
    </div>
  );
}
