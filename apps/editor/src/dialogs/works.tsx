import { PROFILE_LIMITS, STORY_LIMITS, withScheme, type Quest, type ShownWork } from '@pocket-arcade/core';
import { count } from '@pocket-arcade/levels';
import { createContext } from '@pocket-arcade/stage';
import { fileOpen } from 'browser-fs-access';
import { FileUser, ImagePlus, Plus, Trash2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { deleteItem, ensureSpace } from '../commands/kit.ts';
import { faultOfName, renamed, withReplaced } from '../document/kit.ts';
import { newWorksAmong, withWorks } from '../document/works.ts';
import { edit, editQuest, retype } from '../state/document.ts';
import { notify } from '../state/view.ts';
import { asking } from '../storage/background.ts';
import { Bench } from '../widgets/bench.tsx';
import { NameInput, TextInput } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { describeUse } from '../widgets/names.ts';
import { WorkPicture } from '../widgets/works.tsx';
import { andSelectLast } from './newest.ts';
import { useProfileFile } from './profile-file.ts';

/** The longer side of a picture that is kept inside the world, and so inside its links. */
const KEPT_PIXELS = 400;

async function choosePicture(): Promise<string> {
  const picture = await createImageBitmap(await fileOpen({ mimeTypes: ['image/*'] }));
  const scale = Math.min(1, KEPT_PIXELS / Math.max(picture.width, picture.height));
  const context = createContext(Math.ceil(scale * picture.width), Math.ceil(scale * picture.height));
  const { canvas } = context;
  // A JPEG has nothing clear.
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const [png, jpeg] = [canvas.toDataURL(), canvas.toDataURL('image/jpeg', 0.8)];
  return png.length < jpeg.length ? png : jpeg;
}

const tagsIn = (text: string): string[] =>
  text
    .split(',')
    .flatMap((tag) => tag.trim() || [])
    .slice(0, PROFILE_LIMITS.tags);

function WorkFields({ quest, work, index }: { quest: Quest; work: ShownWork; index: number }): ReactElement {
  function change(name: keyof ShownWork, value: string | readonly string[]): void {
    editQuest((world) => {
      const { [name]: _old, ...rest } = world.works?.[index] ?? work;
      const changed = value.length > 0 ? { ...world.works?.[index], [name]: value } : rest;
      return withReplaced(world, 'work', index, changed as ShownWork);
    }, `work ${index} ${name}`);
  }
  const keepPicture = (): void =>
    void asking('That picture could not be read', async () => change('picture', await choosePicture()));
  const { picture = '' } = work;
  return (
    <>
      <div className="fields">
        <NameInput
          label="Title"
          value={work.title}
          longest={PROFILE_LIMITS.line}
          faultOf={(title) => (title ? null : 'A work needs a title')}
          onChange={(title) => change('title', title)}
        />
        <TextInput
          label="Summary"
          lines={3}
          longest={PROFILE_LIMITS.passage}
          value={work.summary ?? ''}
          onChange={(text) => change('summary', text)}
        />
        <TextInput
          label="Link"
          placeholder="https://"
          longest={STORY_LIMITS.address}
          value={work.url ?? ''}
          tidy={withScheme}
          onChange={(url) => change('url', url)}
        />
        <TextInput
          label="When"
          placeholder="2024"
          value={work.period ?? ''}
          onChange={(text) => change('period', text)}
        />
        <NameInput
          label="Tags"
          longest={PROFILE_LIMITS.line}
          value={work.tags?.join(', ') ?? ''}
          tidy={(text) => tagsIn(text).join(', ')}
          onChange={(text) => change('tags', tagsIn(text))}
        />
        <NameInput
          label="Id"
          value={work.id}
          longest={PROFILE_LIMITS.line}
          faultOf={(id) => faultOfName(quest, 'work', id, index)}
          onChange={(id) => retype((world) => renamed(world, 'work', index, id), `work ${index} id`)}
        />
      </div>
      <div className="fields">
        <WorkPicture work={work} />
        {picture.startsWith('data:') ? (
          <Button className="button outlined" onPress={() => change('picture', '')}>
            <X aria-hidden />
            Remove the picture
          </Button>
        ) : (
          <TextInput
            label="Picture"
            placeholder="Its address"
            longest={STORY_LIMITS.address}
            value={picture}
            tidy={(address) => withScheme(address, 'picture')}
            onChange={(address) => change('picture', address)}
          />
        )}
        <Button className="button outlined" onPress={keepPicture}>
          <ImagePlus aria-hidden />
          Keep a picture inside…
        </Button>
      </div>
    </>
  );
}

export function WorksDialog({ quest }: { quest: Quest }): ReactElement {
  const { works = [] } = quest;
  const [opened, setOpened] = useState(works.length - 1);
  const chooseProfile = useProfileFile(({ profile: { works: given = [] }, notes }) => {
    const fresh = newWorksAmong(quest, given);
    if (!ensureSpace(quest, 'work', fresh.length)) return;
    editQuest((world) => withWorks(world, fresh));
    const known = given.length - fresh.length;
    const title = given.length > 0 ? `Added ${count(fresh.length, 'work')}` : 'That profile has no works';
    notify(
      'note',
      title,
      ...(known > 0 ? [`The world already had ${known} of the ${given.length}.`] : []),
      ...notes,
    );
  });

  function add(): void {
    if (!ensureSpace(quest, 'work')) return;
    andSelectLast(() => {
      edit(withWorks(quest, [{ title: 'My work' }]));
      setOpened(works.length);
    });
  }

  return (
    <Bench title="Works">
      <p className="quiet">
        Things that you have made. A page of a conversation can show one's card, and an easel its picture.
      </p>
      <div className="row">
        <Button className="button outlined" onPress={add}>
          <Plus aria-hidden />
          New work
        </Button>
        <Button className="button outlined" onPress={chooseProfile}>
          <FileUser aria-hidden />
          From a profile or résumé…
        </Button>
      </div>
      <ul className="entries" aria-label="Works">
        {works.map((work, index) => (
          <li key={index} className="entry work">
            <Button
              className="entry-top"
              aria-expanded={index === opened}
              onPress={() => setOpened(index === opened ? -1 : index)}
            >
              <strong>{work.title}</strong>
              <span className="quiet">{describeUse(quest, 'work', work.id)}</span>
            </Button>
            <IconButton
              icon={Trash2}
              tip="Delete"
              label={`Delete ${work.title}`}
              onPress={() => deleteItem('work', index)}
            />
            {index === opened && (
              <div className="entry-body">
                <WorkFields quest={quest} work={work} index={index} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </Bench>
  );
}
