import {
  OuterExperience,
  createOuterExperienceStore,
  useOuterExperience,
} from 'pocket-arcade/outer-experience';
import { useState, type ReactElement } from 'react';

export function Pilot(): ReactElement {
  const [store] = useState(createOuterExperienceStore);
  const place = useOuterExperience(store, (state) => state.snapshot.place);

  function visitEuropa(): void {
    const { start, send } = store.getState();
    start();
    send({ type: 'flyTo', place: 'europa' });
  }

  return (
    <>
      <p>
        <button type="button" onClick={visitEuropa}>
          Fly to Europa
        </button>{' '}
        Place: {place ?? 'open space'}
      </p>
      <OuterExperience store={store} />
    </>
  );
}
