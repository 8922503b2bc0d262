import { SUBJECTS, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { Keys, PlayButton, useDevice, type EndProps, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { noteOf, type Text } from './text.ts';

type Props = SlotProps<Semester, Text>;

export function Bar({ t }: Props): ReactElement {
  if (useDevice() === 'touch') return <>{t('drag')}</>;
  return (
    <>
      <Keys actions={['left', 'right']} /> {t('move')}
    </>
  );
}

export function Start(props: Props): ReactElement {
  const { t } = props;
  const words = t('name').split(' ');
  return (
    <div className="cover">
      <p className="strips">
        {words.map((word, place) => (
          <span key={words.slice(0, place + 1).join()}>{word} </span>
        ))}
      </p>
      <div className="invitation pa-column">
        <p>{t('invitation')}</p>
        <PlayButton />
        <p className="pa-note pa-wide">
          <Bar {...props} />
        </p>
      </div>
    </div>
  );
}

export function Hud({ snapshot, options, t }: Props): ReactElement {
  const note = noteOf(snapshot, options, t);
  return (
    <>
      {note && (
        <p className="memo" key={note}>
          {note}
        </p>
      )}
      <p className="tally">
        {t('score')} <b key={snapshot.score}>{snapshot.score}</b>
      </p>
    </>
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
                <td>{grade}</td>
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
