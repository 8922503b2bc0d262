import { SUBJECTS, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { Keys, PlayButton, useDevice, type EndProps, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from './text.ts';
import { noteOf } from './wording.ts';

type Props = SlotProps<Semester, Text>;

function HowToMove({ t }: Pick<Props, 't'>): ReactElement {
  if (useDevice() === 'touch') return <p>{t('drag')}</p>;
  return (
    <p>
      <Keys actions={['left', 'right']} /> {t('move')}
    </p>
  );
}

/** News goes under the room, where it hides nothing that falls. */
export function Bar({ snapshot, options, t }: Props): ReactElement {
  const note = noteOf(snapshot, options, t);
  return (
    <div className="news">
      {(!note || snapshot.score === 0) && <HowToMove t={t} />}
      {note && (
        <p className="memo" key={note}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Start({ t }: Props): ReactElement {
  return (
    <div className="cover">
      <p className="pa-hidden">{t('name')}</p>
      <div className="invitation pa-row">
        <p>{t('invitation')}</p>
        <PlayButton />
      </div>
    </div>
  );
}

export function Hud({ snapshot: { score }, t }: Props): ReactElement {
  return (
    <p className="tally">
      {t('score')} <b key={score}>{score}</b>
    </p>
  );
}

export function End({ result: { ending, week, score, report }, t }: EndProps<Semester, Text>): ReactElement {
  return (
    <div className="report" data-ending={ending}>
      <header>
        <p>{t('reportCard')}</p>
        <p className="pa-heading">{t(ending)}</p>
      </header>
      <table>
        <tbody>
          {SUBJECTS.map((subject) => {
            const { earned, offered, grade } = report[subject];
            return (
              <tr key={subject}>
                <th scope="row">{t(subject)}</th>
                <td className="pa-note">{t('outOf', { earned, offered })}</td>
                <td>
                  <b>{grade}</b>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <footer>
        <p className="pa-note">{t(`${ending}Remark`, { week })}</p>
        <p>
          {t('score')} <b>{score}</b>
        </p>
      </footer>
    </div>
  );
}
