import type { Semester } from '@pocket-arcade/core/sleep-rest-study';
import type { EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { TEXT, type Text } from '../text.ts';
import { linesOf, type Line } from './ledger.ts';
import { Sticker } from './sticker.tsx';

type Props = EndProps<Semester, Text>;

function Row({ line: { name, points, mark }, t }: { line: Line; t: Props['t'] }): ReactElement {
  const isSubject = name !== 'tiredCatches' && name !== 'extras';
  return (
    <tr className={isSubject ? 'subject' : 'aside'}>
      <th scope="row" colSpan={mark ? 1 : 3}>
        {isSubject && <Sticker subject={name} />}
        {t(name)}
      </th>
      {mark && (
        <>
          <td className="share">{t('outOf', { earned: mark.earned, offered: mark.offered })}</td>
          <td className="grade">
            <b>{t('grades').split(' ')[TEXT.grades.split(' ').indexOf(mark.grade)] ?? mark.grade}</b>
          </td>
        </>
      )}
      <td className="points">+{points}</td>
    </tr>
  );
}

/** The verdict and the score, and then where each point of it came from. */
export function End({ result, snapshot, t }: Props): ReactElement {
  const { ending, week, score } = result;
  return (
    <div className="report" data-ending={ending}>
      <p className="letterhead">{t('reportCard')}</p>
      <header>
        <div>
          <p className="pa-heading">{t(ending)}</p>
          <p className="remark">{t(`${ending}Remark`, { week })}</p>
        </div>
        <p className="rosette">
          {t('score')} <b>{score}</b>
        </p>
      </header>
      <table>
        <tbody>
          {linesOf(result, snapshot.tiredCatches ?? 0).map((line) => (
            <Row key={line.name} line={line} t={t} />
          ))}
        </tbody>
        <tfoot>
          <tr className="total">
            <th scope="row" colSpan={3}>
              {t('total')} <small>{t('totalNote')}</small>
            </th>
            <td className="points">{score}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
