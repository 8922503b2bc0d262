import { useEffect, useState } from 'react';

interface Loaded<Value> {
  value?: Value;
  hasFailed?: boolean;
}

/** Loads what belongs to a subject, once there is one. A failure is told, and never thrown at the page. */
export function useLoaded<Subject, Value>(
  load: (subject: Subject) => Promise<Value>,
  subject: Subject | null,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { subject?: Subject }>({});
  useEffect(() => {
    if (subject === null) return undefined;
    let isWanted = true;
    load(subject).then(
      (value) => isWanted && setLoaded({ subject, value }),
      () => isWanted && setLoaded({ subject, hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [load, subject]);
  return loaded.subject === subject ? loaded : {};
}
